/* One background thread that runs one job at a time, so that a window stays live while the computer thinks. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>

/* Tells the owner's thread that there is news. It is called on the worker's thread; `wake` may be NULL. */
typedef struct Waker {
    void (*wake)(void *context);
    void *context;
} Waker;

void waker_wake(Waker waker);

/* A job should return soon after `stop` is set. */
typedef void JobFunction(void *job, const atomic_bool *stop);

typedef struct Worker Worker;

Worker *worker_create(Waker waker, Error *error);
void worker_destroy(Worker *worker);

/* Cancels any running job and starts this one. `job` is borrowed until the worker is idle again, and until then the
 * owner may touch only what the job shares through atomics. The waker is called when the job returns. */
void worker_start(Worker *worker, JobFunction *function, void *job);

/* Destroys a worker without waiting for a job that cannot stop soon. Its last job goes to `release_job` once it has
 * returned, on either thread, and the waker is called no more. */
typedef void JobRelease(void *job);
void worker_abandon(Worker *worker, JobRelease *release_job);

bool worker_is_busy(const Worker *worker);

/* Waits for no longer than `timeout_ms`. Returns whether the job has returned. */
bool worker_wait_for(Worker *worker, int timeout_ms);

/* Asks the job to stop, and waits until it has returned. */
void worker_cancel(Worker *worker);
