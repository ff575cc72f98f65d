#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

#define START "---------------------------OX------XO---------------------------"

#define AFTER_F5 "........\n........\n........\n...OX...\n...XXX..\n........\n........\n........\n"

static void transcripts_are_read_as_people_write_them(void **state) {
    (void)state;
    static const Reading CASES[] = {
        {"numbers, case and commas mean nothing", "1.F5 d6, 2. C3", "f5d6c3"},
        {"dashes and semicolons separate", "f5-d6;c3; d3", "f5d6c3d3"},
        {"quotes and no-break spaces are skipped",
         "\"f5\xC2\xA0"
         "d6\"",
         "f5d6"},
        {"a closing score is skipped", "f5d6c3 33–31\n\nf5d6 (1-0)\n\nf5f6 B+4", "f5d6c3|f5d6|f5f6"},
        {"comments are skipped", "f5 d6 ; c4 next\n# f5 f6\nc3 {or c4} d3 // e6\n% e6", "f5d6c3d3"},
        {"a title may name squares", "B2 and f5 d6\n--------------------\nf5d6", "f5d6"},
        {"a legal line continues the game", "f5\nd6\nRound two\nc3 d3", "f5d6c3d3"},
        {"a blank line ends a game", "f5d6\n\nc4e3", "f5d6|c4e3"},
        {"a line that is not legal there is a new game", "f5d6\nf5f6\ne6f4", "f5d6|f5f6e6f4"},
        {"a bad game leaves the others", "f5d6\nf5a1\nf5f6\nf5 d6 zz\nf5f4", "f5d6|!|f5f6|!|f5f4"},
        {"a bad first move does not spoil the game above", "f5d6\na1b2\nf5f6", "f5d6|!|f5f6"},
        {"a slip in a long game spoils all of it", "1. f5 d6\n2. c3 a8\n3. c4 f4\n1. f5 f6", "!|f5f6"},
        {"a pass is filled in", LINE_TO_A_PASS " e3", "d3c3b3b2f5a3a1c1e3"},
        {"passes may pad a finished game", LINE_TO_A_WIPE_OUT " pass PA ----", "e6f4e3f6g5d6e7f5c5"},
        {"moves may follow a position", START " O f4f3", "f4f3"},
        {"nothing after a position's semicolon counts", START " X; f5:+0; d6\n" START "O", "|"},
        {"the side may stand on the next line", START "\nWhite to move\nf4", "f4"},
        {"rows may stand apart", "---- -OX- -XO- ---- b\nb1", "b1"},
        {"a slip in a position leaves the others", "-" START " X\n" START "\n" START " X", "!|!|"},
    };
    games_check_readings(CASES, COUNT_OF(CASES));
}

static void a_position_line_takes_its_board_from_the_variant(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("#.... ..... ..... .....");
    variant.supply = SUPPLY_SPLIT;
    const Game game = games_read("#-----OX---XO------- O", 0, &variant).game;
    assert_int_equal(game.record.variant.width, 5);
    assert_int_equal(game.position.in_hand[SIDE_WHITE], 8);
    assert_int_equal(game.position.in_hand[SIDE_BLACK], 7);
    Error error;
    SavedGame saved;
    GameFile *file = game_file_create_from_bytes("X-----OX---XO------- O", 22, "test", &variant, &error);
    assert_false(game_file_read(file, 0, &saved, &error));
    game_file_destroy(file);
    assert_contains(error.message, "a disc on a1");
}

static void a_position_keeps_a_pass_that_is_due_in_it(void **state) {
    (void)state;
    const Game game = games_read("XO-------------- O", 0, NULL).game;
    assert_int_equal(game.record.start.to_move, SIDE_WHITE);
    assert_int_equal(game.position.to_move, SIDE_BLACK);
}

