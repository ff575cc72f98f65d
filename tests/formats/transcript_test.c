#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

#define START "---------------------------OX------XO---------------------------"

typedef struct Reading {
    const char *claim, *text, *games; /* as games_summarise gives them */
} Reading;

static void check_readings(const Reading *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const LongText games = games_summarise(cases[i].text);
        if (!text_equals(games.chars, cases[i].games)) {
            fail_msg("not true: %s; it gave \"%s\"", cases[i].claim, games.chars);
        }
    }
}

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
    check_readings(CASES, COUNT_OF(CASES));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transcripts_are_read_as_people_write_them),
        cmocka_unit_test(a_position_line_takes_its_board_from_the_variant),
        cmocka_unit_test(a_position_keeps_a_pass_that_is_due_in_it),
        cmocka_unit_test(a_message_names_the_line_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
