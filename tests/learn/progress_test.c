#include "base/files.h"
#include "learn/progress.h"
#include "support/check.h"

#include <stdlib.h>

#define FIXTURES OUTFLANK_SOURCE_DIR "/tests/fixtures/"

static int set_up(void **state) {
    *state = calloc(1, sizeof(LearnProgress));
    return *state == NULL;
}

static int tear_down(void **state) {
    free(*state);
    return 0;
}

static void read_fixture(const char *path, LearnProgress *progress) {
    Error error;
    int version = 0;
    Ini *ini = ini_create_from_file(path, &error);
    assert_int_equal(ini_take_version(ini, "learning", PROGRESS_VERSION, &version, &error), INI_VERSION_OK);
    assert_true(progress_take(ini, progress, &error) && ini_check_all_taken(ini, &error));
    ini_destroy(ini);
}

static void assert_written_as_the_fixture(const LearnProgress *progress) {
    Buffer original = {0};
    Buffer written = {0};
    Error error;
    assert_true(files_read(FIXTURES "learning-v2.ini", INI_MAX_BYTES, &original, &error));
    ini_write_version(&written, "learning", PROGRESS_VERSION);
    progress_write(progress, &written);
    assert_string_equal(written.bytes, original.bytes);
    buffer_release(&original);
    buffer_release(&written);
}

static void a_version_1_file_opens_whole(void **state) {
    LearnProgress *progress = *state;
    read_fixture(FIXTURES "learning-v1.ini", progress);
    assert_true(progress_has_finished(progress, "corners"));
    assert_false(progress_has_finished(progress, "parity"));
    assert_true(progress_has_solved(progress, (PuzzleId){"0a1b2c3d"}));
    assert_true(progress_has_solved(progress, (PuzzleId){"88888888"}));
    assert_int_equal(progress->best_rush, 14);
    assert_int_equal(progress->missed_wins[0].diagram.variant.goal, GOAL_FEWEST);
    assert_int_equal(progress->given_away_day, 0);
    progress->given_away_day = 20812;
    assert_written_as_the_fixture(progress);
}

static void a_version_2_file_is_read_and_written_back_unchanged(void **state) {
    read_fixture(FIXTURES "learning-v2.ini", *state);
    assert_written_as_the_fixture(*state);
}

static bool take_text(const char *text, LearnProgress *progress, Error *error) {
    Ini *ini = ini_create_from_bytes(text, strlen(text), "made", error);
    const bool is_read = progress_take(ini, progress, error);
    ini_destroy(ini);
    return is_read;
}

static void each_key_has_its_range(void **state) {
    static const struct {
        const char *key;
        int most;
    } CASES[] = {{"daily_day", 1000000},
                 {"streak", 1000000},
                 {"best_streak", 1000000},
                 {"given_away_day", 1000000},
                 {"best_rush", 2048}};
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const int values[] = {-1, 0, CASES[i].most, CASES[i].most + 1};
        for (size_t j = 0; j < COUNT_OF(values); j++) {
            const ShortText text = text_format("[puzzles]\n%s = %d\n", CASES[i].key, values[j]);
            assert_int_equal(take_text(text.chars, *state, &error), j == 1 || j == 2);
        }
    }
    assert_true(take_text("[puzzles]\nsolved256 = 12345678901\n", *state, &error));
    assert_true(progress_has_solved(*state, (PuzzleId){"12345678901"}));
    assert_false(take_text("[puzzles]\nsolved1 = a 123456789012 b\n", *state, &error));
    assert_contains(error.message, "made:2: \"123456789012\" is not a puzzle");
    assert_true(take_text("[lessons]\nfinished64 = last\n", *state, &error));
    assert_true(progress_has_finished(*state, "last"));
}

static void lessons_and_puzzles_are_kept_once_until_their_lists_are_full(void **state) {
    LearnProgress *progress = *state;
    for (int i = 0; i < 2 * 2050; i++) {
        PuzzleId id = {{0}};
        memcpy(id.chars, text_format("%04d", i / 2).chars, 4);
        progress_finish_lesson(progress, id.chars);
        progress_solve_puzzle(progress, id);
    }
    assert_int_equal(progress->lesson_count, 64);
    assert_string_equal(progress->lessons[63].chars, "0063");
    assert_int_equal(progress->solved_count, 2048);
    assert_string_equal(progress->solved[2047].chars, "2047");
}

static void a_day_that_was_given_away_does_not_join_the_streak(void **state) {
    LearnProgress *progress = *state;
    read_fixture(FIXTURES "learning-v2.ini", progress);
    progress_solve_daily(progress, 20812);
    assert_false(progress_has_solved_daily(progress, 20812));
    assert_int_equal(progress_current_streak(progress, 20812), 3);
    progress_solve_daily(progress, 20813);
    assert_int_equal(progress_current_streak(progress, 20813), 1);
}

static void a_streak_counts_days_in_a_row(void **state) {
    LearnProgress *progress = *state;
    assert_false(progress_has_solved_daily(progress, 0));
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
    read_fixture(FIXTURES "learning-v2.ini", progress);
    Puzzle puzzle = progress->missed_wins[0];
    progress_add_missed_win(progress, &puzzle);
    assert_int_equal(progress->missed_win_count, 1);
    for (int i = 0; i < PROGRESS_MAX_MISSED_WINS; i++) {
        puzzle.id = (PuzzleId){{(char)('a' + i)}};
        progress_add_missed_win(progress, &puzzle);
    }
    assert_int_equal(progress->missed_win_count, 20);
    progress_solve_puzzle(progress, (PuzzleId){"a"});
    assert_int_equal(progress->missed_win_count, 19);
    assert_string_equal(progress->missed_wins[0].id.chars, "b");
    assert_string_equal(progress->missed_wins[18].id.chars, "t");
    assert_false(progress_has_solved(progress, (PuzzleId){"a"}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_version_1_file_opens_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_version_2_file_is_read_and_written_back_unchanged, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_key_has_its_range, set_up, tear_down),
        cmocka_unit_test_setup_teardown(lessons_and_puzzles_are_kept_once_until_their_lists_are_full, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_day_that_was_given_away_does_not_join_the_streak, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_streak_counts_days_in_a_row, set_up, tear_down),
        cmocka_unit_test_setup_teardown(missed_wins_are_kept_once_until_solved_or_crowded_out, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
