#include "web/job_worker.h"

#include "base/memory.h"
#include "engine/job_runner.h"
#include "engine/weights.h"

#include <stdlib.h>

IMPORT(worker, report) void worker_report(const void *answer, size_t size, bool is_final);

struct JobWorker {
    Weights *weights;
    JobRunner runner;
    Error error;
};

typedef struct Draft {
    void *answer;
    size_t size;
} Draft;

JobWorker *job_worker_create(void) {
    const Folders folders = {.shipped = {SHIPPED_FOLDER}};
    JobWorker *worker = memory_allocate(1, sizeof *worker);
    worker->weights = weights_create(&folders, NULL);
    return worker;
}

static void report_draft(void *context) {
    const Draft *draft = context;
    worker_report(draft->answer, draft->size, false);
}

const char *job_worker_run(JobWorker *worker, const JobOrder *order) {
    const JobType *type = order->type;
    if (!job_runner_prepare(&worker->runner, type->lane, worker->weights, 1, &order->variant, &worker->error)) {
        return worker->error.message;
    }
    /* Nothing can reach a busy worker, so the page stops a job by ending the worker. */
    const atomic_bool stop = false;
    Draft draft = {memory_allocate(1, type->answer_size), type->answer_size};
    type->run(&(JobTools){worker->runner.engine, &order->variant, &stop, report_draft, &draft}, order->question,
              draft.answer);
    worker_report(draft.answer, draft.size, true);
    free(draft.answer);
    return NULL;
}
