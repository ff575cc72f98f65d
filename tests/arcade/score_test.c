#include "arcade/stars.h"
#include "support/check.h"
#include "support/fixture.h"

static Game play_against(int level, Side yours, const char *moves) {
    Game game = fixture_game(UNDO_FREE, moves);
    game.terms.players[side_other(yours)].level = level;
    return game;
}

static Score score_drawn(const char *rows, Goal goal, const char *move, Side side) {
    Variant variant = fixture_drawn_variant(rows);
    variant.goal = goal;
    const Position start = position_start(&variant);
    return score_move(&variant, &start, square_parse(move), side);
}

static void a_corner_scores_with_the_discs_that_it_makes_safe(void **state) {
    (void)state;
    const Score score = score_drawn(".OX.. ..... ..XO. ..... .....", GOAL_MOST, "a1", SIDE_BLACK);
    assert_int_equal(score.points[FEAT_CORNER], 500);
    assert_int_equal(score.counts[FEAT_SAFE], 3);
    assert_int_equal(score.total, 560);
}

static void where_the_fewest_win_a_corner_scores_for_the_other_side(void **state) {
    (void)state;
    const char *rows = ".OOX. ..... ..XO. ..... .....";
    assert_int_equal(score_drawn(rows, GOAL_FEWEST, "a1", SIDE_BLACK).total, 0);
    assert_int_equal(score_drawn(rows, GOAL_FEWEST, "a1", SIDE_WHITE).total, 580);
    assert_int_equal(score_drawn(rows, GOAL_FEWEST, "e3", SIDE_BLACK).points[FEAT_LINES], 50);
}

static void lines_score_and_a_long_line_does_not(void **state) {
    (void)state;
    assert_int_equal(
        score_drawn("...... ..OOOX .OO... .X.X.. ...... ......", GOAL_MOST, "b2", SIDE_BLACK).points[FEAT_LINES], 150);
    assert_int_equal(score_drawn("...... ..OOOX ...... ..XO.. ...... ......", GOAL_MOST, "b2", SIDE_BLACK).total, 0);
}

static void a_forced_pass_scores_but_the_last_move_does_not(void **state) {
    (void)state;
    const Game passed = fixture_game(UNDO_FREE, LINE_TO_A_PASS);
    const Game wiped = fixture_game(UNDO_FREE, LINE_TO_A_WIPE_OUT);
    assert_int_equal(score_game(&passed, SIDE_WHITE).points[FEAT_PASS], 300);
    assert_int_equal(score_game(&passed, SIDE_BLACK).points[FEAT_PASS], 0);
    assert_int_equal(score_game(&wiped, SIDE_BLACK).points[FEAT_PASS], 0);
}

static void only_a_win_brings_the_margin_and_the_time(void **state) {
    (void)state;
    Game game = play_against(5, SIDE_WHITE, LINE_TO_A_CLOSE_FINISH);
    game_reset_clocks(&game, (TimeControl){2, 0});
    const Score won = score_game(&game, SIDE_WHITE);
    assert_int_equal(won.points[FEAT_WIN], 5000);
    assert_int_equal(won.points[FEAT_MARGIN], 400);
    assert_int_equal(won.points[FEAT_TIME], 600);
    assert_int_equal(won.points[FEAT_UNAIDED], 1250);
    const Score lost = score_game(&game, SIDE_BLACK);
    assert_int_equal(lost.points[FEAT_MARGIN] + lost.points[FEAT_TIME], 0);
}

static void on_any_board_the_score_is_the_sum_of_its_moves_and_undo_adds_nothing(void **state) {
    (void)state;
    Random random = {7};
    for (int round = 0; round < 40; round++) {
        const Variant variant = fixture_random_plain_variant(&random, 8);
        const Record start = record_begin(&variant);
        const Record line = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
        Game game = game_begin(&start, &(GameTerms){.undo = UNDO_FREE});
        /* Some boards are won before a move is made. */
        int sum = score_game(&game, SIDE_BLACK).total;
        for (int i = 0; i + 1 < line.count; i++) {
            sum += score_move(&variant, &game.position, line.moves[i], SIDE_BLACK).total;
            game_play(&game, line.moves[i]);
            assert_int_equal(game_undo(&game), UNDO_ALLOWED);
            game_play(&game, line.moves[i]);
        }
        assert_int_equal(score_game(&game, SIDE_BLACK).total, sum);
    }
}

