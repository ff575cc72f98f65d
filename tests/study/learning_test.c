#include "base/files.h"
#include "study/learning.h"
#include "support/check.h"

#include <stdlib.h>

static const char FIXTURE[] = OUTFLANK_SOURCE_DIR "/tests/fixtures/learning-v1.ini";

static int set_up(void **state) {
    *state = calloc(1, sizeof(Learning));
    return *state == NULL;
}

static int tear_down(void **state) {
    free(*state);
    return 0;
}

static void read_fixture(Learning *learning) {
    Error error;
    int version = 0;
    Ini *ini = ini_create_from_file(FIXTURE, &error);
    assert_int_equal(ini_take_version(ini, "learning", LEARNING_VERSION, &version, &error), INI_VERSION_OK);
    assert_true(learning_take(ini, learning, &error) && ini_check_all_taken(ini, &error));
    ini_destroy(ini);
}

static void a_version_1_file_is_read_and_written_back_unchanged(void **state) {
    Learning *learning = *state;
    read_fixture(learning);
    assert_true(learning_has_finished(learning, "corners"));
    assert_false(learning_has_finished(learning, "parity"));
    assert_true(learning_has_solved(learning, (PuzzleId){"88888888"}));
    assert_int_equal(learning->best_rush, 14);
    assert_int_equal(learning->missed_wins[0].diagram.variant.goal, GOAL_FEWEST);
    Buffer original = {0};
    Buffer written = {0};
    Error error;
    assert_true(files_read(FIXTURE, INI_MAX_BYTES, &original, &error));
    ini_write_version(&written, "learning", LEARNING_VERSION);
    learning_write(learning, &written);
    assert_string_equal(written.bytes, original.bytes);
    buffer_release(&original);
    buffer_release(&written);
}

static void a_streak_counts_days_in_a_row(void **state) {
    Learning *learning = *state;
    static const struct {
        int day, streak;
    } SOLVED[] = {{100, 1}, {100, 1}, {101, 2}, {100, 2}, {102, 3}, {104, 1}, {105, 2}};
    for (size_t i = 0; i < COUNT_OF(SOLVED); i++) {
        learning_solve_daily(learning, SOLVED[i].day);
        assert_int_equal(learning_current_streak(learning, SOLVED[i].day), SOLVED[i].streak);
    }
    assert_int_equal(learning->best_streak, 3);
    assert_false(learning_has_solved_daily(learning, 106));
    assert_int_equal(learning_current_streak(learning, 106), 2);
    assert_int_equal(learning_current_streak(learning, 107), 0);
}

static void missed_wins_are_kept_once_until_solved_or_crowded_out(void **state) {
    Learning *learning = *state;
    read_fixture(learning);
    Puzzle puzzle = learning->missed_wins[0];
    learning_add_missed_win(learning, &puzzle);
    assert_int_equal(learning->missed_win_count, 1);
    for (int i = 0; i < LEARNING_MAX_MISSED_WINS; i++) {
        puzzle.id = (PuzzleId){{(char)('a' + i)}};
        learning_add_missed_win(learning, &puzzle);
    }
    assert_int_equal(learning->missed_win_count, LEARNING_MAX_MISSED_WINS);
    learning_solve_puzzle(learning, (PuzzleId){"a"});
    assert_int_equal(learning->missed_win_count, LEARNING_MAX_MISSED_WINS - 1);
    assert_string_equal(learning->missed_wins[0].id.chars, "b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_version_1_file_is_read_and_written_back_unchanged, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_streak_counts_days_in_a_row, set_up, tear_down),
        cmocka_unit_test_setup_teardown(missed_wins_are_kept_once_until_solved_or_crowded_out, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
