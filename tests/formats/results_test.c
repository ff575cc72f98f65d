/* What a record says besides its moves: the result, the details, and what a conversion leaves out. */
#include "formats/game_file.h"
#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

#define PGN(result) "[Result \"" result "\"]\n1. f5 d6"
#define PGN_ENDED(result, cause) "[Termination \"" cause "\"]\n" PGN(result)
#define GGF(result) "(;GM[Othello]RE[" result "]B[f5]W[d6];)"
#define SGF(result) "(;GM[2]RE[" result "];B[f5];W[d6])"
#define CSV(winner) "winner,game_moves\n" winner ",f5d6"

static ShortText summarise_outcome(const Game *game) {
    static const char *const CAUSES[ENDING_COUNT] = {"unfinished", "full",   "stuck", "time",
                                                     "resigned",   "stated", "draw"};
    const Outcome outcome = game_outcome(game);
    return outcome.has_winner
               ? text_format("%s %s %d", SIDE_NAMES[outcome.winner], CAUSES[outcome.ending], outcome.stated_lead)
               : text_short(CAUSES[outcome.ending]);
}

/* Each case is a record, its outcome, and the tags that are skipped. */
static void check_outcomes(const char *const cases[][3], size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Game game = games_read(cases[i][0], 0, NULL).game;
        const ShortText outcome = summarise_outcome(&game);
        if (!text_equals(outcome.chars, cases[i][1]) || !text_equals(game.skipped_tags.chars, cases[i][2])) {
            fail_msg("%s\ngives \"%s\", skipping \"%s\"", cases[i][0], outcome.chars, game.skipped_tags.chars);
        }
    }
}

static void an_unfinished_pgn_has_the_stated_result_and_no_invented_cause(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {PGN("1-0"), "black stated 0", ""},
        {PGN("0 - 1"), "white stated 0", ""},
        {PGN("1/2-1/2"), "draw", ""},
        {PGN("32-32"), "draw", ""},
        {PGN("34-30"), "black stated 4", ""},
        {PGN("10-20"), "white stated 44", ""},
        {PGN("0-64"), "white stated 64", ""},
        {PGN("*"), "unfinished", ""},
        {PGN("0-0"), "unfinished", ""},
        {PGN("3-3"), "unfinished", ""},
        {PGN("3-2"), "black stated 60", ""},
        {PGN("33-32"), "unfinished", "Result"},
        {PGN("1-"), "unfinished", "Result"},
        {PGN("1-0?"), "unfinished", "Result"},
        {PGN("*") " 0-1 {not 1-0}\n; nor 1-0\n", "white stated 0", ""},
        {PGN("1-0") " 0-1", "black stated 0", ""},
        {PGN("½-½"), "draw", ""},
        {PGN("1/2"), "draw", ""},
        {PGN("0.5-0.5"), "draw", ""},
        {PGN("Jigo"), "draw", ""},
        {PGN("D"), "draw", ""},
        {PGN("2-3"), "white stated 60", ""},
        {PGN("2-0"), "black stated 64", ""},
        {PGN("B+64"), "black stated 64", ""},
        {PGN("B+65"), "unfinished", "Result"},
        {PGN("+99999999999"), "unfinished", "Result"},
        {PGN("+"), "unfinished", "Result"},
        {PGN("*") " 1-0 % no\n# no", "black stated 0", ""},
        {PGN("*") " -2", "unfinished", ""},
        {PGN_ENDED("1-0", "lost on time"), "black time 0", ""},
        {PGN_ENDED("1-0", "ran out of time"), "black time 0", ""},
        {PGN_ENDED("1-0", "time out"), "black time 0", ""},
        {PGN_ENDED("1-0", "time-out"), "black time 0", ""},
        {PGN("*") " 2.", "unfinished", ""},
        {PGN_ENDED("1-0", "Timea won by Resignation"), "black resigned 0", ""},
        {PGN_ENDED("0-64", "time forfeit"), "white time 0", ""},
        {PGN_ENDED("0-1", "Time"), "white time 0", ""},
        {PGN_ENDED("1-0", "Normal"), "black stated 0", ""},
        {PGN_ENDED("1-0", "abandoned"), "black stated 0", "Termination"},
        {PGN_ENDED("*", "resigned"), "unfinished", "Termination"},
    };
    check_outcomes(CASES, COUNT_OF(CASES));
}

