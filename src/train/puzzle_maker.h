/* Makes puzzles from self-play. The same seed and boards always give the same puzzles. */
#pragma once

#include "learn/ruling.h"

/* The small endgame that opens the collection. */
Puzzle puzzle_maker_first(Engine *engine);

/* Adds up to `each` puzzles of every difficulty on `variant`, at most one from a game; fewer if the board does not
 * yield them. In each, exactly one of at least three moves wins. */
void puzzle_maker_add(Engine *engine, const Variant *variant, int each, uint64_t seed, PuzzleList *list);

/* The wins, and then the rest. Of each, the easiest first; then shortest first, with the boards mixed. */
void puzzle_maker_sort(PuzzleList *list);