static void a_message_names_the_line_and_the_cause(void **state) {
    (void)state;
    static const struct {
        const char *text, *message;
    } CASES[] = {
        {"Lentil soup", "test: there is no game or position here"},
        {"Title\n1. f5 d6\n2. c3 a8", "test:3: move 4, a8, is illegal: it outflanks no disc"},
        {"f5 d6 f5", "move 3, f5, is illegal: that square is taken"},
        {"f5 d6 j10", "move 3, j10, is illegal: the board has no such square"},
        {"f5 pass d6", "a pass at move 2 is illegal: White can play f4"},
        {"f5 d6 c33", "move 3 should be a square such as f5, not \"c33\""},
        {LINE_TO_A_WIPE_OUT " a1", "move 10, a1, is illegal: the game is over"},
        {"f5d6\nf5a1", "test:2: move 2, a1, is illegal: it outflanks no disc (game 2)"},
        {"\n-" START " X", "test:2: the position has 65 cells"},
        {START, "needs the side to move"},
        {"-----OX--XO--?-- X", "cell 14"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(games_read_error(CASES[i].text).message, CASES[i].message);
    }
}

static const char *const ONE_GAME_AMONG_TEXT[] = {
    "Table B2: f5d6c3d3c4",
    "Table C4\nf5 d6 c3 d3 c4",
    "Game 3 (C4 cup) f5d6c3d3c4",
    "Tiger (f5d6c3d3c4)",
    "(f5d6c3d3c4)",
    "# f5d6c3d3c4",
    "Game #12: f5d6c3d3c4",
    "[game](https://x.org/a1/?id=b2c3&m=f5%2Cd6%2Cc3%20d3+c4&x=e6#h8)",
    "https://x.org/#f5d6c3d3c4",
    "See https://x.org/g/F5D6C3D3C4/7. Nice!",
    "Moves: f5d6c3d3c4\nhttps://x.org/?k=f5d6c3d3c4",
    "https://x.org/?k=f5d6c3d3c4\n\nMoves: f5d6c3d3c4",
    "[\"f5\",\"d6\",\"c3\",\"d3\",\"c4\"]",
    "{\"id\":\"a1b2c3\",\"moves\":\"f5d6c3d3c4\",\"table\":\"B2\",\"last_move\":\"c4\"}",
    "{\"game_moves\":\"f5d6c3d3c4\",\"x\":1}",
    "| # | Black | White |\n|---|---|---|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |\n| 3 | c4 | |",
    "```text\nf5d6c3d3c4\n```",
    "> **f5 d6** c3 _d3_ c4",
    "- f5\n- d6\n- c3\n- d3\n- c4",
    "* f5 d6\n* c3 d3\n* c4",
    "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
    "1. Black f5\n2. White d6\n3. Black c3\n4. White d3\n5. Black c4",
    "Bf5 Wd6 Bc3 Wd3 Bc4",
    "●f5 ○d6 ●c3 ○d3 ●c4",
    "1手目 黒F5\n2手目 白D6\n3手目 黒C3\n4手目 白D3\n5手目 黒C4",
    "①f5②d6③c3④d3⑤c4",
    "棋譜：ｆ５ｄ６ｃ３ｄ３ｃ４（虎定石）",
    "虎定石 F5D6C3D3C4です",
    "f5 → d6 → c3 -> d3 --> c4",
    "Black opened with f5, White answered d6, then came c3 and d3, and finally c4.",
    "Ann plays f5\nBob plays d6\nAnn plays c3\nBob plays d3\nAnn plays c4",
    "1. f5 (Ann) 0:03\n2. d6 (Bob) 0:12\n3. c3 +2\n4. d3 -1.5\n5. c4!",
    "1. f5 good\n2. d6 the usual\n3. c3 better was c5\n4. d3\n5. c4 Tiger",
    "1. f5 d6   3. c4\n2. c3 d3",
    "1 f5  4 d3\n2 d6  5 c4\n3 c3",
    "5. c4\n4. d3\n3. c3\n2. d6\n1. f5",
    "f5\n\nd6\n\nc3\n\nd3\n\nc4",
    "1. f5 d6\n\n2. c3 d3\n\n3. c4",
    "Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3\nMove 5: c4",
    "2024-03-02T18:05:11Z f5d6c3d3c4",
    "f5d6c3d3c4 2024/03/02 10:30pm",
    "f5d6c3d3c4 -- Tiger",
    "f5d6c3d3c4 played at table B2",
    "f5d6c3d3c4\nBest move: f4",
    "<h1>Game</h1><p>f5&nbsp;d6 c3 d3 c4</p>",
    "1.f5 1...d6 2.c3 2...d3 3.c4",
    "(1) f5 (2) d6 (3) c3 (4) d3 (5) c4",
    "1:f5 2:d6 3:c3 4:d3 5:c4",
    "1.f5d6 2.c3d3 3.c4",
    "f5-d6-c3-d3-c4",
    "f5_d6_c3_d3_c4",
    "f5/d6/c3/d3/c4",
    "F-5 D-6 C-3 D-3 C-4",
    "Alice (Black) vs Bob (White) f5d6c3d3c4",
    "Opening f5 d6\nf5d6c3d3c4",
    "A4 paper notes\nf5d6c3d3c4\nSent from my Galaxy A12",
    "f5d6c3d3c4 is a nice opening",
    "f5d6c3d3c4 by Al",
    "f5d6c3d3c4 Tiger opening, 5 moves",
    "Ann,Bob,2024,f5d6c3d3c4,33-31",
    "Ann;Bob;f5d6c3d3c4",
    "Round 2, B2 v C3\nf5d6c3d3c4",
    "Moves:\nf5 d6 c3\nd3 c4\n\nResult: 33-31",
    "[12:01] <ann> f5d6c3d3c4",
    "1. f5 d6\n{a long\ncomment on a1}\n2. c3 d3 3. c4",
    "1. F5 - D6\n2. C3 - D3\n3. C4",
    "1 - f5\n2 - d6\n3 - c3\n4 - d3\n5 - c4",
    "1-f5 2-d6 3-c3 4-d3 5-c4",
    "f5 d6 c3 d3 c4 A fine game",
    "B2: f5d6c3d3c4",
    "Game B2 f5d6c3d3c4",
};

static void moves_are_found_among_other_text(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(ONE_GAME_AMONG_TEXT); i++) {
        games_check_readings(&(Reading){ONE_GAME_AMONG_TEXT[i], ONE_GAME_AMONG_TEXT[i], "f5d6c3d3c4"}, 1);
    }
}