static void so_has_an_unfinished_game_in_the_other_formats(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {GGF("+64.000:r"), "black resigned 0", ""},
        {GGF("-2.00:t"), "white time 0", ""},
        {GGF("-12.000:s"), "white stated 12", ""},
        {GGF("2"), "black stated 2", ""},
        {GGF("-0.50"), "white stated 0", ""},
        {GGF("+2.50"), "black stated 0", ""},
        {GGF("+0.000"), "draw", ""},
        {GGF("+0.000:r"), "unfinished", "RE"},
        {GGF("-127."), "unfinished", "RE"},
        {GGF("?"), "unfinished", ""},
        {SGF("W+Resign"), "white resigned 0", ""},
        {SGF("B+T"), "black time 0", ""},
        {SGF("W+F"), "white stated 0", ""},
        {SGF("B+"), "black stated 0", ""},
        {SGF("W+16"), "white stated 16", ""},
        {SGF("W+1.5"), "white stated 0", ""},
        {SGF("0"), "draw", ""},
        {SGF("Draw"), "draw", ""},
        {SGF("Void"), "unfinished", ""},
        {"(;GM[2];B[f5];RE[B+R])", "black resigned 0", ""},
        {CSV("1"), "black stated 0", ""},
        {CSV("-1"), "white stated 0", ""},
        {CSV("White"), "white stated 0", ""},
        {CSV("0"), "draw", ""},
        {CSV(""), "unfinished", ""},
        {CSV("Ann"), "unfinished", "winner"},
        {"id;game_moves;rating\n1;f5d6;1", "unfinished", "id, rating"},
    };
    check_outcomes(CASES, COUNT_OF(CASES));
}

static void a_finished_board_overrules_the_stated_result(void **state) {
    (void)state;
    static const struct {
        const char *tags;
        int skipped;
    } CASES[] = {{"[Result \"64-0\"]", 0},
                 {"[Result \"*\"]", 0},
                 {"[Result \"0-1\"]", SKIPPED_RESULT},
                 {"[Result \"1/2-1/2\"]", SKIPPED_RESULT},
                 {"[Result \"1-0\"][Termination \"resigned\"]", SKIPPED_RESULT},
                 {"[Result \"1-0\"][Termination \"timeout\"]", SKIPPED_RESULT}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = games_read(text_format("%s\n" LINE_TO_A_WIPE_OUT, CASES[i].tags).chars, 0, NULL).game;
        assert_string_equal(summarise_outcome(&game).chars, "black stuck 0");
        assert_int_equal(game.skipped, CASES[i].skipped);
    }
}

static void a_wthor_game_has_its_score_and_year(void **state) {
    (void)state;
    static const struct {
        char black_discs;
        const char *outcome;
    } CASES[] = {{33, "black stated 2"}, {32, "draw"}, {0, "white stated 64"}, {65, "unfinished"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char bytes[16 + 68] = {20, [4] = 1, [10] = (char)0xB9, 7, 8, [22] = CASES[i].black_discs, 1, 56, 64};
        Error error;
        SavedGame saved = {0};
        GameFile *file = game_file_create_from_bytes(bytes, sizeof bytes, "test", NULL, &error);
        assert_true(file != NULL && game_file_read(file, 0, &saved, &error));
        game_file_destroy(file);
        assert_string_equal(summarise_outcome(&saved.game).chars, CASES[i].outcome);
        assert_string_equal(saved.game.details[DETAIL_DATE].chars, "1977");
    }
}

static void undo_takes_back_only_a_stated_result(void **state) {
    (void)state;
    static const char *const TEXTS[] = {SGF("B+4"), SGF("0"), SGF("W+T"), SGF("W+R")};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Game game = games_read(TEXTS[i], 0, NULL).game;
        assert_int_equal(game_play(&game, square_at(2, 2)), MOVE_GAME_OVER);
        assert_int_equal(game_undo(&game), UNDO_ALLOWED);
        assert_true(game.played == 2 && !game_is_over(&game) && game.stated_lead == 0);
    }
    Game unplayed = games_read("(;GM[2]RE[B+F])", 0, NULL).game;
    assert_int_equal(game_undo(&unplayed), UNDO_ALLOWED);
}

