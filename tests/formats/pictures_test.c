#include "formats/game_file.h"
#include "formats/games.h"
#include "formats/text/picture.h"
#include "formats/text/picture_row.h"
#include "support/check.h"

#define CROSS "....\n.OX.\n.XO.\n....\n"

static void a_row_is_cut_into_cells(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"XxBb@●◉⚫⬤■◆★×✕黒黑⬛><", "XXXXXXXXXXXXXXXXXX"},
        {"OoWw○◯〇⚪◎◇☆白()", "OOOOOOOOOOOOO"},
        {"*#.-+_·□🟩┼[ ]", "*#.--------"},
        {"1 999 1000 X", "99"},
        {"1. X . O", "9X.O"},
        {"1 . X", "9.X"},
        {"1.X", "9.X"},
        {"X. O", "X.O"},
        {"1 2. X", "99.X"},
        {"(X) <O> {.} 'X' ─═ .", "XO.X."},
        {". Box .", ".XOX."},
        {". Bad .", "."},
        {". b2 .", "."},
        {". X2 Ob2", ".X9O"},
        {"|X| |O|", "X_O"},
        {",X,,", "_X__"},
        {"\tX;", "X"},
        {"[,X,,]", "X_"},
        {"........................................", "..................................."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Row row;
        picture_row_read(span_of(CASES[i][0]), &row);
        char glyphs[ROW_MAX_CELLS + 1] = {0};
        for (int j = 0; j < row.count; j++) {
            glyphs[j] = "XO*#.-_90"[row.cells[j].glyph];
        }
        assert_string_equal(glyphs, CASES[i][1]);
    }
}