static void a_list_keeps_every_game_apart(void **state) {
    (void)state;
    static const Reading CASES[] = {
        {"a slip in the first move is no title", "f5d6c3\nz5f6e6\nf5f4", "f5d6c3|!|f5f4"},
        {"nor is one in the second", "f5d6c3\nf5 ff6 e6\nf5f4", "f5d6c3|!|f5f4"},
        {"nor one in a named game", "Tiger: f5d6c3\nCow: f5f9e6\nf5f4", "f5d6c3|!|f5f4"},
        {"a name starts a new game", "One: f5d6\nTwo: c4e3", "f5d6|c4e3"},
        {"numbers may count games", "1. f5d6c3\n2. f5f6e6\n3. f5f4", "f5d6c3|f5f6e6|f5f4"},
        {"numbers start again", "1. f5 d6\n2. c3\n\n1. f5 f6\n2. e6", "f5d6c3|f5f6e6"},
        {"a title's square is no move, even if legal", "f5d6\nTable C3\nf5f6", "f5d6|f5f6"},
        {"a last move may have a remark", "f5d6\nc3 as usual\nf5f6", "f5d6c3|f5f6"},
        {"games may start mirrored", "d6e6f4\n\nc5c6", "d6e6f4|c5c6"},
        {"Edax puts moves after a semicolon", START " X;F5D6\n" START " X;F5", "f5d6|f5"},
        {"a comment there is no move", START " X; f5 is best\n" START " X; F5 +0; D3 +0", "|"},
        {"a position may have a label", "Position: " START " O f4", "f4"},
        {"a position may be in a link", "https://x.org/?board=" START "&turn=white&moves=f4", "f4"},
        {"a diagram of the game is part of it", "f5\n\n" AFTER_F5 "\nd6", "f5d6"},
        {"moves may go on from a diagram", AFTER_F5 "1. d6 c3", "d6c3"},
        {"moves may lead through a diagram", AFTER_F5 "Moves: f5 d6", "f5d6"},
        {"a table of figures is no board", "1 2 4 3\n4 4 1 2\n9 8 7 5\n3 3 2 2\nf5d6", "f5d6"},
    };
    games_check_readings(CASES, COUNT_OF(CASES));
}

