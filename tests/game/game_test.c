#include "game/game.h"

#include "support/check.h"
#include "support/fixture.h"

#define PERFECT_DRAW                                                                                                   \
    "F5D6C3D3C4F4F6F3E6E7D7C5B6D8C6C7D2B5A5A6A7G5E3B4C8G6G4C2E8D1F7E2G3H4F1E1F2G1B1F8G8B3H3B2H5B7A3A4A1A2C1H2H1G2B8A8" \
    "G7H8H7H6"

static void assert_won(const Game *game, Side winner, Ending ending) {
    const Outcome outcome = game_outcome(game);
    assert_true(outcome.has_winner);
    assert_int_equal(outcome.winner, winner);
    assert_int_equal(outcome.ending, ending);
}

static void play_goes_on_after_a_pass(void **state) {
    (void)state;
    const Game game = fixture_game(UNDO_OFF, LINE_TO_A_PASS " e3");
    Side movers[RECORD_MAX_MOVES] = {0};
    record_list_movers(&game.record, movers);
    assert_int_equal(movers[6], SIDE_BLACK);
    assert_int_equal(movers[7], SIDE_WHITE);
    assert_int_equal(movers[8], SIDE_WHITE);
    assert_false(game_is_over(&game));
}

static void a_game_that_starts_with_a_forced_pass_takes_it(void **state) {
    (void)state;
    const Variant variant = fixture_drawn_variant("OX.. .... .... ....");
    const Record record = record_begin(&variant);
    assert_int_equal(game_begin(&record, &(GameTerms){0}).position.to_move, SIDE_WHITE);
}

static void an_illegal_move_keeps_the_game_and_its_redo_line(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5 d6");
    game_undo(&game);
    const Position before = game.position;
    assert_int_equal(game_play(&game, square_parse("a1")), MOVE_OUTFLANKS_NOTHING);
    assert_int_equal(game_play(&game, SQUARE_PASS), MOVE_NO_SQUARE);
    assert_true(position_equals(&game.position, &before));
    assert_true(game_can_redo(&game));
}

static void a_game_that_ends_with_empty_squares_is_counted_by_its_rules(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    Variant *variant = &game.record.variant;
    assert_won(&game, SIDE_BLACK, ENDING_NO_MOVES);
    assert_int_equal(position_margin(&game.position, variant, SIDE_BLACK), 64);
    variant->empties = EMPTIES_NOBODY;
    assert_int_equal(position_margin(&game.position, variant, SIDE_BLACK), 13);
    variant->goal = GOAL_FEWEST;
    assert_won(&game, SIDE_WHITE, ENDING_NO_MOVES);
}

static void equal_counts_on_a_full_board_are_a_draw(void **state) {
    (void)state;
    const Game game = fixture_game(UNDO_OFF, PERFECT_DRAW);
    assert_int_equal(game_outcome(&game).ending, ENDING_BOARD_FULL);
    assert_false(game_outcome(&game).has_winner);
}

static void either_side_may_resign_and_then_no_one_moves(void **state) {
    (void)state;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Game game = fixture_game(UNDO_OFF, "f5");
        game_resign(&game, side);
        assert_won(&game, side_other(side), ENDING_RESIGNATION);
        assert_int_equal(game_play(&game, square_parse("d6")), MOVE_GAME_OVER);
    }
}

static void resigning_cannot_change_a_result(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    game_resign(&game, SIDE_BLACK);
    assert_won(&game, SIDE_BLACK, ENDING_NO_MOVES);
}

static void random_moves_are_legal_and_stop_at_the_end(void **state) {
    (void)state;
    Random random = {3};
    for (int round = 0; round < 50; round++) {
        const Variant variant = fixture_random_variant(&random, 8);
        const Record start = record_begin(&variant);
        const Record record = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
        Game game = game_begin(&start, &(GameTerms){0});
        for (int i = 0; i < record.count; i++) {
            assert_int_equal(game_play(&game, record.moves[i]), MOVE_LEGAL);
        }
        assert_true(game_is_over(&game));
        assert_int_equal(record_play_randomly(&start, 3, &random).count, int_min(record.count, 3));
    }
}

static void who_plays_here_decides_the_point_of_view(void **state) {
    (void)state;
    static const struct {
        int black, white;
        bool is_watched, is_solo, is_shared;
        Side viewpoint;
    } CASES[] = {{0, 0, false, false, true, SIDE_BLACK},
                 {0, 1, false, true, false, SIDE_BLACK},
                 {1, 0, false, true, false, SIDE_WHITE},
                 {1, 1, true, false, false, SIDE_BLACK}};
    Game game = fixture_game(UNDO_OFF, "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        game.terms.players[SIDE_BLACK].level = CASES[i].black;
        game.terms.players[SIDE_WHITE].level = CASES[i].white;
        assert_int_equal(game_is_watched(&game), CASES[i].is_watched);
        assert_int_equal(game_is_solo(&game), CASES[i].is_solo);
        assert_int_equal(game_is_shared(&game), CASES[i].is_shared);
        assert_int_equal(game_viewpoint(&game), CASES[i].viewpoint);
    }
}

static void a_game_is_practice_unless_it_was_begun_here_from_the_start(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_OFF, "f5");
    assert_true(game_is_practice(&game));
    game.id = 1;
    assert_false(game_is_practice(&game));
    game.is_practice = true;
    assert_true(game_is_practice(&game));
    game.is_practice = false;
    game.record.start = game.position;
    assert_true(game_is_practice(&game));
}

static void a_deal_is_played_and_cannot_be_taken_back(void **state) {
    (void)state;
    const Game dealt = fixture_game(UNDO_FREE, "f5 d6");
    Game game = fixture_game(UNDO_FREE, "");
    game.is_deal_due = true;
    game_take_deal(&game, &dealt.record);
    assert_true(!game.is_deal_due && game.played == 2 && game.record.count == 2);
    assert_true(position_equals(&game.position, &dealt.position));
    assert_int_equal(game_check_undo(&game), UNDO_NOTHING_PLAYED);
}

static void a_stated_result_keeps_its_lead_until_it_is_taken_back(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5");
    game_declare(&game, (Outcome){ENDING_STATED_WIN, true, SIDE_WHITE, 7});
    assert_won(&game, SIDE_WHITE, ENDING_STATED_WIN);
    assert_int_equal(game_outcome(&game).stated_lead, 7);
    game_undo(&game);
    assert_true(game.played == 1 && game.stated_lead == 0);
    game_declare(&game, (Outcome){.ending = ENDING_STATED_DRAW});
    assert_false(game_outcome(&game).has_winner);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_after_a_pass),
        cmocka_unit_test(a_game_that_starts_with_a_forced_pass_takes_it),
        cmocka_unit_test(an_illegal_move_keeps_the_game_and_its_redo_line),
        cmocka_unit_test(a_game_that_ends_with_empty_squares_is_counted_by_its_rules),
        cmocka_unit_test(equal_counts_on_a_full_board_are_a_draw),
        cmocka_unit_test(either_side_may_resign_and_then_no_one_moves),
        cmocka_unit_test(resigning_cannot_change_a_result),
        cmocka_unit_test(random_moves_are_legal_and_stop_at_the_end),
        cmocka_unit_test(who_plays_here_decides_the_point_of_view),
        cmocka_unit_test(a_game_is_practice_unless_it_was_begun_here_from_the_start),
        cmocka_unit_test(a_deal_is_played_and_cannot_be_taken_back),
        cmocka_unit_test(a_stated_result_keeps_its_lead_until_it_is_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
