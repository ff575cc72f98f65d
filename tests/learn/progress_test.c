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
    const Revisit *missed_win = revisits_find_due(&progress->revisits, 20811, NULL);
    assert_true(missed_win->is_own && missed_win->puzzle.diagram.variant.goal == GOAL_FEWEST);
    assert_true(progress->streak == 3 && progress->best_streak == 9 && progress->daily_day == 20811);
    assert_int_equal(progress_rating(progress), 836);
    assert_true(progress->filter.boards == BOARDS_PLAIN && progress->filter.theme == FILTER_ANY);
    assert_int_equal(progress->given_away_day, 0);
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
    } CASES[] = {{"daily_day", 1000000},      {"streak", 1000000}, {"best_streak", 1000000},
                 {"given_away_day", 1000000}, {"rating", 2400},    {"best_rush", 2048}};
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
        Puzzle puzzle = {.difficulty = 1};
        memcpy(puzzle.id.chars, text_format("%04d", i / 2).chars, 4);
        progress_finish_lesson(progress, puzzle.id.chars);
        progress_solve_puzzle(progress, &puzzle, 0);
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

static Puzzle name_puzzle(int number, int difficulty) {
    Puzzle puzzle = {.difficulty = difficulty};
    memcpy(puzzle.id.chars, text_format("%04d", number).chars, 4);
    return puzzle;
}

static void only_the_first_meeting_with_a_puzzle_moves_the_rating(void **state) {
    LearnProgress *progress = *state;
    static const struct {
        int number, difficulty;
        bool is_solved;
        int rating;
    } TRIES[] = {{9, 1, true, 832},  {9, 1, false, 832}, {2, 1, false, 797}, {2, 1, true, 797},
                 {3, 3, false, 795}, {3, 3, false, 795}, {1, 2, true, 850}};
    for (size_t i = 0; i < COUNT_OF(TRIES); i++) {
        const Puzzle puzzle = name_puzzle(TRIES[i].number, TRIES[i].difficulty);
        (TRIES[i].is_solved ? progress_solve_puzzle : progress_fail_puzzle)(progress, &puzzle, 100);
        assert_int_equal(progress_rating(progress), TRIES[i].rating);
    }
    assert_true(progress_has_solved(progress, name_puzzle(9, 1).id));
    assert_int_equal(revisits_count_due(&progress->revisits, 100), 0);
    assert_int_equal(revisits_count_due(&progress->revisits, 101), 3);
}

static void a_mistake_comes_back_at_growing_intervals_and_never_once_it_is_learnt(void **state) {
    Revisits *revisits = &((LearnProgress *)*state)->revisits;
    const Puzzle puzzle = name_puzzle(1, 1);
    static const struct {
        int day;
        bool is_solved;
        int days_left;
    } TRIES[] = {{100, true, 3}, {102, true, 1}, {103, true, 7}, {115, false, 1},
                 {115, true, 1}, {116, true, 3}, {119, true, 7}, {126, true, 21}};
    revisits_add_own(revisits, &puzzle);
    for (size_t i = 0; i < COUNT_OF(TRIES); i++) {
        (TRIES[i].is_solved ? revisits_note_success : revisits_note_failure)(revisits, puzzle.id, TRIES[i].day);
        revisits_add_own(revisits, &puzzle);
        assert_int_equal(revisits->count, 1);
        assert_int_equal(revisit_count_days_left(revisits->items, TRIES[i].day), TRIES[i].days_left);
    }
    assert_int_equal(revisit_count_days_left(revisits->items, 125), 22);
    assert_int_equal(revisit_count_days_left(revisits->items, 124), 0);
    revisits_note_success(revisits, puzzle.id, 147);
    revisits_add_own(revisits, &puzzle);
    assert_int_equal(revisits->count, 0);
}

static void failed_puzzles_crowd_out_only_their_own_kind_and_those_due_go_round(void **state) {
    Revisits *revisits = &((LearnProgress *)*state)->revisits;
    for (int i = 0; i < 400; i++) {
        const Puzzle puzzle = name_puzzle(i, 1);
        if (i < 300) {
            revisits_add_own(revisits, &puzzle);
        } else {
            revisits_add_failed(revisits, &puzzle, 100);
        }
    }
    assert_true(revisits->count == 80 && revisits->retired_count == 256);
    assert_string_equal(revisits->retired[0].chars, "0004");
    assert_string_equal(revisits->items[40].puzzle.id.chars, "0360");
    const Puzzle *newest = &revisits_find_due(revisits, 100, NULL)->puzzle;
    assert_string_equal(newest->id.chars, "0299");
    assert_string_equal(revisits_find_due(revisits, 100, newest)->puzzle.id.chars, "0298");
    assert_string_equal(revisits_find_due(revisits, 101, &revisits->items[0].puzzle)->puzzle.id.chars, "0399");
    revisits->count = 1;
    assert_null(revisits_find_due(revisits, 100, &revisits->items[0].puzzle));
}

static void the_weakness_is_what_the_last_twenty_of_a_hundred_games_lost_most_by(void **state) {
    GameLog *log = &((LearnProgress *)*state)->games;
    assert_int_equal(game_log_find_weakness(log).idea, IDEA_NONE);
    for (int i = 0; i < 2 * 105; i++) {
        LoggedGame game = {.id = i / 2, .accuracy = i / 4};
        game.costs[IDEA_NONE] = 90;
        game.costs[IDEA_CORNERS] = game.id < 85 ? 80 : 2;
        game.costs[IDEA_WEDGE] = 3;
        game_log_add(log, &game);
    }
    assert_true(log->count == 100 && log->games[0].id == 5);
    const Weakness weakness = game_log_find_weakness(log);
    assert_true(weakness.idea == IDEA_WEDGE && weakness.discs == 60 && weakness.games == 20);
    assert_int_equal(game_log_measure_accuracy(log, 95, 5), 51);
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
        cmocka_unit_test_setup_teardown(only_the_first_meeting_with_a_puzzle_moves_the_rating, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_mistake_comes_back_at_growing_intervals_and_never_once_it_is_learnt, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(failed_puzzles_crowd_out_only_their_own_kind_and_those_due_go_round, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_weakness_is_what_the_last_twenty_of_a_hundred_games_lost_most_by, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
