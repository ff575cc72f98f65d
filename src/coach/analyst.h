/* An engine for study, on a thread of its own. It is small beside the computer opponent's, and it is loaded only when
 * it is first needed. */
#pragma once

#include "base/worker.h"
#include "engine/engine.h"

/* Runs on the analyst's thread, and should return soon after `stop` is set. */
typedef void AnalystTask(void *job, Engine *engine, const atomic_bool *stop);

typedef struct Analyst Analyst;

Analyst *analyst_create(const Folders *folders, Waker waker, Error *error);
void analyst_destroy(Analyst *analyst);

/* Cancels any running task and starts this one. `job` is borrowed as in worker_start. */
void analyst_start(Analyst *analyst, AnalystTask *task, void *job);

bool analyst_is_busy(const Analyst *analyst);
void analyst_cancel(Analyst *analyst);

/* Blocks until the task has returned, for a caller that has nothing else to do. */
void analyst_wait(Analyst *analyst);

/* If the analyst is idle and the last task never ran because the engine could not be loaded: why. Otherwise NULL. */
const char *analyst_problem(const Analyst *analyst);
