/* The value of every move in the position being looked at. It keeps deepening until all are proved or its time is up,
 * and remembers the latest positions. */
#pragma once

#include "engine/job_queue.h"

/* The time for one position, after which it rests; and the time when it is asked to go on. */
enum { VALUER_TIME_MS = 60 * 1000, VALUER_LONG_TIME_MS = 10 * 60 * 1000 };

typedef struct Values {
    MoveScores scores; /* none until the first answer */
    Analysis best;     /* its line starts with the first of those */
} Values;

typedef enum ValuerState { VALUER_THINKING, VALUER_RESTING, VALUER_PROVED, VALUER_BROKEN } ValuerState;

typedef struct Valuer Valuer;

/* Borrows `jobs`. No pass may be due in a position that it is given. */
Valuer *valuer_create(JobQueue *jobs, const Variant *variant, const Position *position);
void valuer_destroy(Valuer *valuer);

/* Turns to another position, or stays with the same one. */
void valuer_look_at(Valuer *valuer, const Position *position);

/* Collects what has been found, and starts or ends the work. Gives the time at which to call it again, unless the waker
 * is called first; or NEVER. */
int64_t valuer_update(Valuer *valuer, int64_t now_ms);

/* Stops all work until the next update. */
void valuer_stop(Valuer *valuer);

/* Ends a rest. */
void valuer_go_deeper(Valuer *valuer);

const Values *valuer_values(const Valuer *valuer);
ValuerState valuer_state(const Valuer *valuer);

/* Why it is broken. */
const char *valuer_problem(const Valuer *valuer);
