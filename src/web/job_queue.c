/* The page's end of the job queue. script/lanes.ts carries each job to a worker, where job_worker.c runs it. */
#include "engine/job_queue.h"

#include "base/memory.h"
#include "web/job_worker.h"

#include <stdlib.h>
#include <string.h>

/* The script copies the order. Until it is cancelled or has ended, it writes each report to
 * `answer`. */
IMPORT(jobs, start)
void page_start_job(Job *job, JobLane lane, const JobOrder *order, size_t order_size, void *answer);
IMPORT(jobs, hurry) void page_hurry_job(Job *job);
IMPORT(jobs, cancel) void page_cancel_job(Job *job);

/* `failure` is NULL if the job is done. */
EXPORT(endJob) void job_end(Job *job, const char *failure);

struct Job {
    const JobType *type;
    void *answer;
    JobState state;
    Error error;
};

/* All that a queue holds is in the script, which also asks for a frame when a job has news. */
JobQueue *job_queue_create(const Folders *folders, int threads, Waker waker) {
    (void)folders;
    (void)threads;
    (void)waker;
    return memory_allocate(1, 1);
}

void job_queue_destroy(JobQueue *queue) {
    free(queue);
}

Job *job_create(JobQueue *queue, const JobType *type, const Variant *variant, const void *question) {
    (void)queue;
    Job *job = memory_allocate(1, sizeof *job);
    *job = (Job){.type = type, .answer = memory_allocate(1, type->answer_size)};
    const size_t order_size = sizeof(JobOrder) + type->question_size;
    JobOrder *order = memory_allocate(1, order_size);
    order->type = type;
    order->variant = *variant;
    memcpy(order->question, question, type->question_size);
    page_start_job(job, type->lane, order, order_size, job->answer);
    free(order);
    return job;
}

void job_destroy(Job *job) {
    if (job != NULL) {
        page_cancel_job(job);
        free(job->answer);
        free(job);
    }
}

void job_end(Job *job, const char *failure) {
    job->state = failure == NULL ? JOB_DONE : JOB_FAILED;
    if (failure != NULL) {
        error_set(&job->error, NOWHERE, "%s", failure);
    }
}

JobState job_poll(Job *job, void *answer, Error *error) {
    memcpy(answer, job->answer, job->type->answer_size);
    if (job->state == JOB_FAILED) {
        *error = job->error;
    }
    return job->state;
}

void job_hurry(Job *job) {
    page_hurry_job(job);
}

/* No answer could arrive while the page waited. Only the terminal game's way through the session leads here. */
void job_wait(Job *job) {
    (void)job;
    abort();
}
