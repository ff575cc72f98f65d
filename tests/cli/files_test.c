/* show, convert and solve. */
#include "cli/run.h"

#include "base/path.h"
#include "support/fixture.h"
#include "support/scratch.h"

/* On 4x4: Black is to move and has no move; White wins every square with c1. */
#define BLACK_MUST_PASS "OX-------------- X\n"

static void a_game_is_drawn_with_its_last_and_legal_moves(void **state) {
    assert_contains(run_ok(*state, "show - --variant mini", "c2 b2"), "    a b c d e f\n"
                                                                      " 1  . . . . . .    X Black   3\n"
                                                                      " 2  *(O)X . . .    O White   3\n"
                                                                      " 3  . * O X . .\n"
                                                                      " 4  . . X O * .\n"
                                                                      " 5  . . . * . .\n"
                                                                      " 6  . . . . . .\n"
                                                                      "\n"
                                                                      "Moves: c2 b2\n"
                                                                      "Black to move: a2 b3 e4 d5\n");
}

static void colour_is_only_for_a_terminal(void **state) {
    Run *run = *state;
    assert_null(strchr(run_ok(run, "show -", "f5"), '\033'));
    run->screen = (Terminal){.is_present = true, .can_redraw = true, .has_colour = true, .has_unicode = true};
    assert_contains(run_ok(run, "show -", "f5"), "\033[38;5;16m●");
    run->screen.has_colour = false;
    assert_null(strpbrk(run_ok(run, "show -", "f5"), "\033\xE2"));
}

static void a_pass_after_the_last_move_is_taken_but_not_listed(void **state) {
    const char *json = run_ok(*state, "show - --json", LINE_TO_A_PASS);
    assert_contains(json, "\"a1\", \"c1\"], ");
    assert_contains(json, "\"to_move\": \"white\", \"legal\": [\"e3\", \"f6\"], \"discs\": [8, 4], \"margin\": null");
    assert_contains(
        json,
        "\"black\": null, \"white\": null, \"date\": null, \"event\": null, \"opening\": \"Diagonal Opening\"}\n");
    assert_contains(run_ok(*state, "show - --json", LINE_TO_A_PASS " e3"), "\"c1\", \"pass\", \"e3\"], ");
}

static void a_finished_game_has_a_margin_and_no_mover(void **state) {
    assert_contains(run_ok(*state, "show - --json", LINE_TO_A_WIPE_OUT),
                    "\"to_move\": null, \"legal\": [], \"discs\": [13, 0], \"margin\": 64, \"ending\": \"no-moves\", "
                    "\"winner\": \"black\"");
    assert_contains(run_ok(*state, "show -", LINE_TO_A_WIPE_OUT), "Black wins, 13-0. Neither side can move.\n");
    assert_contains(run_ok(*state, "solve - --json --all-moves", LINE_TO_A_WIPE_OUT),
                    "\"move\": null, \"score\": -64,");
}

static void only_a_position_line_yields_a_pass(void **state) {
    assert_contains(run_ok(*state, "show - --json", BLACK_MUST_PASS), "\"to_move\": \"black\", \"legal\": [],");
    const char *json = run_ok(*state, "solve - --json --all-moves", BLACK_MUST_PASS);
    assert_contains(json, "\"move\": \"pass\", \"score\": -16,");
    assert_contains(json, "\"scores\": {}}");
    assert_contains(run_ok(*state, "show - --json", "f5\n" BLACK_MUST_PASS), "\"to_move\": \"black\", \"legal\": [],");
    assert_contains(run_ok(*state, "show - --json", "-----OX--XO----- X b1"), "\"board\": \"-X---XX--XO-----\"");
    run_write_file(*state, "v.ini", "[board]\nsize = 4\nrow1 = OX..\n[rules]\nopening = drawn\n");
    assert_contains(run_ok(*state, "solve --json --variant ~/v.ini", ""), "\"move\": \"c1\", \"score\": 16,");
}

static void a_bad_game_among_good_ones_is_a_warning(void **state) {
    Run *run = *state;
    run_write_file(run, "three.txt", "f5 d6\n\nf5 a1\n\nd3\n");
    assert_int_equal(run_count(run_ok(run, "show ~/three.txt --json", ""), "\n"), 2);
    assert_contains(buffer_text(&run->err), "warning: ");
    assert_contains(buffer_text(&run->err), "three.txt:3: ");
    assert_contains(run_ok(run, "show ~/three.txt --json --game 3", ""), "\"moves\": [\"d3\"]");
    run_refused(run, "show ~/three.txt --game 2", STATUS_BAD_INPUT, "a1");
    run_refused(run, "show ~/three.txt --game 4", STATUS_BAD_INPUT, "there is no game 4; it holds 3 games");
    run_write_file(run, "bad.txt", "f5 a1\n\nf5 a2\n");
    run_refused(run, "show ~/bad.txt", STATUS_BAD_INPUT, "none of its 2 games");
    run_refused(run, "show ~/missing.txt", STATUS_BAD_INPUT, "missing.txt");
}

