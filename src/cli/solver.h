/* Perfect play, worked out on another thread, so that progress shows and Ctrl+C stops it. */
#pragma once

#include "base/interrupt.h"
#include "cli/console.h"
#include "engine/engine.h"

typedef struct Solution {
    Analysis best;
    MoveScores all; /* empty unless every move was asked for */
    double seconds;
} Solution;

typedef enum SolveScope { SOLVE_BEST_MOVE, SOLVE_EVERY_MOVE } SolveScope;

typedef struct Solver Solver;

/* Borrows `console` and `interrupt`. */
Solver *solver_create(Console *console, const Interrupt *interrupt, const EngineOptions *options, Error *error);
void solver_destroy(Solver *solver);

/* The solution, which lasts until the next call; or NULL after Ctrl+C, with a note of how far it got. */
const Solution *solver_solve(Solver *solver, const Variant *variant, const Position *position, SolveScope scope);