static void nothing_like_a_move_vanishes(void **state) {
    (void)state;
    static const struct {
        const char *text, *message;
    } CASES[] = {
        {"1. f5 d6\n2. c3 d3\n3. c4 f44", "test:3: move 6 should be a square such as f5, not \"f44\""},
        {"f5d6c3d3c4f44f6", "test:1: move 6 should be a square such as f5, not \"f44f6\""},
        {"f5a1c3d3c4f44", "test:1: move 2, a1, is illegal"},
        {"f5 d6xx", "move 2 should be a square such as f5, not \"d6xx\""},
        {"f6d6c3d3", "move 1, f6, is illegal"},
        {"d6", "move 1, d6, is illegal"},
        {"d6e6a1", "move 3, a1, is illegal"},
        {"f5 dd c3 d3", "test:1: move 2"},
        {"f5 d6 c3\na1", "test:2: move 4, a1, is illegal"},
        {"f5 d6 c3 d", "not \"d\""},
        {"f5;d6;c33", "not \"c33\""},
        {"f5 d6 с3", "not \"с3\""},
        {"1. f5 d6\n\n2. c3 d3\n\n3. 4c", "test:5: move 5"},
        {"黒f5 黒d6", "it is White's turn"},
        {"f5d6c3 maybe d3", "ambiguous whether d3 is a move"},
        {AFTER_F5, "the side to move is ambiguous"},
        {AFTER_F5 "Moves: e4 f5", "move 1, e4"},
        {AFTER_F5 "Moves: f5 a1", "test:9: move 2, a1"},
        {".....\n.OX..\n.XO.\n.....\n.....\nX", "test:3: row 3 of the board should have 5 squares, but 4"},
        {"....\n.OX..\n.XO.\n....\nX", "test:2: row 2"},
        {".....\n.OX..\n.XO..\n.....\nX", "4 rows of 5 squares"},
        {"2 ....\n3 .OX.\n4 .XO.\n5 ....\nX", "lacks its row 1"},
        {". 1 . .\n1 O X .\n. X O .\n. . . .", "both b1 and a2 have the number 1"},
        {". 1 4 .\n. O X .\n. X O .\n. . . .", "no square has the number 2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(games_read_error(CASES[i].text).message, CASES[i].message);
    }
}

static void words_after_the_moves_give_the_result(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Ending ending;
        Side winner;
    } CASES[] = {
        {"f5d6c3 White resigns", ENDING_RESIGNATION, SIDE_BLACK},
        {"f5d6c3\n\nBlack lost on time.", ENDING_TIME, SIDE_WHITE},
        {"f5d6c3 (White wins by resignation)", ENDING_RESIGNATION, SIDE_WHITE},
        {"f5d6 resigns", ENDING_RESIGNATION, SIDE_WHITE},
        {"f5d6c3 B+T", ENDING_TIME, SIDE_BLACK},
        {"Result: Black resigned\nf5d6c3", ENDING_RESIGNATION, SIDE_WHITE},
        {"f5d6c3\nWhite wins. Black resigned.", ENDING_RESIGNATION, SIDE_WHITE},
        {"f5d6c3\nWhite wins.", ENDING_STATED_WIN, SIDE_WHITE},
        {"f5d6c3\nWhite wins often from here", ENDING_NONE, SIDE_BLACK},
        {"1. f5 d6 {White resigns?}\n2. c3", ENDING_NONE, SIDE_BLACK},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = games_read(CASES[i].text, 0, NULL).game;
        const Outcome outcome = game_outcome(&game);
        if (outcome.ending != CASES[i].ending || (outcome.has_winner && outcome.winner != CASES[i].winner)) {
            fail_msg("the wrong result: %s", CASES[i].text);
        }
    }
}

static void what_is_skipped_is_noted(void **state) {
    (void)state;
    assert_int_equal(games_read("Title\n1. f5 d6", 0, NULL).game.skipped, 0);
    assert_int_equal(games_read("f5 d6 maybe a1", 0, NULL).game.skipped, SKIPPED_COMMENTS);
    assert_int_equal(games_read("f5 d6\nI like a1", 0, NULL).game.skipped, SKIPPED_COMMENTS);
    assert_int_equal(games_read("f5 d6\nBlack to move: c3 c4", 0, NULL).game.skipped, 0);
    assert_int_equal(games_read(START " X; f5 is best", 0, NULL).game.skipped, SKIPPED_COMMENTS);
    assert_int_equal(games_read(START " X; f5", 0, NULL).game.skipped, SKIPPED_COMMENTS);
    assert_int_equal(games_read(START " X; f5 d6", 0, NULL).game.played, 2);
    assert_int_equal(games_read(START " X;f5d6 +2", 0, NULL).game.played, 2);
    assert_int_equal(games_read(START " X;f5d6:+2", 0, NULL).game.played, 0);
    assert_int_equal(games_read("[A \"\"]\nf5 (x) ;\nd6", 0, NULL).game.skipped, SKIPPED_COMMENTS);
    assert_int_equal(games_read("[A \"\"]\nf5 (or f6) d6 #", 0, NULL).game.skipped, SKIPPED_VARIATIONS);
    assert_int_equal(games_read("f5 {usual} d6", 0, NULL).game.skipped, SKIPPED_COMMENTS);
    assert_int_equal(games_read("f5 d6 (f6 e6) c3", 0, NULL).game.skipped, SKIPPED_VARIATIONS);
    assert_int_equal(games_read("f5 d6 c3, better was c5", 0, NULL).game.skipped, SKIPPED_VARIATIONS);
    assert_int_equal(games_read(START " X; F5:+0;", 0, NULL).game.skipped, SKIPPED_EVALUATIONS);
}