static void a_save_carries_its_variant_through_a_conversion(void **state) {
    run_ok(*state, "convert - ~/game.ini --variant mini", "c2 b2");
    assert_contains(run_ok(*state, "show ~/game.ini --json", ""), "\"size\": \"6x6\", \"moves\": [\"c2\", \"b2\"]");
    run_refused(*state, "convert ~/game.ini ~/game.doc", STATUS_BAD_USAGE, "game.doc");
}

static LongText read_file(const Run *run, const char *name) {
    return scratch_read(path_join(run->folders.home.chars, name).chars);
}

static void a_conversion_replaces_other_contents_only_by_force(void **state) {
    Run *run = *state;
    static const char *const NAMES[] = {"old.txt", "old.ini", "old.pgn"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const ShortText line = text_format("convert ~/in.txt ~/%s", NAMES[i]);
        run_write_file(run, "in.txt", "f5 d6\n");
        run_write_file(run, NAMES[i], "d3c3\n");
        run_refused(run, line.chars, STATUS_BAD_INPUT, "other contents; choose another name, or give --force");
        assert_string_equal(read_file(run, NAMES[i]).chars, "d3c3\n");
        run_ok(run, text_format("%s --force", line.chars).chars, "");
        assert_contains(read_file(run, NAMES[i]).chars, "d6");
        run_ok(run, line.chars, "");
    }
    run_write_file(run, "newer.ini", "[outflank]\nformat = save\nversion = 99\n");
    run_refused(run, "convert ~/in.txt ~/newer.ini --force", STATUS_BAD_INPUT, "newer Outflank");
}

static void converting_one_game_never_replaces_its_collection(void **state) {
    Run *run = *state;
    run_write_file(run, "two.txt", "f5 d6\n\nd3\n");
    run_refused(run, "convert ~/two.txt ~/./two.txt", STATUS_BAD_INPUT, "--force");
    assert_string_equal(read_file(run, "two.txt").chars, "f5 d6\n\nd3\n");
    assert_contains(run_ok(run, "convert ~/two.txt -", ""), "d6");
    assert_contains(buffer_text(&run->err), "using game 1 of 2");
    run_ok(run, "convert ~/two.txt - --game 2", "");
    assert_string_equal(buffer_text(&run->err), "The file's other games are left out.\n");
}

static void a_conversion_says_what_it_leaves_out_and_nothing_else(void **state) {
    Run *run = *state;
    const char *sgf = "(;GM[2]DT[2024-03-09]RE[B+R];B[f5]C[Good])";
    assert_string_equal(run_ok(run, "convert - -", sgf), "f5\n");
    assert_string_equal(buffer_text(&run->err), "The result is left out, so the game will open as unfinished.\n"
                                                "The comments are left out.\nThe date is left out.\n");
    run_ok(run, "convert - - --to sgf", "f5 d6");
    assert_string_equal(buffer_text(&run->err), "");
    const char *save = "[outflank]\nformat = save\nversion = 1\n[white]\nplayer = 5\n[moves]\nline1 = f5\n";
    assert_contains(run_ok(run, "convert - - --to pgn", save), "[Black \"?\"]\n[White \"Vexa\"]");
    assert_null(strstr(run_ok(run, "convert - - --to ini", save), "Vexa"));
}

static void a_stated_result_is_shown_with_its_date_and_event(void **state) {
    const char *pgn =
        "[Event \"Cup\"]\n[Site \"Oslo\"]\n[Date \"2024.03.??\"]\n[Round \"2\"]\n[Result \"0-1\"]\n1. f5 d6";
    assert_contains(run_ok(*state, "show - --json", pgn),
                    "\"margin\": 0, \"ending\": \"stated\", \"winner\": \"white\", \"black\": null, \"white\": null, "
                    "\"date\": \"2024-03\", \"event\": \"Cup\", \"opening\": \"Perpendicular Opening\"}");
    assert_contains(run_ok(*state, "show - --json", pgn), "\"to_move\": \"black\", \"legal\": [\"c3\",");
    run_ok(*state, "convert - ~/won.ini", pgn);
    assert_contains(run_ok(*state, "show ~/won.ini --json", ""), "\"to_move\": null, \"legal\": [],");
    assert_contains(run_ok(*state, "show -", pgn), "Cup, Othello, Oslo, 2024-03\n\n");
    assert_contains(run_ok(*state, "show -", pgn), "White wins. The record stops early.\n");
    assert_contains(run_ok(*state, "show - --json", "(;GM[2]RE[0];B[f5])"), "\"ending\": \"stated\", \"winner\": null");
}

static void several_solutions_end_with_a_total(void **state) {
    const char *table = run_ok(*state, "solve - --all-moves", "---XOOOXXXOOOOOO X\n" BLACK_MUST_PASS);
    assert_contains(table, "    1        3  Black  a1  ");
    assert_contains(table, "    2       14  Black  pass    -16");
    assert_contains(table, "\ntotal ");
}

