#include "base/files.h"
#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

#define SAMPLES OUTFLANK_SOURCE_DIR "/tests/fixtures/samples"
#define GGF "(;GM[Othello]BO[8 ---------------------------O*------*O--------------------------- *]"

static void tagged_formats_are_read_as_programs_write_them(void **state) {
    (void)state;
    static const Reading CASES[] = {
        {"PGN skips comments and variations", "[Event \"x\"]\n1. f5 {d6\n(c3} (1. e6 (e3) {)}) f6 $1 ; e6\n2. e6 *",
         "f5f6e6"},
        {"PGN may be on one line", "[Black \"A\"] [White \"B\"] 1. f5 d6 {\"]} 1/2-1/2", "f5d6"},
        {"PGN games need no moves", "[Event \"a\"]\n\n[Black \"b\"]\n[Event \"c\"]\n1. f5\n[Round \"2\"]\nd3",
         "|f5|d3"},
        {"PGN may start from a FEN", "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1. f4", "f4"},
        {"a bad PGN game leaves the others", "[Event \"a\"]\n1. f5 {open\n[Event \"b\"]\n1. f5 f6", "!|f5f6"},
        {"GGF skips komi bids", GGF "KB[d3]KW[c3]B[F5/1.0/2]W[d6//];)", "f5d6"},
        {"GGF may be in lower case and lack its board", "(;gm[othello] ty[6] b[e4] ;)", "e4"},
        {"a GGF game that is cut short leaves the next", "1 " GGF "B[f5]W[d\n1 " GGF "B[d3];)", "!|d3"},
        {"SGF may spell out its keys", "( ; GaMe[2] SiZe[6] ; Black[ed] )", "e4"},
        {"SGF has rectangles and oblong boards", "(;GM[2]SZ[5:4]AB[aa:ad]AW[ba:bd]AE[bd];B[cb])", "c2"},
        {"the first SGF move shows who begins", "(;GM[2];W[fd];B[fc])", "f4f3"},
        {"pa is a square on the widest SGF board", "(;GM[2]SZ[16]AB[na]AW[oa];B[pa])", "p1"},
        {"an SGF game that is cut short leaves the next", "(;GM[2];B[fe]\n(;FF[4]GM[2];B[dc])(;GM[1])", "!|d3|!"},
        {"the CSV column is found by name", "Games\n\n\"Game_Moves\";note\nf5d6;\"a;\nb\"\n;\n\"f5 f6\";c3",
         "f5d6|f5f6"},
        {"a CSV comment is no row", "id,game_moves\n# from the club, 2024\n1,f5", "f5"},
        {"a bad CSV row leaves the others", "id,game_moves\n1,f5a1\n2,17\nid,game_moves\n3,f5", "!|!|f5"},
    };
    games_check_readings(CASES, COUNT_OF(CASES));
}

