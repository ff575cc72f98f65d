/* One lane's end of the job queue, the same on a thread and in a browser's worker. */
#pragma once

#include "engine/job_queue.h"

/* Zeroed, it has no engine yet. */
typedef struct JobRunner {
    Engine *engine;
} JobRunner;

/* Makes the lane's engine if need be, and loads what the variant needs, so that a job can run with `runner->engine`. */
bool job_runner_prepare(JobRunner *runner, JobLane lane, Weights *weights, int threads, const Variant *variant,
                        Error *error);
void job_runner_release(JobRunner *runner);
