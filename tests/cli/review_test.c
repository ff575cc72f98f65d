#include "cli/run.h"
#include "support/fixture.h"

static void each_placed_disc_gets_a_row_and_a_pass_gets_none(void **state) {
    const char *out = run_ok(*state, "review - --level 1 --json", LINE_TO_A_PASS " e3");
    assert_int_equal(run_count(out, "\n"), 9);
    assert_contains(out, "{\"ply\": 8, \"side\": \"white\", \"move\": \"c1\"");
    assert_contains(out, "{\"ply\": 9, \"side\": \"white\", \"move\": \"e3\"");
}

static void a_proved_loss_is_told_from_an_estimate(void **state) {
    const char *out = run_ok(*state, "review - --level 2 --json", LINE_TO_A_CLOSE_FINISH);
    assert_contains(out, "\"move\": \"h8\", \"best\": \"h5\", \"score\": -8, \"loss\": 14, \"exact\": true");
    assert_contains(out, "\"throws-win\"]");
    assert_contains(out, "\"idea\": \"tempo\", \"line\": [\"h8\", ");
    assert_contains(out, "\"best_line\": [\"h5\", ");
    assert_int_equal(run_count(out, "\"exact\": true"), 14);
    assert_int_equal(run_count(out, "\"turning_point\": true"), 3);
}

static void people_get_the_accuracy_and_the_turning_points(void **state) {
    const char *out = run_ok(*state, "review - --level 2", LINE_TO_A_CLOSE_FINISH);
    assert_contains(out, "Black could still have won at move 57.");
    assert_int_equal(run_count(out, "% accuracy"), 2);
    assert_int_equal(run_count(out, "Turning point"), 3);
}

static void a_bad_level_or_game_is_refused(void **state) {
    run_write_file(*state, "bad.txt", "f5 d6 a1");
    run_refused(*state, "review ~/bad.txt --level 13", STATUS_BAD_USAGE, "--level");
    run_refused(*state, "review ~/bad.txt", STATUS_BAD_INPUT, "a1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(each_placed_disc_gets_a_row_and_a_pass_gets_none),
        RUN_TEST(a_proved_loss_is_told_from_an_estimate),
        RUN_TEST(people_get_the_accuracy_and_the_turning_points),
        RUN_TEST(a_bad_level_or_game_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
