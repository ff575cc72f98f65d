#include "cli/run.h"

#include "base/files.h"
#include "base/path.h"
#include "engine/network.h"

#define TWO_PEOPLE "play --white human"
#define AUTOSAVE "show ~/saves/autosave.ini --json"

static void the_computer_replies_and_the_end_of_input_keeps_the_game(void **state) {
    const char *out = run_ok(*state, "play --white 1 --seed 1", "f5\n");
    assert_contains(out, "Black to move> f5\n\nYou play f5, turning 1 disc.\n");
    assert_contains(out, " plays ");
    assert_contains(out, "outflank-cli play --continue\n");
    assert_null(strchr(out, '\033'));
    assert_contains(run_ok(*state, "play --continue", "moves\n"), "Moves: f5 ");
}

static void two_computers_play_to_the_end(void **state) {
    assert_contains(run_ok(*state, "play --black 1 --white 2 --size 4 --opening free", ""), "for a rematch");
    assert_contains(run_ok(*state, AUTOSAVE, ""), "\"to_move\": null");
}

static void a_square_may_be_typed_in_any_clear_way(void **state) {
    run_ok(*state, TWO_PEOPLE, " F5 \r\nd 6\n3c\n");
    assert_contains(run_ok(*state, AUTOSAVE, ""), "[\"f5\", \"d6\", \"c3\"]");
}

static void a_mistake_gets_a_reason_and_the_choices(void **state) {
    const char *out = run_ok(*state, TWO_PEOPLE, "d4\nk9\nudno\npass\n\033[2J\nquit now\nf5\n");
    assert_contains(out, "You cannot play d4: ");
    assert_contains(out, "You cannot play k9: ");
    assert_contains(out, "You can play: d3 c4 f5 e6\n");
    assert_contains(out, "Did you mean \"undo\"?");
    assert_contains(out, "Only a player with no move passes");
    assert_contains(out, "Black plays f5");
    assert_null(strchr(out, '\033'));
}

static void a_pass_is_announced(void **state) {
    assert_contains(run_ok(*state, TWO_PEOPLE, "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\n"),
                    "PASS! Black has no move, so White plays again.\nWhite to move> ");
}

static void the_result_gives_the_count_and_the_reason(void **state) {
    assert_contains(run_ok(*state, TWO_PEOPLE, "e6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\n"),
                    "Black wins, 13-0. Neither side can move.\n");
    assert_contains(run_ok(*state, TWO_PEOPLE, "f5\nresign\n"), "Black wins. White resigned.\n");
}

static void a_setup_that_would_end_the_game_needs_confirming(void **state) {
    const char *out = run_ok(*state, TWO_PEOPLE " --opening anywhere", "a1\nh1\na8\nh8\nboard\nh8\nh8\n");
    assert_contains(out, "Setup: 4 discs to place anywhere.");
    assert_int_equal(run_count(out, "the game would end at once"), 2);
    assert_contains(out, "A draw, 2-2.");
}

static void undo_follows_the_policy(void **state) {
    const char *out = run_ok(*state, "play --white 1", "f5\nundo\nundo free\nredo\nu\n");
    assert_contains(out, "has been answered, so it stands.\nType \"undo free\"");
    assert_int_equal(run_count(out, "Taken back."), 2);
    assert_contains(run_ok(*state, AUTOSAVE, ""), "\"moves\": []");
    out = run_ok(*state, TWO_PEOPLE " --undo off", "f5\nundo\nundo free\n");
    assert_int_equal(run_count(out, "Undo is off"), 2);
}

static void a_game_is_saved_by_name_and_never_silently_over_another(void **state) {
    const char *out = run_ok(*state, TWO_PEOPLE, "f5\nsave Day 1: 100%s\nd6\nsave\nnew\nsave Day 1: 100%s\nload\n");
    assert_int_equal(run_count(out, "Saved in "), 2);
    assert_contains(out, "already exists");
    assert_contains(out, "Your games:\n  Day 1");
    assert_contains(run_ok(*state, "play", "load Day 1: 100%s\nmoves\n"), "Moves: f5 d6\n");
}

static void a_path_saves_in_its_extensions_format(void **state) {
    Run *run = *state;
    const LongText path = path_join(run->folders.data.chars, "out.txt");
    run_ok(run, TWO_PEOPLE, "f5\nsave ~/out.txt\n");
    assert_in_range(files_inspect(path.chars).size, 2, 4);
    assert_contains(run_ok(run, "play ~/out.txt", "moves\n"), "Moves: f5\n");
}

