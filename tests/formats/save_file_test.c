#include "base/files.h"
#include "base/path.h"
#include "base/span.h"
#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/scratch.h"

#define FIXTURE OUTFLANK_SOURCE_DIR "/tests/fixtures/save-v1.ini"
#define FIXTURE_2 OUTFLANK_SOURCE_DIR "/tests/fixtures/save-v2.ini"

/* Five minutes each, ten seconds a move: f5 d6 c3, with d3 undone. */
static Game make_timed_game(void) {
    Game game = fixture_game(UNDO_FREE, "");
    game_reset_clocks(&game, (TimeControl){.minutes = 5});
    static const char *const MOVES[] = {"f5", "d6", "c3", "d3"};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        game_spend_time(&game, 10000);
        fixture_play(&game, MOVES[i]);
    }
    game_undo(&game);
    return game;
}

static bool parse_edited(const Game *game, const char *old, const char *replacement, Game *out, Error *error) {
    Buffer text = {0};
    Buffer edited = {0};
    SavedGame saved = {.game = *game};
    save_file_format(&saved, &text);
    games_edit(text.bytes, old, replacement, &edited);
    const bool is_read = save_file_parse(edited.bytes, edited.length, "s.ini", &saved, error);
    buffer_release(&text);
    buffer_release(&edited);
    *out = saved.game;
    return is_read;
}

static Game edit(const Game *game, const char *old, const char *replacement) {
    Game edited;
    Error error;
    if (!parse_edited(game, old, replacement, &edited, &error)) {
        fail_msg("%s", error.message);
    }
    return edited;
}

static void a_version_1_save_still_means_the_same(void **state) {
    (void)state;
    SavedGame saved;
    Error error;
    assert_true(save_file_read(FIXTURE, &saved, &error));
    const Game *game = &saved.game;
    assert_string_equal(saved.title.chars, "Final; game 3");
    assert_string_equal(position_cells(&game->position, &game->record.variant).chars, "#----X-XXX----XO--------------");
    assert_true(game->played == 3 && game->record.count == 4 && game->position.in_hand[SIDE_BLACK] == 10);
    assert_true(game->forfeit == ENDING_RESIGNATION && game->forfeiter == SIDE_WHITE);
    assert_true(game->clock_ms[SIDE_BLACK] == 291250 && game->clock_at_move_ms[3] == 280000);
    assert_true(game->terms.seed == INT64_C(9007199254740993) && game->terms.players[SIDE_WHITE].level == 3);
    Buffer text = {0};
    save_file_format(&saved, &text);
    Buffer renumbered = {0};
    Buffer expected = {0};
    games_edit(scratch_read(FIXTURE).chars, "version = 1", "version = 2", &renumbered);
    games_edit(renumbered.bytes, "handicap = 1\n", "handicap = 1\nhandicap_corners = f1\n", &expected);
    assert_string_equal(text.bytes, expected.bytes);
    buffer_release(&renumbered);
    buffer_release(&expected);
    buffer_release(&text);
}

static void a_version_2_save_still_means_the_same(void **state) {
    (void)state;
    SavedGame saved;
    Error error;
    assert_true(save_file_read(FIXTURE_2, &saved, &error));
    const Game *game = &saved.game;
    assert_string_equal(game->details[DETAIL_EVENT].chars, "Winter cup");
    assert_string_equal(game->details[DETAIL_PLACE].chars, "Århus");
    assert_string_equal(game->details[DETAIL_DATE].chars, "2024-03-09");
    assert_string_equal(game->details[DETAIL_ROUND].chars, "7");
    assert_true(game->forfeit == ENDING_STATED_WIN && game->forfeiter == SIDE_BLACK && game->stated_lead == 4);
    assert_true(game->is_practice && squares_count(game->terms.handicap_corners) == 1);
    Buffer text = {0};
    save_file_format(&saved, &text);
    Buffer stored = {0};
    assert_true(files_read(FIXTURE_2, 1 << 20, &stored, &error));
    assert_string_equal(text.bytes, stored.bytes);
    buffer_release(&stored);
    buffer_release(&text);
}

