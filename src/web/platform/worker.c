/* A Worker shares its owner's memory, which nothing in a browser can. So here its job is done as soon as it starts. */
#include "base/worker.h"

#include "base/memory.h"

#include <stdlib.h>

struct Worker {
    Waker waker;
    void *job;
};

void waker_wake(Waker waker) {
    if (waker.wake != NULL) {
        waker.wake(waker.context);
    }
}

Worker *worker_create(Waker waker, Error *error) {
    (void)error;
    Worker *worker = memory_allocate(1, sizeof *worker);
    worker->waker = waker;
    return worker;
}

void worker_start(Worker *worker, JobFunction *function, void *job) {
    const atomic_bool stop = false;
    worker->job = job;
    function(job, &stop);
    waker_wake(worker->waker);
}

void worker_abandon(Worker *worker, JobRelease *release_job) {
    release_job(worker->job);
    free(worker);
}

bool worker_is_busy(const Worker *worker) {
    (void)worker;
    return false;
}
