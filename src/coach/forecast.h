/* What comes of the line that the engine expects, by the rules alone. Each function starts from the position in which
 * the line's first move is played, and looks at no more than `length` moves. */
#pragma once

#include "engine/engine.h"

/* How far along a line a beginner will follow: to see a corner or the game lost, and to count something. */
enum { FORECAST_TACTIC_MOVES = 6, FORECAST_COUNT_MOVES = 4 };

/* The position after exactly `length` moves. Fails if the line is shorter, or if someone must pass or the game ends on
 * the way, so that the number of moves tells whose turn it is. */
bool forecast_play(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                   Position *out);

/* How many moves it takes until `side` has played on a corner; 0 if it does not. */
int forecast_count_to_corner(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                             Side side);

/* How many moves it takes until the game is over and `side` has no disc; 0 if that does not happen. */
int forecast_count_to_wipe_out(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                               Side side);