static void a_file_that_cannot_be_loaded_leaves_the_game_alone(void **state) {
    Run *run = *state;
    assert_contains(run_ok(run, TWO_PEOPLE, "f5\nload nothing\nload -\nd6\nmoves\n"), "Moves: f5 d6\n");
    assert_int_equal(run_count(buffer_text(&run->err), "Not loaded."), 2);
    run_refused(run, "play ~/nothing.ini", STATUS_BAD_INPUT, "nothing.ini");
    run_refused(run, "play --continue --size 6", STATUS_BAD_USAGE, "--continue");
    assert_contains(run_ok(run, AUTOSAVE, ""), "[\"f5\", \"d6\"]");
}

static void clocks_show_and_can_be_paused(void **state) {
    const char *out = run_ok(*state, TWO_PEOPLE " --clock 5", "pause\n\nf5\n");
    assert_contains(out, "Black   2   5:00\n");
    assert_contains(out, "Paused; press Enter to carry on> \nBlack to move, with ");
}

static void a_hint_gives_the_square_only_when_asked_again(void **state) {
    run_write_file(*state, "ending.obf", "---XOOOXXXOOOOOO X\n");
    assert_null(strstr(run_ok(*state, "play ~/ending.obf", "hint\n"), "a1"));
    assert_contains(run_ok(*state, "play ~/ending.obf", "hint\nhint\n"), "a1");
}

static void at_a_terminal_a_move_can_be_taken_back_before_the_reply(void **state) {
    Run *run = *state;
    run->keyboard.is_present = true;
    const char *out = run_ok(run, "play --white 1", "f5\nu\nd3\nq\n");
    assert_contains(out, "\"u\" takes your move back");
    assert_contains(out, "Taken back.");
    assert_contains(run_ok(run, AUTOSAVE, ""), "\"moves\": [\"d3\"]");
}

static void a_move_typed_before_the_reply_is_tried_after_it(void **state) {
    Run *run = *state;
    run->keyboard.is_present = true;
    const char *reply = strstr(run_ok(run, "play --white 1 --undo off", "f5\nd3\nq\n"), " plays ");
    assert_non_null(reply);
    assert_contains(reply, "Black to move> d3\n");
}

static void with_damaged_weights_the_computer_says_so_and_the_game_ends(void **state) {
    Run *run = *state;
    run->folders.shipped = run->folders.data;
    Error error;
    assert_true(files_make_folder(folders_asset(&run->folders, "weights").chars, &error));
    run_write_file(run, text_format("assets/weights/%s", network_file_name(0).chars).chars, "damaged");
    run_write_file(run, "board.ini", "[board]\nsize = 8\n");
    run_line(run, "play ~/board.ini", "f5\n");
    assert_int_equal(run->status, STATUS_BAD_INPUT);
    assert_contains(buffer_text(&run->err), "The computer cannot play.");
}

static void a_transcript_is_saved_only_if_it_can_be_opened_again(void **state) {
    Run *run = *state;
    assert_contains(run_ok(run, TWO_PEOPLE " --variant anti", "f5\nsave ~/named.txt\n"), "Saved in ");
    run_ok(run, "play --continue", "save ~/unnamed.txt\n");
    assert_contains(buffer_text(&run->err), "unnamed.txt: A transcript cannot hold the variant \"Anti\"");
}

static void a_pause_hides_a_timed_board_until_play_goes_on_or_ends(void **state) {
    Run *run = *state;
    run->keyboard.is_present = true;
    run->screen = (Terminal){.is_present = true, .can_redraw = true};
    const char *out = run_ok(run, TWO_PEOPLE " --clock 5", "pause\n\npause\n");
    assert_contains(out, "\033[?1049h\033[H\033[2JPaused; press Enter to carry on> \033[?1049lBlack to move");
    assert_int_equal(run_count(out, "\033[?1049h"), 2);
    assert_int_equal(run_count(out, "\033[?1049l"), 2);
    assert_null(strchr(run_ok(run, TWO_PEOPLE, "pause\n\n"), '\033'));
}

static void help_lists_the_orders_with_their_short_forms(void **state) {
    const char *help = run_ok(*state, TWO_PEOPLE, "?\n");
    assert_contains(help, "  u, undo [free]  take your move back");
    assert_contains(help, "  q, quit         leave");
    assert_null(strstr(help, "exit"));
}

static void an_order_that_cannot_be_obeyed_says_why(void **state) {
    Run *run = *state;
    const char *out = run_ok(run, TWO_PEOPLE, "redo\nmoves\nsave ~/none/game.txt\nresign\nresign\nhint\n");
    assert_contains(out, "There is nothing to redo.");
    assert_contains(out, "No move has been played yet.");
    assert_contains(buffer_text(&run->err), "Not saved. ");
    assert_contains(out, "The game is already over.");
    assert_contains(out, "A hint is for when it is your move.");
}

