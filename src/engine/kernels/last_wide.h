/* What last_narrow.h does, for lines too long for a table. */
#pragma once

#include "engine/kernels/lines_portable.h"

static inline int last_count_flips(const Arena *arena, Bits own, int cell) {
    return bits_count(lines_find_flips(arena, own, bits_of(&arena->squares) & ~own, cell));
}
