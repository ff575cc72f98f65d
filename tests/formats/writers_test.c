/* Each writer's whole output, and each refusal. */
#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

#define SAVE(keys, moves) "[outflank]\nformat = save\nversion = 2\n" keys "\n[moves]\nline1 = " moves
#define FULL                                                                                                           \
    SAVE("[game]\ntitle = T\nevent = E]\nplace = P\ndate = 2024-03\nround = 7\n[black]\nname = A\"\\\n[white]\nname "  \
         "= B;",                                                                                                       \
         "f5d6c3d3c5b3e3b4a3d2c4f4b5")
#define NO_TAGS "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[Black \"?\"]\n[White \"?\"]\n"
#define CORNERS "XO-----------------------------------------------------------OXO O"
#define SGF_HEAD "(;GM[2]FF[4]CA[UTF-8]AP[Outflank:" OUTFLANK_VERSION "]"

static void check_export(const char *text, GameFormat format, const char *expected) {
    const SavedGame saved = games_read(text, 0, NULL);
    Buffer written = {0};
    Error error;
    const bool is_written = game_file_export(&saved, format, NULL, &written, &error);
    assert_string_equal(is_written ? written.bytes : error.message, expected);
    buffer_release(&written);
}

static void each_format_is_written_letter_for_letter(void **state) {
    (void)state;
    check_export(FULL, FORMAT_TRANSCRIPT, "f5d6c3d3c5b3e3b4a3d2c4f4b5\n");
    check_export(
        FULL, FORMAT_PGN,
        "[Event \"E]\"]\n[Site \"P\"]\n[Date \"2024.03.??\"]\n[Round \"7\"]\n[Black \"A\\\"\\\\\"]\n[White \"B;\"]\n"
        "[Result \"*\"]\n\n1. f5 d6 2. c3 d3 3. c5 b3 4. e3 b4 5. a3 d2 6. c4 f4\n7. b5 *\n");
    check_export(
        FULL, FORMAT_GGF,
        "(;GM[Othello]PC[P]DT[2024-03]PB[A\"\\]PW[B%3B]RE[?]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- "
        "-------- -------- -------- *]B[F5]W[D6]B[C3]W[D3]B[C5]W[B3]B[E3]W[B4]B[A3]W[D2]B[C4]W[F4]B[B5];)\n");
    check_export(FULL, FORMAT_SGF,
                 SGF_HEAD "SZ[8]\nGN[T]EV[E\\]]PC[P]DT[2024-03]RO[7]PB[A\"\\\\]PW[B;]\nAB[ed][de]\nAW[dd][ee]\nPL[B]\n"
                          ";B[fe];W[df];B[cc];W[dc];B[ce];W[bc];B[ec];W[bd];B[ac];W[db];B[cd];W[fd]\n;B[be])\n");
    check_export(CORNERS, FORMAT_PGN,
                 NO_TAGS "[Result \"*\"]\n[SetUp \"1\"]\n[FEN \"5PpP/8/8/8/8/8/8/pP6 w - - 0 1\"]\n\n*\n");
    check_export(CORNERS, FORMAT_OBF, CORNERS ";\n");
    check_export(CORNERS, FORMAT_TRANSCRIPT, CORNERS "\n");
    check_export(CORNERS " c1", FORMAT_TRANSCRIPT, CORNERS " c1\n");
    check_export("#moves=", FORMAT_TRANSCRIPT, "---------------------------OX------XO--------------------------- X\n");
    check_export("#size=4&moves=b1", FORMAT_TRANSCRIPT, "-----OX--XO----- X b1\n");
    check_export("#size=4&moves=b1", FORMAT_OBF, "-X---XX--XO----- O;\n");
    check_export("#size=4&rules.first=white&rules.goal=fewest&moves=c1", FORMAT_GGF,
                 "(;GM[Othello]PC[Outflank]RE[?]TY[4a]BO[4 ---- -O*- -*O- ---- O]W[C1];)\n");
    check_export("#size=4x6&result=draw&moves=", FORMAT_SGF,
                 SGF_HEAD "SZ[4:6]\nRE[0]\nAB[cc][bd]\nAW[bc][cd]\nPL[B])\n");
    check_export("#size=4&result=white+wins&lead=1&moves=", FORMAT_SGF,
                 SGF_HEAD "SZ[4]\nRE[W+1]\nAB[cb][bc]\nAW[bb][cc]\nPL[B])\n");
    check_export("#result=white+wins&lead=2&moves=f5", FORMAT_PGN, NO_TAGS "[Result \"31-33\"]\n\n1. f5 31-33\n");
}

