#include "session/describe.h"

#include "support/check.h"
#include "support/fixture.h"

static void players_are_named_as_the_reader_knows_them(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_OFF, "");
    assert_string_equal(describe_match(&game).chars, "Black against White");
    game.terms.players[SIDE_BLACK].level = 2;
    assert_string_equal(describe_match(&game).chars, "You against Dabble");
    assert_string_equal(describe_player(&game, SIDE_WHITE).chars, "You");
    assert_string_equal(describe_pass(&game, SIDE_WHITE).chars, "You have no move");
    assert_string_equal(describe_pass(&game, SIDE_BLACK).chars, "Dabble has no move");
    game.terms.players[SIDE_WHITE].name = text_short("Александра");
    assert_string_equal(describe_match(&game).chars, "Александра against Dabble");
    assert_string_equal(describe_player_briefly(&game, SIDE_WHITE).chars, "Александра");
    game.terms.players[SIDE_WHITE].name = text_short("Christopher");
    assert_string_equal(describe_player_briefly(&game, SIDE_WHITE).chars, "White");
}

static void every_ending_has_its_sentence(void **state) {
    (void)state;
    static const struct {
        Ending ending;
        Side winner;
        const char *who, *why;
    } CASES[] = {{ENDING_TIME, SIDE_BLACK, "You win", "Dabble ran out of time."},
                 {ENDING_TIME, SIDE_WHITE, "Dabble wins", "You ran out of time."},
                 {ENDING_RESIGNATION, SIDE_BLACK, "You win", "Dabble resigned."},
                 {ENDING_RESIGNATION, SIDE_WHITE, "Dabble wins", "You resigned."},
                 {ENDING_STATED_DRAW, SIDE_BLACK, "A draw", "The record stops early."}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Game game = fixture_game(UNDO_OFF, "");
        game.terms.players[SIDE_WHITE].level = 2;
        game_declare(&game, (Outcome){.ending = CASES[i].ending, .has_winner = true, .winner = CASES[i].winner});
        assert_string_equal(describe_winner(&game).chars, CASES[i].who);
        assert_string_equal(describe_ending(&game).chars, CASES[i].why);
    }
    Game full = fixture_game(UNDO_OFF, LINE_TO_A_CLOSE_FINISH);
    Game wiped = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    assert_string_equal(describe_score(&full).chars, "36–28");
    assert_string_equal(describe_ending(&full).chars, "The board is full.");
    assert_string_equal(describe_ending(&wiped).chars, "Neither side can move.");
    full.record.variant.goal = wiped.record.variant.goal = GOAL_FEWEST;
    assert_string_equal(describe_ending(&full).chars, "The board is full. Fewest discs wins.");
    assert_string_equal(describe_ending(&wiped).chars, "Neither side can move. Fewest discs wins.");
}

static void a_board_gives_its_size_once(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"Mini", "Mini 6×4"}, {"Mini 6×4", "Mini 6×4"}, {"6x4 fun", "6x4 fun"}};
    Variant variant = variant_standard(6, 4);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        variant.name = text_short(CASES[i][0]);
        assert_string_equal(describe_variant(&variant).chars, CASES[i][1]);
        assert_string_equal(describe_variant_id(&variant).chars, CASES[i][1]);
    }
}

static void a_clock_is_rounded_up(void **state) {
    (void)state;
    static const struct {
        int left_ms;
        const char *text;
    } CASES[] = {{0, "0.0"},      {1, "0.1"},      {9900, "9.9"},     {10000, "10.0"},
                 {10001, "0:11"}, {59000, "0:59"}, {1799001, "30:00"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(describe_clock(CASES[i].left_ms).chars, CASES[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_are_named_as_the_reader_knows_them),
        cmocka_unit_test(every_ending_has_its_sentence),
        cmocka_unit_test(a_board_gives_its_size_once),
        cmocka_unit_test(a_clock_is_rounded_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
