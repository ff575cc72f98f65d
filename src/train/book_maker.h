/* Making the opening book. */
#pragma once

#include "engine/engine.h"
#include "train/monitor.h"

typedef struct BookPlan {
    Variant variant;
    const char *weights_folder; /* the book there is extended, and written after each new position */
    int solver_empties;         /* positions with this many empty squares or fewer are left to the solver */
} BookPlan;

/* Solves every position that either colour can face when it follows the book and the other plays anything at all.
 * `engine` should be without a book. Gives the number of positions in the book. */
bool book_maker_run(Engine *engine, const BookPlan *plan, Monitor monitor, size_t *count, Error *error);