static void a_refusal_names_the_rule_and_the_formats_that_fit(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        GameFormat format;
        const char *name, *reason, *fitting;
    } CASES[] = {
        {"size=8x6", FORMAT_PGN, "PGN", "Its board is 8x6.", ".ini, .sgf, .link"},
        {"size=6x8", FORMAT_OBF, "OBF", "Its board is 6x8.", ".ini, .sgf, .link"},
        {"size=5", FORMAT_GGF, "GGF", "Its board is 5x5.", ".ini, .txt, .sgf, .link"},
        {"size=16", FORMAT_GGF, "GGF", "Its board is 16x16.", ".ini, .txt, .sgf, .link"},
        {"size=14", FORMAT_PGN, "PGN", "Its board is 14x14.", ".ini, .txt, .ggf, .sgf, .link"},
        {"size=10&board.row1=%23.........", FORMAT_SGF, "SGF", "Its board has squares missing.", ".ini, .txt, .link"},
        {"rules.opening=free", FORMAT_TRANSCRIPT, "A transcript", "Its players place the first four discs.",
         ".ini, .link"},
        {"rules.discs=split", FORMAT_SGF, "SGF", "Each of its players has a separate supply of discs.", ".ini, .link"},
        {"rules.goal=fewest", FORMAT_SGF, "SGF", "It is won with the fewest discs.", ".ini, .ggf, .link"},
        {"rules.empties=nobody", FORMAT_GGF, "GGF", "Its empty squares count for nobody.", ".ini, .link"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        check_export(text_format("#variant=V&%s&moves=", CASES[i].keys).chars, CASES[i].format,
                     text_format("%s cannot hold the variant \"V\". %s These formats can: %s", CASES[i].name,
                                 CASES[i].reason, CASES[i].fitting)
                         .chars);
    }
}

static void a_given_variant_cannot_make_up_for_what_a_board_does_not_show(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"#rules.opening=free&moves=d4e4d5", "Its players place the first four discs."},
        {"#rules.discs=split&start.black_in_hand=1&moves=", "Each of its players has a separate supply of discs."}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SavedGame saved = games_read(CASES[i][0], 0, NULL);
        Buffer written = {0};
        Error error;
        assert_false(game_file_export(&saved, FORMAT_OBF, &saved.game.record.variant, &written, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

static void a_save_wraps_its_moves_and_states_its_score(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {FULL, "\n[moves]\nline1 = f5 d6 c3 d3 c5 b3 e3 b4 a3 d2 c4 f4\nline2 = b5\n"},
        {SAVE("", "f5d6c3d3c5b3e3b4a3d2c4f4"), "\n[moves]\nline1 = f5 d6 c3 d3 c5 b3 e3 b4 a3 d2 c4 f4\n"},
        {SAVE("", ""), "\n[moves]\nline1 =\n"},
        {SAVE("[game]\nclock = 9\n[clocks]\nline1 = f5 8:01.5 d6 8:02 c3 0:00.001 d3 1:00, c5 0:59.99\nline2 = b3 7:00",
              "f5d6c3d3c5b3e3"),
         "\n[clocks]\nblack = 0:59.990\nwhite = 7:00.000\nline1 = f5 8:01.500, d6 8:02.000, c3 0:00.001, d3 1:00.000, "
         "c5 0:59.990\n"
         "line2 = b3 7:00.000\n\n[moves]\nline1 = f5 d6 c3 d3 c5 b3 e3\n"},
        {SAVE("[game]\nclock = 1+2\n[clocks]\nline1 = f5 0:30", "f5"),
         "\nblack = 0:32.000\nwhite = 1:00.000\nline1 = f5 0:30.000\n\n[moves]\nline1 = f5\n"},
        {SAVE("[game]\nclock = 1\ndealt_moves = 1\n[clocks]\nline1 = f5 0:30 d6 0:20 c3 0:10\n[redo]\nline1 = c3",
              "f5 d6"),
         "\nblack = 1:00.000\nwhite = 0:20.000\nline1 = f5 0:30.000, d6 0:20.000, c3 0:10.000\n\n[redo]\nline1 = "
         "c3\n\n[moves]\nline1 = f5 d6\n"},
        {SAVE("[game]\nclock = 1", ""), "\nwhite = 1:00.000\n\n[moves]\nline1 =\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SavedGame saved = games_read(CASES[i][0], 0, NULL);
        Buffer text = {0};
        save_file_format(&saved, &text);
        assert_string_equal(text.bytes + text.length - strlen(CASES[i][1]), CASES[i][1]);
        buffer_release(&text);
    }
    static const char *const RESULTS[][2] = {{LINE_TO_A_WIPE_OUT, "black wins 13-0"},
                                             {LINE_TO_A_CLOSE_FINISH, "white wins 36-28"},
                                             {"X--------------O X", "draw 1-1"},
                                             {"f5", "unfinished"}};
    for (size_t i = 0; i < COUNT_OF(RESULTS); i++) {
        const SavedGame saved = games_read(RESULTS[i][0], 0, NULL);
        Buffer text = {0};
        save_file_format(&saved, &text);
        assert_contains(text.bytes, text_format("\nresult = %s\n", RESULTS[i][1]).chars);
        buffer_release(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_is_written_letter_for_letter),
        cmocka_unit_test(a_refusal_names_the_rule_and_the_formats_that_fit),
        cmocka_unit_test(a_given_variant_cannot_make_up_for_what_a_board_does_not_show),
        cmocka_unit_test(a_save_wraps_its_moves_and_states_its_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