static void each_diagram_takes_its_own_caption(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"White to move\n" AFTER_F5 "Black to move\n" AFTER_F5,
                                        AFTER_F5 "White to move\n\n" AFTER_F5 "Black to move"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_int_equal(games_read(TEXTS[i], 0, NULL).game.position.to_move, SIDE_WHITE);
        assert_int_equal(games_read(TEXTS[i], 1, NULL).game.position.to_move, SIDE_BLACK);
    }
}

static void a_diagram_may_leave_only_one_side_to_move(void **state) {
    (void)state;
    assert_int_equal(games_read("OX..\n....\n....\n....", 0, NULL).game.record.start.to_move, SIDE_WHITE);
    assert_int_equal(games_read("..*.\n.OX*\n*XO.\n.*..", 0, NULL).game.record.start.to_move, SIDE_WHITE);
}

static const char *const DIVIDED_GAMES[][2] = {
    {"f5\nf6\n\ne6f4", "f5f6|e6f4"},
    {"f5\n\nf6\n\ne6 f4", "f5f6e6f4"},
    {"f5f6\ne6f4", "f5f6e6f4"},
    {"f5f6\nMoves: e6f4", "f5f6|e6f4"},
    {"f5f6\nMoves: e6 f4", "f5f6e6f4"},
    {"1. f5f6\n2. e6f4", "f5f6e6f4"},
    {"1. f5 f6\n2. e6 f4", "f5f6e6f4"},
    {"1. f5 d6\n2. f5 f6", "f5d6|f5f6"},
    {"1. f5 f6\n\n2. e6 f4 e3", "f5f6|e6f4e3"},
    {"1. f5 f6\n\n2. e6 f4 Heath a1", "f5f6e6f4"},
    {"8. f5\n\n9. d6\n\n8. d3", "f5d6|d3"},
    {"999. f5\n\n0. d3", "!"},
    {"f5 d6\nc3 d3\na1 b1", "!"},
    {"f5 d6\nc3 a1", "!"},
    {"f5 d6\n\nc3a1", "f5d6|!"},
    {"f5 d6\nc3 d3\n\na1 b1", "f5d6c3d3|!"},
    {"f5 a1\nc3 d3", "!"},
    {"f5 a1\n\nc3 d3", "!|!"},
    {"f5 a1\nd3 c3", "!|d3c3"},
    {LINE_TO_A_WIPE_OUT "\na1", "!"},
    {"e6 f4 e3 f6\ng5 d6 e7 f5 c5\na1 b1", "e6f4e3f6g5d6e7f5c5|!"},
    {"Tiger f5 d6 c3\nf5 d6 c3 d3", "f5d6c3d3"},
    {"Tiger f5 d6 c3 d3\nf5 d6 c3 d3 c4", "f5d6c3d3|f5d6c3d3c4"},
    {"Tiger f5 d6 c3\nf5 d6", "f5d6c3|f5d6"},
    {"Tiger f5 d6\nf5 f6", "f5d6|f5f6"},
    {"Tiger f5 d6\n\n\nf5 d6 c3", "f5d6c3"},
    {"Tiger f5 d6\n\n\n\nf5 d6 c3", "f5d6|f5d6c3"},
    {"Tiger f5 d6\nCow f5 d6 c5", "f5d6|f5d6c5"},
    {"Moves: f5 d6 Tiger\nf5 d6 c3", "f5d6|f5d6c3"},
    {"1. f5 d6 Tiger\nf5 d6 c3", "f5d6|f5d6c3"},
    {"f5 d6\nc3 d3\na1 oops\nf5 f6", "!|f5f6"},
    {"f5 d6\na1 oops\nf5 f6", "f5d6|f5f6"},
    {"f5 d6\na1 White resigns\nf5 f6", "!|f5f6"},
    {"f5 d6\n\nc3 group\nf5 f6", "f5d6|f5f6"},
    {"You should try f5 d6 c3", "f5d6c3"},
    {"You should try f5 d6\n\nd3", "d3"},
    {"You should try f5 d6 a1\n\nd3", "d3"},
    {"You should try f5d6", "f5d6"},
    {"Ann a1 a2 a3 a4\n\nd3", "d3"},
    {"Ann a1 a2 a3 a4 a5\n\nd3", "!|d3"},
    {"Ann c3 a2\n\nd3", "!|d3"},
    {"Ann a2 c3\n\nd3", "!|d3"},
    {"a1 a2 Ann\n\nd3", "!|d3"},
    {"Ann f5\nBob a1\n\nd3", "d3"},
    {"Moves: a1 oops\n\nd3", "!|d3"},
    {"1. a1 oops\n\nd3", "!|d3"},
    {"a1 oops\n\nd3", "d3"},
    {"Ann f5\nBob d6", "f5d6"},
    {"f5d6\nhttps://x.org/f5f6", "f5d6|f5f6"},
    {"f5d6\nf5d6", "f5d6|f5d6"},
    {"f5\nhttps://x.org/f5", "f5"},
    {AFTER_F5 "O\n\nc4 e3", "|c4e3"},
    {AFTER_F5 "O\nTiger: c4 e3", "|c4e3"},
    {"d3\n" AFTER_F5 "O", "d3|"},
    {"b1\n. 1 . .\n. O X .\n. X O .\n. . . .\na1", "!|b1|!"},
};

