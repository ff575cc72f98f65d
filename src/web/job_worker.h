/* A worker's end of the job queue. Each worker has its own instance of the page's module, in which a JobType has the
 * same address. */
#pragma once

#include "engine/job_queue.h"
#include "web/bridge.h"

/* A job as it travels to the worker. */
typedef struct JobOrder {
    const JobType *type;
    Variant variant;
    _Alignas(max_align_t) char question[];
} JobOrder;

typedef struct JobWorker JobWorker;

/* It lasts as long as the worker. */
EXPORT(createJobWorker) JobWorker *job_worker_create(void);

/* Runs the job to its end, and reports the final answer too. Returns NULL, or why the engine could not be loaded. */
EXPORT(runJob) const char *job_worker_run(JobWorker *worker, const JobOrder *order);
