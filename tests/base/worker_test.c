#include "base/worker.h"

#include "base/clock.h"
#include "support/check.h"

static Worker *create_worker(Waker waker) {
    Error error;
    Worker *worker = worker_create(waker, &error);
    assert_non_null(worker);
    return worker;
}

/* Each job counts its runs in the plain int that it is given, so that ThreadSanitizer checks the hand-over. */
static void count_unless_stopped(void *job, const atomic_bool *stop) {
    *(int *)job += !*stop;
}

static void count_once_stopped(void *job, const atomic_bool *stop) {
    while (!*stop) {
        clock_sleep_ms(1);
    }
    ++*(int *)job;
}

static void count_wake(void *context) {
    ++*(int *)context;
}

static void every_job_runs_once_and_wakes_the_owner(void **state) {
    (void)state;
    int runs = 0;
    int wakes = 0;
    Worker *worker = create_worker((Waker){count_wake, &wakes});
    for (int i = 1; i <= 50; i++) {
        worker_start(worker, count_unless_stopped, &runs);
        assert_true(worker_wait_for(worker, 60000));
        assert_int_equal(runs, i);
    }
    worker_destroy(worker);
    assert_int_equal(wakes, 50);
}

static void a_worker_is_busy_until_its_job_returns(void **state) {
    (void)state;
    int runs = 0;
    Worker *worker = create_worker((Waker){0});
    assert_false(worker_is_busy(worker));
    worker_start(worker, count_once_stopped, &runs);
    assert_true(worker_is_busy(worker));
    worker_cancel(worker);
    assert_false(worker_is_busy(worker));
    assert_int_equal(runs, 1);
    worker_destroy(worker);
}

static void a_new_job_ends_the_old_one_and_is_not_stopped_itself(void **state) {
    (void)state;
    int old_runs = 0;
    int new_runs = 0;
    Worker *worker = create_worker((Waker){0});
    worker_start(worker, count_once_stopped, &old_runs);
    worker_start(worker, count_unless_stopped, &new_runs);
    assert_int_equal(old_runs, 1);
    assert_true(worker_wait_for(worker, 60000));
    assert_int_equal(new_runs, 1);
    worker_destroy(worker);
}

static void destroying_a_busy_worker_ends_its_job_first(void **state) {
    (void)state;
    int runs = 0;
    Worker *worker = create_worker((Waker){0});
    worker_start(worker, count_once_stopped, &runs);
    worker_destroy(worker);
    assert_int_equal(runs, 1);
    worker_destroy(NULL);
}

typedef struct Deaf {
    atomic_bool may_return;
    atomic_int releases;
} Deaf;

static void ignore_stop(void *job, const atomic_bool *stop) {
    (void)stop;
    while (!((Deaf *)job)->may_return) {
        clock_sleep_ms(1);
    }
}

static void count_release(void *job) {
    ((Deaf *)job)->releases++;
}

static void an_abandoned_job_is_not_waited_for_and_is_released_once_it_returns(void **state) {
    (void)state;
    Deaf deaf = {0};
    int wakes = 0;
    Worker *worker = create_worker((Waker){count_wake, &wakes});
    worker_start(worker, ignore_stop, &deaf);
    worker_abandon(worker, count_release);
    assert_int_equal(deaf.releases, 0);
    deaf.may_return = true;
    while (deaf.releases == 0) {
        clock_sleep_ms(1);
    }
    assert_int_equal(wakes, 0);

    worker = create_worker((Waker){0});
    worker_start(worker, ignore_stop, &deaf);
    assert_true(worker_wait_for(worker, 60000));
    worker_abandon(worker, count_release);
    assert_int_equal(deaf.releases, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_job_runs_once_and_wakes_the_owner),
        cmocka_unit_test(a_worker_is_busy_until_its_job_returns),
        cmocka_unit_test(a_new_job_ends_the_old_one_and_is_not_stopped_itself),
        cmocka_unit_test(destroying_a_busy_worker_ends_its_job_first),
        cmocka_unit_test(an_abandoned_job_is_not_waited_for_and_is_released_once_it_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