static void each_sign_decides_where_a_game_ends(void **state) {
    (void)state;
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(DIVIDED_GAMES); i++) {
        if (!text_equals(games_summarise(DIVIDED_GAMES[i][0]).chars, DIVIDED_GAMES[i][1])) {
            print_error("%s\ngives %s\n", DIVIDED_GAMES[i][0], games_summarise(DIVIDED_GAMES[i][0]).chars);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static void a_result_goes_with_the_game_that_it_is_nearest(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Ending first, second;
    } CASES[] = {
        {"f5d6\nWhite resigns\nf5f6", ENDING_RESIGNATION, ENDING_NONE},
        {"f5d6\n\nWhite resigns\nf5f6", ENDING_NONE, ENDING_RESIGNATION},
        {"f5d6\nGame 2, White resigns\nf5f6", ENDING_NONE, ENDING_RESIGNATION},
        {"f5d6\n\nWhite resigns\n\nf5f6", ENDING_RESIGNATION, ENDING_NONE},
        {"f5d6\nWhite resigns\nBlack wins\n\nf5f6\nBlack wins\nW+T", ENDING_RESIGNATION, ENDING_TIME},
        {"White resigns\nf5d6\n\nf5f6", ENDING_RESIGNATION, ENDING_NONE},
        {"f5d6 White resigns\nc3\nf5f6", ENDING_NONE, ENDING_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(games_read(CASES[i].text, 0, NULL).game.forfeit, CASES[i].first);
        assert_int_equal(games_read(CASES[i].text, 1, NULL).game.forfeit, CASES[i].second);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transcripts_are_read_as_people_write_them),
        cmocka_unit_test(a_position_line_takes_its_board_from_the_variant),
        cmocka_unit_test(a_position_keeps_a_pass_that_is_due_in_it),
        cmocka_unit_test(a_message_names_the_line_and_the_cause),
        cmocka_unit_test(moves_are_found_among_other_text),
        cmocka_unit_test(a_list_keeps_every_game_apart),
        cmocka_unit_test(nothing_like_a_move_vanishes),
        cmocka_unit_test(words_after_the_moves_give_the_result),
        cmocka_unit_test(what_is_skipped_is_noted),
        cmocka_unit_test(each_diagram_takes_its_own_caption),
        cmocka_unit_test(a_diagram_may_leave_only_one_side_to_move),
        cmocka_unit_test(each_sign_decides_where_a_game_ends),
        cmocka_unit_test(a_result_goes_with_the_game_that_it_is_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