static void stated_results_are_written_as_each_format_spells_them(void **state) {
    (void)state;
    static const char *const CASES[][4] = {
        {SGF("W+T"), "\"0-1\"]\n[Termination \"time forfeit\"]", "RE[-64.000:t]", "RE[W+T]"},
        {SGF("B+4"), "\"34-30\"]\n\n", "RE[+4.000]", "RE[B+4]"},
        {SGF("W+4"), "\"30-34\"]\n\n", "RE[-4.000]", "RE[W+4]"},
        {SGF("B+3"), "\"1-0\"]\n\n", "RE[+3.000]", "RE[B+3]"},
        {SGF("W+"), "\"0-1\"]\n\n", "RE[-1.000]", "RE[W+]"},
        {SGF("0"), "\"1/2-1/2\"]\n\n", "RE[+0.000]", "RE[0]"},
        {SGF("?"), "\"*\"]\n\n", "RE[?]", "SZ[8]\n\nAB"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SavedGame saved = games_read(CASES[i][0], 0, NULL);
        for (GameFormat format = FORMAT_PGN; format <= FORMAT_SGF; format++) {
            Buffer text = {0};
            Error error;
            assert_true(game_file_export(&saved, format, NULL, &text, &error));
            assert_contains(text.bytes, CASES[i][1 + format - FORMAT_PGN]);
            buffer_release(&text);
        }
    }
}

static void pgn_comes_back_from_a_save_as_it_was(void **state) {
    (void)state;
    const char *pgn = "[Event \"Cup\"]\n[Site \"Oslo\"]\n[Date \"2024.03.??\"]\n[Round \"2.1\"]\n[Black \"Ann\"]\n"
                      "[White \"Bo\"]\n[Result \"30-34\"]\n\n1. f5 d6 30-34\n";
    Buffer save = {0};
    Buffer again = {0};
    Error error;
    SavedGame saved = games_read(pgn, 0, NULL);
    saved.title = text_short("A title of my own");
    save_file_format(&saved, &save);
    saved = games_read(save.bytes, 0, NULL);
    assert_true(game_file_export(&saved, FORMAT_PGN, NULL, &again, &error));
    assert_string_equal(again.bytes, pgn);
    buffer_release(&save);
    buffer_release(&again);
}

#define DETAILED "(;GM[2]EV[Cup]PC[Oslo]DT[2024]RO[2]PW[Bo];B[f5])"
#define SAVE(keys) "[outflank]\nformat = save\nversion = 2\n" keys "\n[moves]\nline1 = f5"

static void every_loss_is_named_and_nothing_else(void **state) {
    (void)state;
    static const struct {
        const char *text;
        GameFormat format;
        const char *losses;
    } CASES[] = {
        {DETAILED, FORMAT_SAVE, ""},
        {DETAILED, FORMAT_PGN, ""},
        {DETAILED, FORMAT_SGF, ""},
        {DETAILED, FORMAT_GGF, "The event is left out.\nThe round is left out.\n"},
        {DETAILED, FORMAT_TRANSCRIPT,
         "The players' names are left out.\nThe date is left out.\nThe event is left out.\nThe place is left out.\n"
         "The round is left out.\n"},
        {"(;GM[2]PB[Ann])", FORMAT_OBF, "The players' names are left out.\n"},
        {SGF("B+3"), FORMAT_PGN, "The winner's lead is left out, as no score gives it.\n"},
        {SGF("B+3"), FORMAT_GGF, ""},
        {SGF("B+4"), FORMAT_PGN, ""},
        {"f5", FORMAT_OBF, "The moves are left out: only the last position is written.\n"},
        {"(;GM[2]GN[Mine])", FORMAT_PGN, ""},
        {"(;GM[2]GN[Mine])", FORMAT_GGF, "The title is left out.\n"},
        {"(;GM[2]GN[Mine]EV[Cup])", FORMAT_PGN, "The title is left out.\n"},
        {"(;GM[2]GN[Mine]EV[Cup])", FORMAT_SGF, ""},
        {"(;GM[2]GN[Mine]EV[Cup])", FORMAT_SAVE, ""},
        {"(;GM[2]GN[Cup 2024]EV[Cup]DT[2024])", FORMAT_PGN, ""},
        {"(;GM[2];B[f5](;W[d6](;B[c3]))(;W[f6]))", FORMAT_SAVE, ""},
        {"(;GM[2];B[f5](;W[d6])(;W[f6]))", FORMAT_SGF, ""},
        {"(;GM[2];B[f5](;W[d6])(;W[f6]))", FORMAT_PGN, "The variations are left out.\n"},
        {"(;GM[2];B[f5](;W[d6])(;W[f6]))", FORMAT_LINK, "The variations are left out.\n"},
        {"(;GM[2];B[f5](;W[d6])(;W[a1]))", FORMAT_SAVE, "The variations are left out.\n"},
        {"(;GM[2];B[f5](;W[d6])(;W[f6];B[a1]))", FORMAT_SGF,
         "Some variations are left out, as they are illegal or too many.\n"},
        {"(;GM[2];B[f5](;W[d6]))(;GM[2])", FORMAT_SAVE, ""},
        {"(;GM[2]GC[Nice])", FORMAT_SGF, "The comments are left out.\n"},
        {"(;GM[2]C[]BR[?])", FORMAT_SGF, ""},
        {"(;GM[2]BR[3k]EV[A];B[f5]BL[9];W[d6]WL[9];B[c3]BL[8]EV[B])", FORMAT_SGF,
         "These tags are left out: BR, BL, WL, EV.\n"},
        {"(;GM[Othello]B[f5/1.5];)", FORMAT_GGF, "The evaluations of moves are left out.\n"},
        {"(;GM[Othello]B[f5//2];)", FORMAT_GGF, "The recorded times are left out.\n"},
        {"(;GM[Othello]DT[2024-02-11 09:30]B[f5//];)", FORMAT_GGF, "The recorded times are left out.\n"},
        {"(;GM[Othello]DT[noon: late]B[f5//];)", FORMAT_GGF, ""},
        {"[BlackElo \"9\"]\n[Elo \"9\"]\nf5", FORMAT_PGN, "These tags are left out: BlackElo, Elo.\n"},
        {"[Black \"A\"]\n; first\n[White \"B\"]\nf5", FORMAT_PGN, "The comments are left out.\n"},
        {"[Result \"0-1\"]\n" LINE_TO_A_WIPE_OUT, FORMAT_PGN,
         "The stated result is left out, as the finished board overrules it.\n"},
        {SAVE("; mine"), FORMAT_SAVE, "The comments are left out.\n"},
        {SAVE("[game]\nclock = 5\narcade_stage = 1\n[redo]\nline1 = d6\n[series]\nlength = 3\n[black]\nplayer = 1"),
         FORMAT_SAVE, ""},
        {SAVE("[game]\nclock = 5\n[redo]\nline1 = d6"), FORMAT_SGF,
         "The clocks are left out.\nThe moves that were taken back are left out.\n"},
        {SAVE("[game]\narcade_stage = 1\n[series]\nlength = 1\n[black]\nplayer = 1"), FORMAT_GGF,
         "The computer's level is left out.\nThe score of the series is left out.\nThe arcade stage is left out.\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SavedGame saved = games_read(CASES[i].text, 0, NULL);
        const LongText losses = game_file_describe_losses(&saved, CASES[i].format);
        if (!text_equals(losses.chars, CASES[i].losses)) {
            fail_msg("%s\nas format %d loses \"%s\"", CASES[i].text, CASES[i].format, losses.chars);
        }
    }
}

static void a_long_list_of_tags_is_cut_short(void **state) {
    (void)state;
    Buffer text = {0};
    for (int i = 100; i < 300; i++) {
        buffer_print(&text, "[T%d \"x\"]\n", i);
    }
    const Game game = games_read(text.bytes, 0, NULL).game;
    buffer_release(&text);
    assert_string_equal(strstr(game.skipped_tags.chars, "T120"), "T120, …");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unfinished_pgn_has_the_stated_result_and_no_invented_cause),
        cmocka_unit_test(so_has_an_unfinished_game_in_the_other_formats),
        cmocka_unit_test(a_finished_board_overrules_the_stated_result),
        cmocka_unit_test(a_wthor_game_has_its_score_and_year),
        cmocka_unit_test(undo_takes_back_only_a_stated_result),
        cmocka_unit_test(stated_results_are_written_as_each_format_spells_them),
        cmocka_unit_test(pgn_comes_back_from_a_save_as_it_was),
        cmocka_unit_test(every_loss_is_named_and_nothing_else),
        cmocka_unit_test(a_long_list_of_tags_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