static void a_message_names_the_line_and_the_cause(void **state) {
    (void)state;
    static const struct {
        const char *text, *message;
    } CASES[] = {
        {" \n", "test: there is no game here: it is empty"},
        {"[Event \"x\"]\n\n1. f5\nf5", "test:4: move 2, f5"},
        {"[Event \"x\"]\n[FEN \"8/8 b\"]", "test:2: the FEN tag"},
        {GGF "\nB[f5]B[d6];)", "test:2: move 2, d6, is illegal: it is White's turn"},
        {"(;GM[Othello]BO[8 -- *];)", "BO should hold 64 cells"},
        {"(;GM[Amazons]BO[8];)", "\"Amazons\", not of Othello"},
        {"(;FF[4]SZ[19];B[dd])", "is Go, not Othello"},
        {"(;GM[2]SZ[19])", "not SZ[19]"},
        {"(;GM[2];B[fe]AB[aa])", "AB changes the board after move 1"},
        {"(;GM[2];B[fe];B[])", "it is White's turn"},
        {"(;GM[2];B[fe] oops)", "found \"oops)\""},
        {"(;GM[2];B[fe]", "cut short"},
        {"(;GM[2]AB[ii])", "\"ii\", which is no square of this board"},
        {"(;GM[2]PL[red])", "PL should be B or W"},
        {"(;GM[Othello]TY[18];)", "squares each way, not 18"},
        {"id,game_moves\n", "holds no games"},
        {"[board]\nsize = 6", "this is a variant file"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(games_read_error(CASES[i].text).message, CASES[i].message);
    }
}

static void a_move_cannot_be_credited_to_the_side_that_must_pass(void **state) {
    (void)state;
    const char *text = GGF "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[e3];)";
    assert_contains(games_read_error(text).message, "move 9, e3, is illegal: it is White's turn");
}

static void ggf_states_anti_and_the_octagon(void **state) {
    (void)state;
    assert_int_equal(games_read("(;GM[Othello]TY[s8a];)", 0, NULL).game.record.variant.goal, GOAL_FEWEST);
    const Game plain = games_read("(;GM[Othello]TY[88];)", 0, NULL).game;
    const Game listed = games_read("(;GM[Othello]BO[88 ------ -------- ---------- ---------- ----O*---- ----*O---- "
                                   "---------- ---------- -------- ------ *];)",
                                   0, NULL)
                            .game;
    assert_int_equal(squares_count(plain.record.variant.squares), 88);
    assert_true(position_equals(&plain.position, &listed.position));
}

static void variations_past_the_limit_are_refused(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_append_text(&text, "(;GM[2]");
    for (int i = 1; i < 1000; i++) {
        buffer_append_text(&text, "(;");
    }
    const size_t deepest = text.length;
    buffer_append_text(&text, "B[fe])");
    assert_string_equal(games_summarise(text.bytes).chars, "f5");
    buffer_truncate(&text, deepest);
    buffer_append_text(&text, "(;B[fe])");
    assert_contains(games_read_error(text.bytes).message, "limit of 1000");
    buffer_release(&text);
}

static void a_line_past_the_limit_is_refused_unless_it_is_a_game_tree(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_print(&text, "f5\n%*s", (8 << 20) + 1, "");
    assert_contains(games_read_error(text.bytes).message, "test:2: the line is longer than the limit of 8 MiB");
    buffer_truncate(&text, 0);
    buffer_print(&text, "(;GM[2]C[%*s];B[fe])", 8 << 20, "");
    assert_string_equal(games_summarise(text.bytes).chars, "f5");
    buffer_release(&text);
}

static void wthor_names_come_from_the_files_beside_it(void **state) {
    (void)state;
    const Folders folders = fixture_create_folders();
    const LongText path = text_format_long("%s/year.WTB", folders.data.chars);
    Buffer games = {0};
    Buffer names = {0};
    Error error;
    assert_true(files_read(SAMPLES "/club.wtb", 1 << 20, &games, &error) &&
                files_read(SAMPLES "/WTHOR.JOU", 1 << 20, &names, &error));
    games.bytes[16 + 68 + 8] = 99; /* the second game's first move */
    games.bytes[16 + 5] = 1;       /* the first game's White, far beyond the names */
    assert_true(files_write(path.chars, games.bytes, games.length, &error));
    assert_true(
        files_write(text_format_long("%s/wth.jou", folders.data.chars).chars, names.bytes, names.length, &error));
    GameFile *file = game_file_create_from_path(path.chars, NULL, &error);
    assert_non_null(file);
    assert_string_equal(game_file_player(file, 0, SIDE_BLACK).chars, "Vauclère Anaïs");
    assert_string_equal(game_file_player(file, 0, SIDE_WHITE).chars, "");
    SavedGame saved;
    assert_true(game_file_read(file, 2, &saved, &error));
    assert_false(game_file_read(file, 1, &saved, &error));
    assert_contains(error.message, "year.WTB: move 1 has the code 99, which is no square (game 2)");
    assert_null(game_file_create_from_path(SAMPLES "/WTHOR.JOU", NULL, &error));
    assert_contains(error.message, "only names");
    games.bytes[12] = 10; /* the board's size */
    assert_null(game_file_create_from_bytes(games.bytes, games.length, "ten.wtb", NULL, &error));
    assert_contains(error.message, "other than 8x8 games");
    game_file_destroy(file);
    buffer_release(&games);
    buffer_release(&names);
    fixture_remove_folders(&folders);
}

static void a_name_that_sgf_wraps_is_one_line(void **state) {
    (void)state;
    assert_string_equal(games_read("(;GM[2]GN[Spring\ncup, sec\\\nond\tround])", 0, NULL).title.chars,
                        "Spring cup, second round");
}

static void a_fen_tag_needs_a_variant_of_its_size(void **state) {
    (void)state;
    static const char TEXT[] = "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w\"]";
    const Variant variant = variant_standard(6, 6);
    Error error;
    SavedGame saved;
    GameFile *file = game_file_create_from_bytes(TEXT, strlen(TEXT), "test", &variant, &error);
    assert_false(game_file_read(file, 0, &saved, &error));
    game_file_destroy(file);
    assert_contains(error.message, "test:1: the FEN tag shows an 8x8 board");
}

static void a_foreign_game_is_no_analysis_whatever_was_there_before(void **state) {
    (void)state;
    static const char TEXT[] = "(;GM[2];B[fe])";
    Error error;
    SavedGame saved = {.title = {"Old"}, .is_analysis = true};
    GameFile *file = game_file_create_from_bytes(TEXT, strlen(TEXT), "test", NULL, &error);
    assert_true(game_file_read(file, 0, &saved, &error));
    game_file_destroy(file);
    assert_false(saved.is_analysis);
    assert_string_equal(saved.title.chars, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tagged_formats_are_read_as_programs_write_them),
        cmocka_unit_test(a_message_names_the_line_and_the_cause),
        cmocka_unit_test(a_move_cannot_be_credited_to_the_side_that_must_pass),
        cmocka_unit_test(ggf_states_anti_and_the_octagon),
        cmocka_unit_test(variations_past_the_limit_are_refused),
        cmocka_unit_test(a_line_past_the_limit_is_refused_unless_it_is_a_game_tree),
        cmocka_unit_test(wthor_names_come_from_the_files_beside_it),
        cmocka_unit_test(a_name_that_sgf_wraps_is_one_line),
        cmocka_unit_test(a_fen_tag_needs_a_variant_of_its_size),
        cmocka_unit_test(a_foreign_game_is_no_analysis_whatever_was_there_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
