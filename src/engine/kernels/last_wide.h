/* What last_narrow.h does, for lines too long for a table. */
#pragma once

#include "engine/kernels/lines_portable.h"

static inline int last_count_flips(const BoardTables *tables, Bits own, int cell) {
    return bits_count(lines_find_flips(tables, own, bits_of(&tables->squares) & ~own, cell));
}
