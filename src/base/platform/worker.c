#include "base/worker.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A search recurses deeply, and some platforms give a thread only 512 KiB. */
enum { STACK_BYTES = 8 << 20 };

struct Worker {
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Waker waker;
    JobFunction *function;
    void *job;
    JobRelease *release_job; /* set once the owner has abandoned it */
    bool should_exit;
    atomic_bool is_busy;
    atomic_bool stop;
};

void waker_wake(Waker waker) {
    if (waker.wake != NULL) {
        waker.wake(waker.context);
    }
}

static bool await_job(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    while (!worker->is_busy && !worker->should_exit) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    const bool has_job = worker->is_busy;
    pthread_mutex_unlock(&worker->mutex);
    return has_job;
}

/* Returns whether the worker has been abandoned meanwhile. */
static bool finish_job(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    const bool is_abandoned = worker->release_job != NULL;
    worker->is_busy = false;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    return is_abandoned;
}

static void release(Worker *worker) {
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

static void *run_jobs(void *context) {
    Worker *worker = context;
    while (await_job(worker)) {
        worker->function(worker->job, &worker->stop);
        if (finish_job(worker)) {
            worker->release_job(worker->job);
            pthread_detach(pthread_self());
            release(worker);
            break;
        }
        waker_wake(worker->waker);
    }
    return NULL;
}

Worker *worker_create(Waker waker, Error *error) {
    Worker *worker = memory_allocate(1, sizeof *worker);
    worker->waker = waker;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const int failure = pthread_create(&worker->thread, &attributes, run_jobs, worker);
    pthread_attr_destroy(&attributes);
    if (failure != 0) {
        error_set(error, NOWHERE, "cannot start a thread: %s", strerror(failure));
        release(worker);
        return NULL;
    }
    return worker;
}

void worker_destroy(Worker *worker) {
    if (worker == NULL) {
        return;
    }
    worker_cancel(worker);
    pthread_mutex_lock(&worker->mutex);
    worker->should_exit = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    release(worker);
}

void worker_start(Worker *worker, JobFunction *function, void *job) {
    worker_cancel(worker);
    worker->function = function;
    worker->job = job;
    worker->stop = false;
    pthread_mutex_lock(&worker->mutex);
    worker->is_busy = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_abandon(Worker *worker, JobRelease *release_job) {
    void *job = worker->job;
    worker->stop = true;
    pthread_mutex_lock(&worker->mutex);
    const bool is_busy = worker->is_busy;
    worker->release_job = is_busy ? release_job : NULL;
    pthread_mutex_unlock(&worker->mutex);
    if (!is_busy) {
        worker_destroy(worker);
        release_job(job);
    }
}

bool worker_is_busy(const Worker *worker) {
    return worker->is_busy;
}

void worker_cancel(Worker *worker) {
    worker->stop = true;
    pthread_mutex_lock(&worker->mutex);
    while (worker->is_busy) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    pthread_mutex_unlock(&worker->mutex);
}

bool worker_wait_for(Worker *worker, int timeout_ms) {
    /* The calendar's clock, because not every platform's condition variables can use the monotonic one. */
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    const int64_t nanoseconds = deadline.tv_nsec + timeout_ms * INT64_C(1000000);
    deadline.tv_sec += (time_t)(nanoseconds / 1000000000);
    deadline.tv_nsec = (long)(nanoseconds % 1000000000);
    pthread_mutex_lock(&worker->mutex);
    int failure = 0;
    while (worker->is_busy && failure == 0) {
        failure = pthread_cond_timedwait(&worker->changed, &worker->mutex, &deadline);
    }
    pthread_mutex_unlock(&worker->mutex);
    return !worker->is_busy;
}
