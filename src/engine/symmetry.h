/* Turning and mirroring a board, which change nothing about the play on it. */
#pragma once

#include "rules/position.h"

/* A symmetry is a number below this; 0 leaves every square where it is. */
enum { SYMMETRY_COUNT = 8 };

/* On an oblong or irregular board the result may not be on the board. */
Square symmetry_turn_square(const Variant *variant, Square square, int symmetry);
SquareSet symmetry_turn_squares(const Variant *variant, SquareSet squares, int symmetry);

/* Whether the symmetry maps the board and its special squares onto themselves. */
bool symmetry_keeps_board(const Variant *variant, int symmetry);

/* The legal `move`, and the moves that lead to the same game turned or mirrored, and so are exactly as good. */
SquareSet symmetry_find_twins(const Variant *variant, const Position *position, Square move);
