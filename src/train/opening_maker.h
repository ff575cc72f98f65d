/* Grows the 8x8 opening book by search, a position at a time. */
#pragma once

#include "engine/engine.h"
#include "train/monitor.h"

typedef struct OpeningPlan {
    const char *folder; /* the book there is extended, and written after each new position */
    int position_count; /* it stops when the book has this many */
    int depth;
} OpeningPlan;

/* First come the named openings; then, by drop-out expansion, whatever is reached soonest and at the least loss. Each
 * choice depends only on the book so far, so a run that is stopped and resumed makes the same file. Gives the number of
 * positions in the book. */
bool opening_maker_run(Engine *engine, const OpeningPlan *plan, Monitor monitor, size_t *count, Error *error);