static void a_second_game_of_one_event_is_not_saved_over_the_first(void **state) {
    run_write_file(*state, "a.pgn", "[Event \"Open\"]\n1. F5 D6\n");
    run_write_file(*state, "b.pgn", "[Event \"Open\"]\n1. D3 C5\n");
    run_ok(*state, "play ~/a.pgn", "save\nc3\n");
    assert_contains(run_ok(*state, "play ~/b.pgn", "save\n"), "already exists");
    assert_contains(run_ok(*state, "show ~/saves/Open.ini --json", ""), "[\"f5\", \"d6\"]");
}

static void a_game_that_cannot_be_kept_goes_only_when_the_player_says_so(void **state) {
    run_write_file(*state, "saves", "in the way");
    const char *out = run_ok(*state, TWO_PEOPLE, "f5\nnew\nmoves\ndiscard\nquit\nd6\nquit\nquit\nc3\n");
    assert_int_equal(run_count(out, "Moves: f5\n"), 1);
    assert_contains(out, "nothing to discard");
    assert_contains(out, "Moves: f5 d6\n");
    assert_null(strstr(out, "--continue"));
    assert_contains(run_ok(*state, TWO_PEOPLE, "f5\nnew\ndiscard\nd3\n"), "Moves: d3\n");
    const Run *run = *state;
    const LongText lines = text_format_long("f5\nsave %s/mine.ini\nnew\nd3\n", run->folders.data.chars);
    assert_contains(run_ok(*state, TWO_PEOPLE, lines.chars), "Moves: d3\n");
}

static void a_second_copy_says_where_its_own_game_is(void **state) {
    const Run *run = *state;
    FileLock *first = NULL;
    run_ok(*state, TWO_PEOPLE, "f5\n");
    assert_int_equal(file_lock_try(path_join(run->folders.data.chars, "saves/.autosave.lock").chars, &first),
                     LOCK_TAKEN);
    const char *out = run_ok(*state, TWO_PEOPLE, "d3\n");
    assert_null(strstr(out, "--continue"));
    assert_contains(out, "/saves/Unfinished, Black against White.ini'\n");
    assert_contains(run_ok(*state, TWO_PEOPLE, "c4\nsave Ann's\n"), "/saves/Ann'\\''s.ini'\n");
    file_lock_destroy(first);
    assert_contains(run_ok(*state, "play '~/saves/Unfinished, Black against White.ini'", "moves\n"), "Moves: d3\n");
}

static void at_a_terminal_a_continued_games_clock_waits_for_the_player(void **state) {
    Run *run = *state;
    run->keyboard.is_present = true;
    assert_null(strstr(run_ok(run, TWO_PEOPLE " --clock 5", "f5\n"), "Paused"));
    assert_contains(run_ok(run, "play --continue", ""), "Paused");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(the_computer_replies_and_the_end_of_input_keeps_the_game),
        RUN_TEST(two_computers_play_to_the_end),
        RUN_TEST(a_square_may_be_typed_in_any_clear_way),
        RUN_TEST(a_mistake_gets_a_reason_and_the_choices),
        RUN_TEST(a_pass_is_announced),
        RUN_TEST(the_result_gives_the_count_and_the_reason),
        RUN_TEST(a_setup_that_would_end_the_game_needs_confirming),
        RUN_TEST(undo_follows_the_policy),
        RUN_TEST(a_game_is_saved_by_name_and_never_silently_over_another),
        RUN_TEST(a_path_saves_in_its_extensions_format),
        RUN_TEST(a_file_that_cannot_be_loaded_leaves_the_game_alone),
        RUN_TEST(clocks_show_and_can_be_paused),
        RUN_TEST(a_hint_gives_the_square_only_when_asked_again),
        RUN_TEST(at_a_terminal_a_move_can_be_taken_back_before_the_reply),
        RUN_TEST(a_move_typed_before_the_reply_is_tried_after_it),
        RUN_TEST(with_damaged_weights_the_computer_says_so_and_the_game_ends),
        RUN_TEST(a_transcript_is_saved_only_if_it_can_be_opened_again),
        RUN_TEST(a_pause_hides_a_timed_board_until_play_goes_on_or_ends),
        RUN_TEST(help_lists_the_orders_with_their_short_forms),
        RUN_TEST(an_order_that_cannot_be_obeyed_says_why),
        RUN_TEST(a_second_game_of_one_event_is_not_saved_over_the_first),
        RUN_TEST(a_game_that_cannot_be_kept_goes_only_when_the_player_says_so),
        RUN_TEST(a_second_copy_says_where_its_own_game_is),
        RUN_TEST(at_a_terminal_a_continued_games_clock_waits_for_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