static void levels_are_listed_weakest_first(void **state) {
    const char *json = run_ok(*state, "levels --json", "");
    assert_int_equal(run_count(json, "\"rating\": "), LEVEL_COUNT);
    assert_ptr_equal(strstr(json, "{\"level\": 1, \"name\": \""), json);
}

static void a_transcript_leaves_out_only_the_rules_that_the_command_names(void **state) {
    Run *run = *state;
    run_ok(run, "convert - ~/anti.ini --variant anti", "f5 d6");
    run_refused(run, "convert ~/anti.ini ~/game.txt", STATUS_BAD_INPUT,
                "game.txt: A transcript cannot hold the variant \"Anti\". It is won with the fewest discs. "
                "These formats can: .ini, .ggf, .link");
    run_refused(run, "convert ~/anti.ini ~/game.txt --variant mini", STATUS_BAD_INPUT, "fewest");
    run_refused(run, "show ~/game.txt", STATUS_BAD_INPUT, "cannot open it");
    assert_string_equal(run_ok(run, "convert ~/anti.ini - --variant anti", ""), "f5d6\n");
    run_ok(run, "convert - ~/tiny.ini --variant tiny", "b1");
    assert_string_equal(run_ok(run, "convert ~/tiny.ini - --variant tiny", ""), "b1\n");
    run_ok(run, "convert - ~/mini.ini --variant mini", "c2");
    assert_string_equal(run_ok(run, "convert ~/mini.ini -", ""), "--------------OX----XO-------------- X c2\n");
    run_refused(run, "convert ~/mini.ini ~/game.pgn", STATUS_BAD_INPUT,
                "These formats can: .ini, .txt, .ggf, .sgf, .link");
}

static void a_picture_says_which_game_it_is_and_under_what_rules(void **state) {
    const char *out = run_ok(*state, "show -", "f5\n" BLACK_MUST_PASS);
    assert_contains(out, "Game 1 of 2: Othello\n");
    assert_contains(out, "Position 2 of 2: ");
    assert_contains(out, "Black has no move, and must pass.\n");
    assert_contains(run_ok(*state, "show - --variant anti", "f5"), "Fewest discs wins.");
    assert_contains(run_ok(*state, "show - --variant reversi32", "d4"), "Black   1  31 in hand");
}

static void a_conversion_can_report_what_it_wrote(void **state) {
    assert_contains(run_ok(*state, "convert - ~/game.sgf --game 2 --json", "f5\n\nd3\n"), "{\"game\": 2, \"file\": \"");
    assert_contains(run_ok(*state, "show ~/game.sgf", ""), "Moves: d3\n");
}

static void progress_shows_only_on_a_terminal_and_is_erased(void **state) {
    Run *run = *state;
    run_ok(run, "review - --level 1", "f5 d6");
    assert_string_equal(buffer_text(&run->err), "");
    run->screen = (Terminal){.is_present = true, .can_redraw = true};
    run_ok(run, "review - --level 1", "f5 d6");
    assert_contains(buffer_text(&run->err), " of 2 moves\033[K\r\033[K");
}

static void a_link_is_written_and_may_stand_for_a_file(void **state) {
    assert_contains(run_ok(*state, "convert - - --to link", "1. F5 D6 2. C3"), "#moves=f5d6c3\n");
    assert_string_equal(run_ok(*state, "convert https://example.org/#size=4&moves=b1 -", ""),
                        "-----OX--XO----- X b1\n");
    run_refused(*state, "show #moves=f5f5", STATUS_BAD_INPUT, "the link:1: move 2, f5, is illegal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(a_game_is_drawn_with_its_last_and_legal_moves),
        RUN_TEST(colour_is_only_for_a_terminal),
        RUN_TEST(a_pass_after_the_last_move_is_taken_but_not_listed),
        RUN_TEST(a_finished_game_has_a_margin_and_no_mover),
        RUN_TEST(only_a_position_line_yields_a_pass),
        RUN_TEST(a_bad_game_among_good_ones_is_a_warning),
        RUN_TEST(a_save_carries_its_variant_through_a_conversion),
        RUN_TEST(converting_one_game_never_replaces_its_collection),
        RUN_TEST(a_conversion_replaces_other_contents_only_by_force),
        RUN_TEST(a_conversion_says_what_it_leaves_out_and_nothing_else),
        RUN_TEST(a_stated_result_is_shown_with_its_date_and_event),
        RUN_TEST(several_solutions_end_with_a_total),
        RUN_TEST(levels_are_listed_weakest_first),
        RUN_TEST(a_transcript_leaves_out_only_the_rules_that_the_command_names),
        RUN_TEST(a_picture_says_which_game_it_is_and_under_what_rules),
        RUN_TEST(a_conversion_can_report_what_it_wrote),
        RUN_TEST(progress_shows_only_on_a_terminal_and_is_erased),
        RUN_TEST(a_link_is_written_and_may_stand_for_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
