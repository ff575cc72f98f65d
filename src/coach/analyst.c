#include "coach/analyst.h"

#include "base/memory.h"
#include "coach/judgement.h"

#include <stdlib.h>

struct Analyst {
    Worker *worker;
    Folders folders;
    /* The worker's own while it is busy: */
    Engine *engine;
    AnalystTask *task;
    void *job;
    bool has_failed;
    Error error;
};

Analyst *analyst_create(const Folders *folders, Waker waker, Error *error) {
    Worker *worker = worker_create(waker, error);
    if (worker == NULL) {
        return NULL;
    }
    Analyst *analyst = memory_allocate(1, sizeof *analyst);
    analyst->worker = worker;
    analyst->folders = *folders;
    return analyst;
}

void analyst_destroy(Analyst *analyst) {
    if (analyst != NULL) {
        worker_destroy(analyst->worker);
        engine_destroy(analyst->engine);
        free(analyst);
    }
}

static void run_task(void *context, const atomic_bool *stop) {
    Analyst *analyst = context;
    if (analyst->engine == NULL) {
        /* One thread leaves the other cores to the opponent and the window, and makes answers repeatable. */
        analyst->engine = judgement_create_engine(&analyst->folders, 1, &analyst->error);
    }
    analyst->has_failed = analyst->engine == NULL;
    if (!analyst->has_failed) {
        analyst->task(analyst->job, analyst->engine, stop);
    }
}

void analyst_start(Analyst *analyst, AnalystTask *task, void *job) {
    analyst_cancel(analyst);
    analyst->task = task;
    analyst->job = job;
    worker_start(analyst->worker, run_task, analyst);
}

bool analyst_is_busy(const Analyst *analyst) {
    return worker_is_busy(analyst->worker);
}

void analyst_cancel(Analyst *analyst) {
    worker_cancel(analyst->worker);
}

void analyst_wait(Analyst *analyst) {
    worker_wait(analyst->worker);
}

const char *analyst_problem(const Analyst *analyst) {
    return !analyst_is_busy(analyst) && analyst->has_failed ? analyst->error.message : NULL;
}
