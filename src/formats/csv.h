/* Tables with a game_moves column, as in the eOthello archive. */
#pragma once

#include "formats/archive.h"

extern const Reader CSV_READER;

/* Whether the first line of `text` is the header of such a table. */
bool csv_recognise(Span text);