static void a_line_may_name_the_columns(void **state) {
    (void)state;
    static const struct {
        const char *line;
        int count;
    } CASES[] = {{"a b c", 0},   {"|A|B|C|D|", 4},         {"abcdefghijklmnop", 16}, {"abcdefghijklmnopq", 0},
                 {"0 1 2 3", 4}, {"1 2 3 4 5 6 7 8 9", 9}, {"1 2 3 4 9", 0},         {"1 2 3 4 0", 0},
                 {"2 3 4 5", 0}, {"a b c d 1 e", 4},       {"a b c d x e", 4},       {"1 2 3 4 x 5", 4},
                 {"a b d c", 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(picture_row_count_columns(span_of(CASES[i].line)), CASES[i].count);
    }
}

/* Its rows, with + for a marked square and 9 for a numbered one; or its fault; or "none". */
static LongText describe_picture(const char *text) {
    Picture picture;
    if (!picture_read(span_of(text), &picture)) {
        return text_long("none");
    }
    LongText rows = text_long(picture.fault != NULL ? picture.error.message : "");
    const Grid *grid = &picture.grid;
    for (int i = 0; i < grid->width * grid->height && picture.fault == NULL; i++) {
        const SquareSet sets[] = {grid->discs[SIDE_BLACK], grid->discs[SIDE_WHITE], grid->holes, picture.marked,
                                  picture.numbered};
        char cell = '.';
        for (size_t j = 0; j < COUNT_OF(sets); j++) {
            cell = squares_has(sets[j], square_at(i % grid->width, i / grid->width)) ? "XO#+9"[j] : cell;
        }
        rows = text_format_long("%s%s%c", rows.chars, i > 0 && i % grid->width == 0 ? " " : "", cell);
    }
    return rows;
}

static void a_picture_is_read_whatever_is_around_its_squares(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"X...\n.OX.\n.XO.\n", "none"},
        {"X..\n.OX\n.XO\n...\n", "none"},
        {"4 X...\n3 .OX.\n2 .XO.\n1 ....", ".... .XO. .OX. X..."},
        {"0 X...\n1 .OX.\n2 .XO.\n3 ....\n....", "X... .OX. .XO. ...."},
        {"1 X... 1\n2 .OX. 2\n3 .XO. 3\n4 .... 4", "X... .OX. .XO. ...."},
        {"6 X...\n5 .OX.\n4 .XO.\n3 ....", "the board lacks its row 2"},
        {"4 X...\n3 .OX.\n2 .XO..\n1 ....", "row 2 of the board should have 4 squares, but 5 can be read"},
        {"X...\n.OX..\n.XO...\n....", "row 2 of the board should have 4 squares, but 5 can be read"},
        {"a b c d e\nX...\n.OX.\n.XO.\n....", "row 1 of the board should have 5 squares, but 4 can be read"},
        {"abcd\nX...  X 3\n.OX.O to move\n.XO.30\n....||", "X... .OX. .XO. ...."},
        {"abcd\n+----+\nX...\n├────┤\n.OX.\n┝━━━━\n.XO.\n╠════\n....\nabcd\n....", "X... .OX. .XO. ...."},
        {"X...\n\n\n.OX.\n\n\n.XO.\n\n....\n\n....", "X... .OX. .XO. ...."},
        {"X...  X\n.OX.  O\n.XO.  X\n....", "X... .OX. .XO. ...."},
        {"X...\n\n\n\n.OX.\n.XO.\n....", "none"},
        {"X---\n-----------------\n-OX-\n-----\n-XO-\n----", "X... .OX. .XO. ...."},
        {"------\nX...\n.OX.\n.XO.\n....", "X... .OX. .XO. ...."},
        {"------\n----\n-OX-\n-XO-\n----", ".... .OX. .XO. ...."},
        {"----\n1 X...\n2 .OX.\n3 .XO.\n4 ....", "X... .OX. .XO. ...."},
        {"XX .. .. ..\n.. OO XX ..\n.. XX OO ..\n.. .. .. ..", "X... .OX. .XO. ...."},
        {"#*..\n.OX.\n.XO.\n....", "#+.. .OX. .XO. ...."},
        {"#...\n.O*.\n.*O.\n....", "#... .OX. .XO. ...."},
        {"....\n.O#.\n.#O.\n....", ".... .OX. .XO. ...."},
        {"#*..  X Black\n.OO.\n.OO.\n....", "#+.. .OO. .OO. ...."},
        {"-.--\n-OX-\n-XO-\n----", ".+.. .OX. .XO. ...."},
        {"*.--\n-OX-\n-XO-\n----", "+... .OX. .XO. ...."},
        {". . . .\n. 0 X .\n. X 0 .\n. . . .", ".... .OX. .XO. ...."},
        {"0 . . .\n. O X .\n. X O .\n. . . .", ".... .OX. .XO. ...."},
        {"0 0 0 0\n0 X X 0\n0 X X 0\n0 0 0 0", ".... .XX. .XX. ...."},
        {"....\n.XX.\n.X..\n....", "none"},
        {"....\n.XX..\n.XX.\n....", "none"},
        {". 1 . .\n. . . .\n. . . .\n. . . .", ".9.. .... .... ...."},
        {". . . .\n. 1 . .\n. . . .\n. . . .", "none"},
        {". 1 . . .\n. . . . .\n. . . . .\n. . . . .", "none"},
        {"XO...............\nXO...............\nXO...............\nXO...............", "none"},
        {CROSS CROSS CROSS CROSS "....", "none"},
    };
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (!text_equals(describe_picture(CASES[i][0]).chars, CASES[i][1])) {
            print_error("%s\ngives %s\n", CASES[i][0], describe_picture(CASES[i][0]).chars);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static ShortText describe_game(const char *text, const Variant *given) {
    Error error;
    SavedGame saved;
    GameFile *file = game_file_create_from_text(text, "t", given, &error);
    const bool is_read = file != NULL && game_file_read(file, 0, &saved, &error);
    game_file_destroy(file);
    if (!is_read) {
        return text_short(error.message);
    }
    const Record *record = &saved.game.record;
    return text_format("%s %s %s", position_cells(&record->start, &record->variant).chars,
                       SIDE_NAMES[record->start.to_move], games_list_moves(&saved.game).chars);
}

static void a_picture_and_its_words_give_a_game(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {CROSS, "-----OX--XO----- black "},
        {"....\n.XO.\n.OX.\n....", "-----XO--OX----- black "},
        {CROSS "c1", "-----OX--XO----- white c1"},
        {CROSS "Black to move\nc1", "t:6: move 1, c1, is illegal: it outflanks no disc"},
        {"....  White to move\n.OX.\n.XO.\n....", "-----OX--XO----- white "},
        {"....   O .\n.OX.\n.XO.\n....", "-----OX--XO----- black "},
        {"X..O\n....\n....\n....", "X--O------------ black "},
        {".X..\n.XX.\n.XO.\n....\nMoves: b1", "-----OX--XO----- black b1"},
        {"..O.\n.OO.\n.XO.\n....\nMoves: c1", "-----OX--XO----- white c1"},
        {".X..\n.XO.\n.XX.\n....\nMoves: b1", "-----OO--XX----- black b1"},
        {"....\n.XO.\n.XO.\n....\nMoves: b2 c2 b3 c3", "---------------- black b2c2b3c3"},
        {".X..\n.XX.\n.OO.\n....\nMoves: b1", "t:1: the moves do not lead to the board that is drawn"},
        {".●..  ●  Black\n.●●.  ●  White\n.●●.\n....\nMoves: b1", "-----OX--XO----- black b1"},
        {".●..  ●  Black\n.●●.  ●  White\n.●●.\n....",
         "t:1: the board draws both sides' discs alike, so their colours are ambiguous"},
        {".....  X Black\n.OX..\n.XO..\n.....\n\nX", "------OX---XO------- black "},
        {".....  X Black\n.OX..\n.XO..\n.....\nX",
         "t:1: the board has 4 rows of 5 squares; if none is missing, it needs its variant"},
        {"abcde\n1 .....\n2 .OX..\n3 .XO..\n4 .....\nX", "------OX---XO------- black "},
        {"abcde\n.....\n.OX..\n.XO..\n.....\nX",
         "t:1: the board has 4 rows of 5 squares; if none is missing, it needs its variant"},
        {"abcdefgh\n1 ........\n2 ...OX...\n3 ...XO...\n4 ........\nX",
         "t:1: the board has 4 rows of 8 squares; if none is missing, it needs its variant"},
        {"8 7 . .\n. O X .\n. X O .\n. . . .", "-----OX--XO----- black b1a1"},
        {"3 1 . .\n. O X .\n. X O .\n. . . .", "t:1: a pass at move 2 is illegal: White can play a1"},
        {". 1 . .\n. O O .\n. X X .\n. . . .", "-----OO--XX----- black b1"},
        {". 1 . .\n. X X .\n. X O .\n. . . .", "-----OX--XO----- black b1"},
        {". . 1 .\n. O X .\n. X O .\n. . . .", "-----OX--XO----- white c1"},
        {"X O 5 .\n. . . .\n. . . .\n. . . .", "XO-------------- black c1"},
    };
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (!text_equals(describe_game(CASES[i][0], NULL).chars, CASES[i][1])) {
            print_error("%s\ngives %s\n", CASES[i][0], describe_game(CASES[i][0], NULL).chars);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

static void a_given_variant_must_fit_the_picture(void **state) {
    (void)state;
    const Variant wide = variant_standard(5, 4);
    const Variant tall = variant_standard(4, 5);
    const Variant small = variant_standard(4, 4);
    assert_string_equal(describe_game(CROSS, &wide).chars, "t:1: the board is drawn 4x4, but \"Othello 5×4\" is 5x4");
    assert_string_equal(describe_game(CROSS, &tall).chars, "t:1: the board is drawn 4x4, but \"Othello 4×5\" is 4x5");
    assert_string_equal(describe_game(CROSS "....\nO", &tall).chars, "-----OX--XO--------- white ");
    assert_string_equal(describe_game("#...\n.OX.\n.XO.\n....", &small).chars,
                        "t:1: the position has a hole on a1, where the board of \"Othello 4×4\" has a square");
    assert_string_equal(describe_game("..O.\n.OO.\n.XO.\n....\nMoves: c1", &small).chars,
                        "t:5: move 1, c1, is illegal: it outflanks no disc");
}

static void our_own_legend_gives_the_rules(void **state) {
    (void)state;
    const Variant plain = games_read(CROSS, 0, NULL).game.record.variant;
    const Variant odd =
        games_read("....  X Black 2  6 in hand\n.OX.\n.XO.\n....  Fewest discs wins.", 0, NULL).game.record.variant;
    assert_true(plain.goal == GOAL_MOST && plain.supply == SUPPLY_SHARED);
    assert_true(odd.goal == GOAL_FEWEST && odd.supply == SUPPLY_SPLIT);
}

static void moves_from_a_start_that_is_not_drawn_are_named_as_lost(void **state) {
    (void)state;
    const SavedGame saved = games_read("XXX.  X Black\n....\n...O\nOX..\n\nMoves: c1\nWhite to move", 0, NULL);
    assert_int_equal(saved.game.played, 0);
    assert_string_equal(game_file_describe_losses(&saved, FORMAT_SAVE).chars,
                        "The moves that led to the drawn board are left out, as their start is not known.\n");
    assert_contains(games_read_error("XXX.\n....\n....\nOX.O\n\nMoves: c1").message, "move 1, c1");
    assert_contains(games_read_error("XXX.  X Black\n....\n...O\nOX..\n\nMoves: c1 d1").message,
                    "test:1: the moves do not lead to the board that is drawn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_is_cut_into_cells),
        cmocka_unit_test(a_line_may_name_the_columns),
        cmocka_unit_test(a_picture_is_read_whatever_is_around_its_squares),
        cmocka_unit_test(a_picture_and_its_words_give_a_game),
        cmocka_unit_test(a_given_variant_must_fit_the_picture),
        cmocka_unit_test(our_own_legend_gives_the_rules),
        cmocka_unit_test(moves_from_a_start_that_is_not_drawn_are_named_as_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