static void a_result_written_by_hand_stands_unless_it_is_another_boards(void **state) {
    (void)state;
    const Game game = fixture_game(UNDO_FREE, "f5 d6");
    assert_int_equal(edit(&game, "= unfinished", "= Draw # agreed on move 2").forfeit, ENDING_STATED_DRAW);
    assert_int_equal(edit(&game, "= unfinished", "= white ran out of time").forfeit, ENDING_TIME);
    assert_int_equal(edit(&game, "= unfinished", "= white resigned 3-3").forfeit, ENDING_RESIGNATION);
    assert_int_equal(edit(&game, "= unfinished", "= black wins 40-24").forfeit, ENDING_NONE);
    assert_int_equal(edit(&game, "= unfinished", "= draw 32-32").forfeit, ENDING_NONE);
    Game timed_out = make_timed_game();
    game_spend_time(&timed_out, 999999);
    assert_int_equal(edit(&timed_out, "clock = 5", "clock = off").forfeit, ENDING_NONE);
    assert_string_equal(edit(&game, "result =", "date = 9 March 2024\nresult =").details[DETAIL_DATE].chars,
                        "2024-03-09");
}

static void a_save_just_after_a_pass_keeps_the_side_and_the_redo_line(void **state) {
    const LongText path = scratch_path(state, "pass.ini");
    SavedGame saved = {.game = fixture_game(UNDO_FREE, LINE_TO_A_PASS " e3")};
    SavedGame loaded = {0};
    Error error;
    game_undo(&saved.game);
    assert_true(save_file_write(path.chars, &saved, &error) && save_file_read(path.chars, &loaded, &error));
    assert_int_equal(loaded.game.position.to_move, SIDE_WHITE);
    games_assert_equal(&saved, &loaded);
}

static void moves_added_by_hand_take_no_time_and_drop_the_redo_line(void **state) {
    (void)state;
    const Game game = make_timed_game();
    const Game edited = edit(&game, "= f5 d6 c3\n", "= f5 d6 c3 F4\nline9 = 3. f6\n");
    assert_string_equal(games_list_moves(&edited).chars, "f5d6c3f4f6");
    assert_int_equal(edited.record.count, 5);
    assert_int_equal(edited.clock_at_move_ms[2], 280000);
    assert_int_equal(edited.clock_at_move_ms[3], MOVE_UNTIMED);
}

static void deleting_moves_by_hand_reopens_the_game(void **state) {
    (void)state;
    Game resigned = make_timed_game();
    Game timed_out = resigned;
    game_resign(&resigned, SIDE_BLACK);
    game_spend_time(&timed_out, 999999);
    const Game wiped_out = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    const Game reopened[] = {edit(&resigned, "d6 c3\n", "d6\n"), edit(&timed_out, "d6 c3\n", "d6\n"),
                             edit(&wiped_out, " c5\n", "\n")};
    for (size_t i = 0; i < COUNT_OF(reopened); i++) {
        assert_false(game_is_over(&reopened[i]));
    }
    assert_int_equal(reopened[1].clock_ms[SIDE_WHITE], 290000);
}

static void clocks_can_be_changed_by_hand(void **state) {
    (void)state;
    const Game timed = make_timed_game();
    const Game untimed = fixture_game(UNDO_FREE, "f5");
    assert_int_equal(edit(&timed, "black = 4:40.000", "black = 12:05,5 # more").clock_ms[SIDE_BLACK], 725500);
    assert_int_equal(edit(&timed, "clock = 5", "clock = off").clock_ms[SIDE_BLACK], 0);
    assert_int_equal(edit(&untimed, "clock = off", "clock = 2").clock_ms[SIDE_WHITE], 120000);
}

static void a_bad_save_is_refused_with_its_line_and_cause(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"d6 c3\n", "d6 a1\n", "s.ini:41: move 3, a1, is illegal"},
        {"line1 = d3", "line1 = h8", "s.ini:38: move 4, h8, is illegal"},
        {"[moves]", "[move]", "did you mean [moves]?"},
        {"[moves]\nline1 = f5 d6 c3\n", "", "the save is incomplete"},
        {"undo = free", "undo = fre", "s.ini:10: undo cannot be \"fre\"; did you mean \"free\"?"},
        {"result = unfinished", "result = black resinged", "did you mean \"black resigned\"?"},
        {"player = human", "player = level 13", "use human, or from level 1 to level 12"},
        {"clock = 5", "handicap_corners = a1 j9", "give squares of the board"},
        {"clock = 5", "stated_lead = 65", "stated_lead cannot be"},
        {"clock = 5", "clock = 45", "up to 30 minutes"},
        {"black = 4:40.000", "black = 280", "give minutes and seconds"},
        {"f5 4:50.000", "f5 4:75", "the time left"},
        {"[moves]", "[start]\nrow1 = #.......\n[moves]", "a hole on a1"},
        {"[moves]", "[start]\nsetup_left = 2\n[moves]", "setup_left cannot be"},
        {"version = 2", "version = 3\nnovelty = 1", "s.ini:3: this save file is from a newer Outflank"},
    };
    const Game game = make_timed_game();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Game ignored;
        Error error;
        assert_false(parse_edited(&game, CASES[i][0], CASES[i][1], &ignored, &error));
        assert_contains(error.message, CASES[i][2]);
    }
}

