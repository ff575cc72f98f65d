/* The job queue on threads, one for each lane. */
#include "engine/job_queue.h"

#include "base/memory.h"
#include "engine/job_runner.h"
#include "engine/weights.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A search recurses deeply, and some platforms give a thread only 512 KiB. */
enum { STACK_BYTES = 8 << 20 };

struct Job {
    JobQueue *queue;
    const JobType *type;
    Variant variant;
    void *question;
    void *draft; /* the answer that the lane's thread is working on */
    atomic_bool stop;
    /* Under the queue's mutex: */
    void *answer;
    JobState state;
    Error error;
    bool is_abandoned; /* destroyed while in its lane, which will free it */
    Job *next;
};

typedef struct Lane {
    JobQueue *queue;
    pthread_t thread;
    bool has_thread;
    JobRunner runner;
    Job *first; /* the one that runs, and then those that wait */
} Lane;

struct JobQueue {
    Weights *weights;
    int threads;
    Waker waker;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Lane lanes[LANE_COUNT];
    bool is_closing;
};

JobQueue *job_queue_create(const Folders *folders, int threads, Waker waker) {
    JobQueue *queue = memory_allocate(1, sizeof *queue);
    *queue = (JobQueue){.weights = weights_create(folders, NULL), .threads = threads, .waker = waker};
    pthread_mutex_init(&queue->mutex, NULL);
    pthread_cond_init(&queue->changed, NULL);
    return queue;
}

void job_queue_destroy(JobQueue *queue) {
    if (queue == NULL) {
        return;
    }
    pthread_mutex_lock(&queue->mutex);
    queue->is_closing = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->mutex);
    for (Lane *lane = queue->lanes; lane < queue->lanes + LANE_COUNT; lane++) {
        if (lane->has_thread) {
            pthread_join(lane->thread, NULL);
        }
        job_runner_release(&lane->runner);
    }
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->mutex);
    weights_destroy(queue->weights);
    free(queue);
}

static void free_job(Job *job) {
    free(job->question);
    free(job->draft);
    free(job->answer);
    free(job);
}

static void publish_draft(void *context) {
    Job *job = context;
    pthread_mutex_lock(&job->queue->mutex);
    memcpy(job->answer, job->draft, job->type->answer_size);
    pthread_mutex_unlock(&job->queue->mutex);
    waker_wake(job->queue->waker);
}

static JobState run_job(Lane *lane, Job *job, Error *error) {
    const JobQueue *queue = lane->queue;
    if (!job_runner_prepare(&lane->runner, job->type->lane, queue->weights, queue->threads, &job->variant, error)) {
        return JOB_FAILED;
    }
    const JobTools tools = {lane->runner.engine, &job->variant, &job->stop, publish_draft, job};
    job->type->run(&tools, job->question, job->draft);
    return JOB_DONE;
}

/* Called with the mutex held, which it lets go while the job runs. */
static void run_first_job(Lane *lane) {
    JobQueue *queue = lane->queue;
    Job *job = lane->first;
    if (!job->is_abandoned) {
        Error error = {0};
        pthread_mutex_unlock(&queue->mutex);
        const JobState state = run_job(lane, job, &error);
        pthread_mutex_lock(&queue->mutex);
        memcpy(job->answer, job->draft, job->type->answer_size);
        job->state = state;
        job->error = error;
    }
    lane->first = job->next;
    if (job->is_abandoned) {
        free_job(job);
    } else {
        pthread_cond_broadcast(&queue->changed);
        waker_wake(queue->waker);
    }
}

static void *run_lane(void *context) {
    Lane *lane = context;
    JobQueue *queue = lane->queue;
    pthread_mutex_lock(&queue->mutex);
    while (lane->first != NULL || !queue->is_closing) {
        if (lane->first != NULL) {
            run_first_job(lane);
        } else {
            pthread_cond_wait(&queue->changed, &queue->mutex);
        }
    }
    pthread_mutex_unlock(&queue->mutex);
    return NULL;
}

static bool start_thread(JobQueue *queue, Lane *lane, Error *error) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    lane->queue = queue;
    const int failure = pthread_create(&lane->thread, &attributes, run_lane, lane);
    pthread_attr_destroy(&attributes);
    lane->has_thread = failure == 0;
    return lane->has_thread || error_set(error, NOWHERE, "cannot start a thread: %s", strerror(failure));
}

Job *job_create(JobQueue *queue, const JobType *type, const Variant *variant, const void *question) {
    Job *job = memory_allocate(1, sizeof *job);
    *job = (Job){.queue = queue,
                 .type = type,
                 .variant = *variant,
                 .question = memcpy(memory_allocate(1, type->question_size), question, type->question_size),
                 .draft = memory_allocate(1, type->answer_size),
                 .answer = memory_allocate(1, type->answer_size)};
    Lane *lane = &queue->lanes[type->lane];
    if (!lane->has_thread && !start_thread(queue, lane, &job->error)) {
        job->state = JOB_FAILED;
        return job;
    }
    pthread_mutex_lock(&queue->mutex);
    Job **end = &lane->first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = job;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->mutex);
    return job;
}

void job_destroy(Job *job) {
    if (job == NULL) {
        return;
    }
    JobQueue *queue = job->queue;
    job_hurry(job);
    pthread_mutex_lock(&queue->mutex);
    job->is_abandoned = true;
    if (job->state != JOB_RUNNING) {
        free_job(job);
    }
    pthread_mutex_unlock(&queue->mutex);
}

JobState job_poll(Job *job, void *answer, Error *error) {
    pthread_mutex_lock(&job->queue->mutex);
    const JobState state = job->state;
    memcpy(answer, job->answer, job->type->answer_size);
    if (state == JOB_FAILED) {
        *error = job->error;
    }
    pthread_mutex_unlock(&job->queue->mutex);
    return state;
}

void job_hurry(Job *job) {
    job->stop = true;
}

void job_wait(Job *job) {
    pthread_mutex_lock(&job->queue->mutex);
    while (job->state == JOB_RUNNING) {
        pthread_cond_wait(&job->queue->changed, &job->queue->mutex);
    }
    pthread_mutex_unlock(&job->queue->mutex);
}
