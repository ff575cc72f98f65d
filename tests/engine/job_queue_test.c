#include "engine/job_queue.h"

#include "base/clock.h"
#include "support/check.h"
#include "support/fixture.h"

static void solve(const JobTools *tools, const void *question, void *answer) {
    *(int *)answer = engine_search(tools->engine, tools->variant, question, (SearchLimits){0}, NULL).score;
}

/* Reports its question, and answers with the next number once it is stopped. */
static void linger(const JobTools *tools, const void *question, void *answer) {
    *(int *)answer = *(const int *)question;
    tools->report(tools->context);
    while (!*tools->stop) {
        clock_sleep_ms(1);
    }
    ++*(int *)answer;
}

static const JobType SOLVE = {LANE_STUDY, sizeof(Position), sizeof(int), solve};
static const JobType LINGER_IN_STUDY = {LANE_STUDY, sizeof(int), sizeof(int), linger};
static const JobType LINGER_AS_OPPONENT = {LANE_OPPONENT, sizeof(int), sizeof(int), linger};

static void count_wake(void *context) {
    ++*(atomic_int *)context;
}

static JobQueue *create_queue(const char *shipped, Waker waker) {
    return job_queue_create(&(Folders){.shipped = text_long(shipped)}, 1, waker);
}

static Job *start(JobQueue *queue, const JobType *type, int number) {
    const Variant variant = variant_standard(4, 4);
    const Position position = position_start(&variant);
    return job_create(queue, type, &variant, type == &SOLVE ? (const void *)&position : &number);
}

static void assert_finishes_with(Job *job, int expected) {
    int answer = 0;
    Error error;
    job_wait(job);
    assert_int_equal(job_poll(job, &answer, &error), JOB_DONE);
    assert_int_equal(answer, expected);
    job_destroy(job);
}

static void a_job_reports_as_it_runs_and_can_be_hurried(void **state) {
    (void)state;
    atomic_int wakes = 0;
    JobQueue *queue = create_queue(OUTFLANK_SOURCE_DIR, (Waker){count_wake, &wakes});
    Job *job = start(queue, &LINGER_IN_STUDY, 7);
    while (wakes == 0) {
        clock_sleep_ms(1);
    }
    int answer = 0;
    Error error;
    assert_int_equal(job_poll(job, &answer, &error), JOB_RUNNING);
    assert_int_equal(answer, 7);
    job_hurry(job);
    assert_finishes_with(job, 8);
    job_queue_destroy(queue);
    assert_int_equal(wakes, 2);
}

static void a_busy_opponent_holds_up_no_study(void **state) {
    (void)state;
    JobQueue *queue = create_queue(OUTFLANK_SOURCE_DIR, (Waker){0});
    Job *opponent = start(queue, &LINGER_AS_OPPONENT, 0);
    assert_finishes_with(start(queue, &SOLVE, 0), -1000);
    job_destroy(opponent);
    job_queue_destroy(queue);
}

static void destroyed_jobs_make_way_for_the_next(void **state) {
    (void)state;
    JobQueue *queue = create_queue(OUTFLANK_SOURCE_DIR, (Waker){0});
    Job *running = start(queue, &LINGER_IN_STUDY, 0);
    Job *waiting = start(queue, &LINGER_IN_STUDY, 0);
    Job *last = start(queue, &SOLVE, 0);
    job_destroy(waiting);
    job_destroy(running);
    assert_finishes_with(last, -1000);
    job_queue_destroy(queue);
}

static void a_job_without_weights_fails_and_names_the_file(void **state) {
    (void)state;
    JobQueue *queue = create_queue("/nowhere", (Waker){0});
    Job *job = start(queue, &SOLVE, 0);
    int answer = 1;
    Error error;
    job_wait(job);
    assert_int_equal(job_poll(job, &answer, &error), JOB_FAILED);
    assert_contains(error.message, "/nowhere/assets/weights/");
    job_destroy(job);
    job_queue_destroy(queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_reports_as_it_runs_and_can_be_hurried),
        cmocka_unit_test(a_busy_opponent_holds_up_no_study),
        cmocka_unit_test(destroyed_jobs_make_way_for_the_next),
        cmocka_unit_test(a_job_without_weights_fails_and_names_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
