/* Perfect play against a person who is trying to win an endgame. It runs the solver: call it in a job. */
#pragma once

#include "engine/engine.h"
#include "learn/puzzle.h"
#include "learn/ruling.h"

/* Rules on the legal `move`. If it keeps the win, the replies lead to the player's next turn or to the end; if not,
 * they are perfect play by both sides to the end. Once `stop` (which may be NULL) is set, the ruling is worthless. */
Ruling defence_rule(Engine *engine, const Diagram *diagram, Square move, const atomic_bool *stop);

/* Solves and grades a position. Fails if the mover cannot win it or cannot go wrong, if its discs are split or its
 * setup is not over, if it has more than PUZZLE_MAX_EMPTIES empty squares, or if `stop` is set. */
bool defence_prove_puzzle(Engine *engine, const Variant *variant, const Position *position, const atomic_bool *stop,
                          Puzzle *out);

/* The moves that win with perfect play. `best_margin`, if not NULL, gets the mover's margin after the best move. */
SquareSet defence_find_wins(Engine *engine, const Diagram *diagram, const atomic_bool *stop, int *best_margin);