static void stars_are_judged_at_their_limits_and_need_the_win(void **state) {
    (void)state;
    Game game = play_against(5, SIDE_WHITE, LINE_TO_A_CLOSE_FINISH);
    game_reset_clocks(&game, (TimeControl){1, 0});
    const Star limits[] = {{STAR_DISCS, 36}, {STAR_SECONDS, 60}, {STAR_LINES, 3}, {STAR_CORNERS, 1}, {STAR_PASSES, 0}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const Star stars[STAR_COUNT] = {limits[i], {limits[i].kind, limits[i].amount + 1}, {STAR_WIN, 0}};
        assert_int_equal(stars_judge(stars, &game, SIDE_WHITE), 5);
        assert_int_equal(stars_judge(stars, &game, SIDE_BLACK), 0);
    }
    const Star clean[STAR_COUNT] = {{STAR_WIN, 0}, {STAR_UNAIDED, 0}, {STAR_SHUTOUT, 0}};
    assert_int_equal(stars_judge(clean, &game, SIDE_WHITE), 3);
    game = play_against(5, SIDE_BLACK, LINE_TO_A_WIPE_OUT);
    game.hints_used = 1;
    assert_int_equal(stars_judge(clean, &game, SIDE_BLACK), 5);
}

static void points_are_written_in_thousands(void **state) {
    (void)state;
    assert_string_equal(score_write(999).chars, "999");
    assert_string_equal(score_write(1000).chars, "1,000");
    assert_string_equal(score_write(1004050).chars, "1,004,050");
}

static void every_star_has_its_words(void **state) {
    (void)state;
    static const struct {
        const char *text, *most, *fewest;
    } CASES[] = {
        {"win", "Win the game", "Win: have the fewest discs"},
        {"unaided", "Win without Undo or Hint", "Win without Undo or Hint"},
        {"shutout", "Win and lose no corner", "Win and take no corner"},
        {"discs 40", "Win with 40 discs or more", "Win with 40 discs or fewer"},
        {"corners 1", "Win and take 1 corner", "Win and give away 1 corner"},
        {"passes 1", "Win and force a pass", "Win and earn a pass"},
        {"passes  2", "Win and force a pass 2 times", "Win and earn a pass 2 times"},
        {"lines 3", "Win and turn 3 lines at once", "Win and turn 3 lines at once"},
        {"seconds 1800", "Win with 30:00 on your clock", "Win with 30:00 on your clock"},
        {"seconds 119", "Win with 1:59 on your clock", "Win with 1:59 on your clock"},
        {"seconds 1801", NULL, NULL},
        {"discs 0", NULL, NULL},
        {"discs", NULL, NULL},
        {"win 1", NULL, NULL},
        {"luck", NULL, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Star star;
        Error error;
        assert_int_equal(star_parse(&(IniEntry){.key = "star1", .value = CASES[i].text}, &star, &error),
                         CASES[i].most != NULL);
        if (CASES[i].most != NULL) {
            assert_string_equal(star_describe(star, GOAL_MOST).chars, CASES[i].most);
            assert_string_equal(star_describe(star, GOAL_FEWEST).chars, CASES[i].fewest);
        }
    }
}

static void a_wipe_out_pays_only_the_winner_who_made_it(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_OFF, LINE_TO_A_WIPE_OUT);
    assert_int_equal(score_game(&game, SIDE_BLACK).points[FEAT_WIPE_OUT], 5000);
    assert_int_equal(score_game(&game, SIDE_WHITE).points[FEAT_WIPE_OUT], 0);
    game.record.variant.goal = GOAL_FEWEST;
    assert_int_equal(score_game(&game, SIDE_BLACK).points[FEAT_WIPE_OUT], 0);
    assert_int_equal(score_game(&game, SIDE_WHITE).points[FEAT_WIPE_OUT], 5000);
    game = fixture_game(UNDO_OFF, LINE_TO_A_CLOSE_FINISH);
    assert_int_equal(score_game(&game, SIDE_WHITE).points[FEAT_WIPE_OUT], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corner_scores_with_the_discs_that_it_makes_safe),
        cmocka_unit_test(where_the_fewest_win_a_corner_scores_for_the_other_side),
        cmocka_unit_test(lines_score_and_a_long_line_does_not),
        cmocka_unit_test(a_forced_pass_scores_but_the_last_move_does_not),
        cmocka_unit_test(only_a_win_brings_the_margin_and_the_time),
        cmocka_unit_test(on_any_board_the_score_is_the_sum_of_its_moves_and_undo_adds_nothing),
        cmocka_unit_test(stars_are_judged_at_their_limits_and_need_the_win),
        cmocka_unit_test(points_are_written_in_thousands),
        cmocka_unit_test(every_star_has_its_words),
        cmocka_unit_test(a_wipe_out_pays_only_the_winner_who_made_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