static void a_newer_save_is_never_overwritten(void **state) {
    const char *newer = "[outflank]\nformat = save\nversion = 3\n";
    const LongText path = scratch_write(state, "newer.ini", newer);
    const SavedGame saved = {.game = fixture_game(UNDO_FREE, "f5")};
    Error error;
    assert_true(save_file_is_newer(path.chars));
    assert_false(save_file_is_newer(FIXTURE));
    assert_false(save_file_write(path.chars, &saved, &error));
    assert_contains(error.message, "newer Outflank");
    assert_string_equal(scratch_read(path.chars).chars, newer);
}

static void the_longest_game_has_only_short_lines(void **state) {
    (void)state;
    Random random = {1};
    const Variant variant = variant_standard(BOARD_MAX_SIZE, BOARD_MAX_SIZE);
    const Record start = record_begin(&variant);
    const Record record = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
    const SavedGame saved = {.game = game_begin(&record, &(GameTerms){.time = {CLOCK_MAX_MINUTES, 0}})};
    Buffer text = {0};
    save_file_format(&saved, &text);
    for (Span rest = span_of(text.bytes); rest.length > 0;) {
        assert_in_range(span_take_line(&rest).length, 0, 90);
    }
    const SavedGame loaded = games_read(text.bytes, 0, NULL);
    games_assert_equal(&saved, &loaded);
    buffer_release(&text);
}

static void the_example_games_open(void **state) {
    (void)state;
    FolderList list;
    Error error;
    assert_true(files_list(OUTFLANK_SOURCE_DIR "/saves", &list, &error));
    int unfinished = 0;
    int drawn = 0;
    for (size_t i = 0; i < list.count; i++) {
        SavedGame saved;
        assert_true(
            save_file_read(path_join(OUTFLANK_SOURCE_DIR "/saves", list.entries[i].name.chars).chars, &saved, &error));
        assert_string_not_equal(saved.title.chars, "");
        unfinished += !game_is_over(&saved.game);
        drawn += game_is_over(&saved.game) && !game_outcome(&saved.game).has_winner;
    }
    files_release_list(&list);
    assert_true(unfinished > 0 && drawn > 0);
}

static void imported_moves_stay_untimed_in_a_save(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6");
    game_reset_clocks(&game, (TimeControl){1, 2});
    game_spend_time(&game, 5000);
    fixture_play(&game, "c3");
    Game loaded = edit(&game, "line1 = c3 0:55.000\n", "line1 = c3 0:54.000\n");
    game_undo(&loaded);
    assert_int_equal(loaded.clock_ms[SIDE_BLACK], 54000);
    assert_int_equal(loaded.clock_ms[SIDE_WHITE], 60000);
}

static void dealt_moves_that_are_deleted_by_hand_are_no_longer_dealt(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6 c3");
    game.terms.dealt_moves = 3;
    Game edited = edit(&game, "f5 d6 c3\n", "f5\n");
    fixture_play(&edited, "f6");
    assert_int_equal(game_undo(&edited), UNDO_ALLOWED);
    assert_int_equal(game_undo(&edited), UNDO_NOTHING_PLAYED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_save_still_means_the_same),
        cmocka_unit_test(a_version_2_save_still_means_the_same),
        cmocka_unit_test(a_result_written_by_hand_stands_unless_it_is_another_boards),
        FOLDER_TEST(a_save_just_after_a_pass_keeps_the_side_and_the_redo_line),
        cmocka_unit_test(moves_added_by_hand_take_no_time_and_drop_the_redo_line),
        cmocka_unit_test(deleting_moves_by_hand_reopens_the_game),
        cmocka_unit_test(clocks_can_be_changed_by_hand),
        cmocka_unit_test(a_bad_save_is_refused_with_its_line_and_cause),
        FOLDER_TEST(a_newer_save_is_never_overwritten),
        cmocka_unit_test(the_longest_game_has_only_short_lines),
        cmocka_unit_test(the_example_games_open),
        cmocka_unit_test(imported_moves_stay_untimed_in_a_save),
        cmocka_unit_test(dealt_moves_that_are_deleted_by_hand_are_no_longer_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
