#include "base/interrupt.h"

#include "base/clock.h"
#include "base/worker.h"
#include "support/check.h"

#include <signal.h>

static void a_press_is_remembered_until_the_watch_ends(void **state) {
    (void)state;
#ifdef _WIN32
    skip(); /* A console's Ctrl+C cannot be sent to one process alone. */
#endif
    Interrupt *interrupt = interrupt_create();
    assert_false(interrupt_was_pressed(interrupt));
    assert_int_equal(raise(SIGINT), 0);
    assert_true(interrupt_was_pressed(interrupt));
    assert_true(interrupt_was_pressed(interrupt));
    interrupt_destroy(interrupt);

    interrupt = interrupt_create();
    assert_false(interrupt_was_pressed(interrupt));
    interrupt_destroy(interrupt);
}

static void run_until_stopped(void *job, const atomic_bool *stop) {
    (void)job;
    while (!*stop) {
        clock_sleep_ms(1);
    }
}

static void a_timed_wait_tells_whether_the_job_returned(void **state) {
    (void)state;
    Error error;
    Worker *worker = worker_create((Waker){0}, &error);
    worker_start(worker, run_until_stopped, NULL);
    assert_false(worker_wait_for(worker, 5));
    worker_cancel(worker);
    assert_true(worker_wait_for(worker, 60000));
    worker_destroy(worker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_is_remembered_until_the_watch_ends),
        cmocka_unit_test(a_timed_wait_tells_whether_the_job_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
