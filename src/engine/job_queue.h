/* The one way in which a game's interface has the engine think. A question and its answer are plain values, with no
 * pointers in them, so a job can run on a thread or in a browser's worker, which shares no memory. Nothing here waits,
 * but for job_wait. Call it all from one thread. */
#pragma once

#include "base/worker.h"
#include "engine/engine.h"

/* Each lane has an engine of its own and takes its jobs in order, so the coach never holds up the opponent. */
typedef enum JobLane { LANE_OPPONENT, LANE_STUDY, LANE_ANALYSIS, LANE_COUNT } JobLane;

/* What a running job has to work with. */
typedef struct JobTools {
    Engine *engine;
    const Variant *variant;
    const atomic_bool *stop; /* the job should return soon after this is set */
    /* Shows the owner the answer as it stands. A job that may be hurried must make each such answer a usable one. */
    void (*report)(void *context);
    void *context;
} JobTools;

/* Must be a static constant: its address is what names it to a worker. */
typedef struct JobType {
    JobLane lane;
    size_t question_size, answer_size;
    void (*run)(const JobTools *tools, const void *question, void *answer); /* the answer starts zeroed */
} JobType;

typedef struct JobQueue JobQueue;

/* `threads` is for the opponent and for analysis, 0 meaning all cores. The waker is called, perhaps on another thread,
 * when a job has news. Threads, engines and weights come into being only when a job needs them. */
JobQueue *job_queue_create(const Folders *folders, int threads, Waker waker);

/* Every job must have been destroyed first. */
void job_queue_destroy(JobQueue *queue);

typedef struct Job Job;

/* Copies the variant and the question. */
Job *job_create(JobQueue *queue, const JobType *type, const Variant *variant, const void *question);

/* Cancels it, if it has not finished. */
void job_destroy(Job *job);

typedef enum JobState { JOB_RUNNING, JOB_DONE, JOB_FAILED } JobState;

/* Copies the latest answer, which is all zeroes until the job reports or is done. `error` is set for JOB_FAILED, which
 * means that the engine could not be loaded. */
JobState job_poll(Job *job, void *answer, Error *error);

/* Has it settle for its best answer so far. */
void job_hurry(Job *job);

/* Blocks until it is no longer running, for a terminal or a test. A browser cannot. */
void job_wait(Job *job);
