#include "base/files.h"
#include "learn/progress.h"
#include "support/check.h"

#include <stdlib.h>

static const char FIXTURE[] = OUTFLANK_SOURCE_DIR "/tests/fixtures/learning-v1.ini";

static int set_up(void **state) {
    *state = calloc(1, sizeof(LearnProgress));
    return *state == NULL;
}

static int tear_down(void **state) {
    free(*state);
    return 0;
}

static void read_fixture(LearnProgress *progress) {
    Error error;
    int version = 0;
    Ini *ini = ini_create_from_file(FIXTURE, &error);
    assert_int_equal(ini_take_version(ini, "learning", PROGRESS_VERSION, &version, &error), INI_VERSION_OK);
    assert_true(progress_take(ini, progress, &error) && ini_check_all_taken(ini, &error));
    ini_destroy(ini);
}

static void a_version_1_file_is_read_and_written_back_unchanged(void **state) {
    LearnProgress *progress = *state;
    read_fixture(progress);
    assert_true(progress_has_finished(progress, "corners"));
    assert_false(progress_has_finished(progress, "parity"));
    assert_true(progress_has_solved(progress, (PuzzleId){"88888888"}));
    assert_int_equal(progress->best_rush, 14);
    assert_int_equal(progress->missed_wins[0].diagram.variant.goal, GOAL_FEWEST);
    Buffer original = {0};
    Buffer written = {0};
    Error error;
    assert_true(files_read(FIXTURE, INI_MAX_BYTES, &original, &error));
    ini_write_version(&written, "learning", PROGRESS_VERSION);
    progress_write(progress, &written);
    assert_string_equal(written.bytes, original.bytes);
    buffer_release(&original);
    buffer_release(&written);
}

static void a_streak_counts_days_in_a_row(void **state) {
    LearnProgress *progress = *state;
    static const struct {
        int day, streak;
    } SOLVED[] = {{100, 1}, {100, 1}, {101, 2}, {100, 2}, {102, 3}, {104, 1}, {105, 2}};
    for (size_t i = 0; i < COUNT_OF(SOLVED); i++) {
        progress_solve_daily(progress, SOLVED[i].day);
        assert_int_equal(progress_current_streak(progress, SOLVED[i].day), SOLVED[i].streak);
    }
    assert_int_equal(progress->best_streak, 3);
    assert_false(progress_has_solved_daily(progress, 106));
    assert_int_equal(progress_current_streak(progress, 106), 2);
    assert_int_equal(progress_current_streak(progress, 107), 0);
}

static void missed_wins_are_kept_once_until_solved_or_crowded_out(void **state) {
    LearnProgress *progress = *state;
    read_fixture(progress);
    Puzzle puzzle = progress->missed_wins[0];
    progress_add_missed_win(progress, &puzzle);
    assert_int_equal(progress->missed_win_count, 1);
    for (int i = 0; i < LEARNING_MAX_MISSED_WINS; i++) {
        puzzle.id = (PuzzleId){{(char)('a' + i)}};
        progress_add_missed_win(progress, &puzzle);
    }
    assert_int_equal(progress->missed_win_count, LEARNING_MAX_MISSED_WINS);
    progress_solve_puzzle(progress, (PuzzleId){"a"});
    assert_int_equal(progress->missed_win_count, LEARNING_MAX_MISSED_WINS - 1);
    assert_string_equal(progress->missed_wins[0].id.chars, "b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_version_1_file_is_read_and_written_back_unchanged, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_streak_counts_days_in_a_row, set_up, tear_down),
        cmocka_unit_test_setup_teardown(missed_wins_are_kept_once_until_solved_or_crowded_out, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
