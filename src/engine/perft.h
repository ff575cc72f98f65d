/* Counting the move tree, which checks move generation and measures its speed. */
#pragma once

#include "rules/position.h"

/* The positions `depth` plies on. A pass counts as a ply, and a game that ends sooner as one position. */
uint64_t engine_perft(const Variant *variant, const Position *position, int depth);
