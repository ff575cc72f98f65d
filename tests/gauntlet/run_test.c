#include "gauntlet/run.h"

#include "support/check.h"
#include "support/fixture.h"

#define CROSS "...... ...... ..OX.. ..XO.. ...... ......"

static const PerkList PERKS = {
    .perks = {{.id = {"ahead"}, .family = FAMILY_SQUEEZE, .komi = 3, .at_least = 1},
              {.id = {"bombs"},
               .family = FAMILY_BOMBS,
               .piece.special[SPECIAL_BOMB] = true,
               .piece_count = 2,
               .target = TARGET_EDGE,
               .at_least = 1},
              {.id = {"double"}, .family = FAMILY_LINES, .measure = MEASURE_TURNED, .at_least = 1, .times = 1},
              {.id = {"edge"}, .family = FAMILY_FORTRESS, .at_least = 1},
              {.id = {"gold"}, .family = FAMILY_GOLD, .at_least = 1},
              {.id = {"late"}, .family = FAMILY_SQUEEZE, .unlock = 5, .at_least = 1}},
    .count = 6};

static GauntletRun begin_without_perk(int rank) {
    GauntletRun run = gauntlet_run_begin(1, rank, 0);
    gauntlet_run_pick(&run, NULL, 0);
    return run;
}

/* A fight of one move, which turns one disc: the rows decide the margin. */
static void fight(GauntletRun *run, int offer, const char *rows) {
    Variant board = fixture_drawn_variant(rows);
    board.empties = EMPTIES_NOBODY;
    gauntlet_run_choose(run, &PERKS, offer, &board);
    const FightPlan plan = gauntlet_run_plan(run, offer);
    Game game = fight_make_game(&plan, &run->board);
    fixture_play(&game, "c1");
    game.hints_used = 1;
    gauntlet_run_settle(run, &PERKS, &game);
}

#define WIN_BY_3 "XO.# #### #### ####"
#define DRAW "XO.# #### OOO# ####"
#define LOSS_BY_1 "XO.# #### OOOO ####"

static void a_run_opens_with_a_perk_and_the_hearts_of_its_rank(void **state) {
    (void)state;
    static const int HEARTS[RANK_COUNT] = {3, 3, 3, 3, 2, 1};
    static const int PRICES[RANK_COUNT] = {2000, 2000, 2000, 4000, 4000, 4000};
    for (int rank = 1; rank <= RANK_COUNT; rank++) {
        GauntletRun run = gauntlet_run_begin(1, rank, 0);
        assert_int_equal(run.hearts, HEARTS[rank - 1]);
        assert_int_equal(gauntlet_run_price_heart(&run), PRICES[rank - 1]);
        assert_int_equal(gauntlet_run_count_fought(&run), 0);
        gauntlet_run_pick(&run, &PERKS.perks[2], 0);
        assert_string_equal(run.perks[0].chars, "double");
        assert_int_equal(run.phase, GAUNTLET_CHOOSING);
        assert_int_equal(run.fight, 1);
    }
}

static void a_win_pays_and_brings_a_perk(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    fight(&run, 0, WIN_BY_3);
    assert_int_equal(run.phase, GAUNTLET_PICKING);
    assert_int_equal(run.score, 10 + 100 + 30);
    assert_int_equal(run.purse, 140);
    assert_int_equal(gauntlet_run_count_fought(&run), 1);
    gauntlet_run_pick(&run, &PERKS.perks[2], 0);
    assert_int_equal(gauntlet_run_count_fought(&run), 1);
    fight(&run, 0, WIN_BY_3);
    assert_int_equal(run.score, 140 + 20 + 150 + 30);
    assert_int_equal(run.hearts, 3);
    assert_int_equal(run.hints_used, 2);
}

static void a_draw_costs_nothing_and_three_losses_end_the_run(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    fight(&run, 0, DRAW);
    for (int hearts = 3; hearts > 0; hearts--) {
        assert_int_equal(run.hearts, hearts);
        assert_int_equal(run.phase, GAUNTLET_CHOOSING);
        fight(&run, 0, LOSS_BY_1);
    }
    assert_int_equal(run.phase, GAUNTLET_FALLEN);
    assert_int_equal(run.score, 40);
    assert_int_equal(run.purse, 10);
    assert_int_equal(gauntlet_run_count_fought(&run), 4);
    assert_memory_equal(run.margins, ((int[]){0, -1, -1, -1, 0, 0, 0}), sizeof run.margins);
}

static void the_last_fight_must_be_won_and_spare_hearts_help(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    run.fight = 7;
    GauntletRun weak = run;
    weak.hearts = 1;
    fight(&weak, 0, DRAW);
    assert_int_equal(weak.phase, GAUNTLET_FALLEN);
    fight(&run, 0, LOSS_BY_1);
    assert_int_equal(run.margins[6], 7);
    assert_int_equal(run.phase, GAUNTLET_CLEARED);
    assert_int_equal(run.score, 10 + 800 + 70 + 3000);
}

static void the_harder_boss_pays_a_heart(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    run.fight = 4;
    fight(&run, 1, WIN_BY_3);
    assert_int_equal(run.hearts, 4);
}

static void resigning_loses_whatever_the_board_says(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    const Variant board = fixture_drawn_variant("XXO. .... .... ....");
    gauntlet_run_choose(&run, &PERKS, 0, &board);
    const FightPlan plan = gauntlet_run_plan(&run, 0);
    Game game = fight_make_game(&plan, &run.board);
    game_resign(&game, SIDE_BLACK);
    gauntlet_run_settle(&run, &PERKS, &game);
    gauntlet_run_settle(&run, &PERKS, &game);
    assert_int_equal(run.hearts, 2);
}

static void pieces_go_where_the_player_points_if_they_may(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    run.perks[0] = text_short("ahead");
    run.perks[1] = text_short("bombs");
    const Variant board = fixture_drawn_variant(CROSS);
    gauntlet_run_choose(&run, &PERKS, 0, &board);
    assert_int_equal(run.board.komi, -3);
    static const char *const POINTED[] = {"a1", "b2", "b1", "b1"};
    for (size_t i = 0; i < COUNT_OF(POINTED); i++) {
        gauntlet_run_place(&run, &PERKS, square_parse(POINTED[i]));
    }
    assert_int_equal(run.phase, GAUNTLET_PLACING);
    gauntlet_run_place(&run, &PERKS, SQUARE_NONE);
    assert_int_equal(run.phase, GAUNTLET_FIGHTING);
    assert_true(squares_equal(run.board.special[SPECIAL_BOMB], squares_only(square_parse("b1"))));
}

static void only_unlocked_perks_that_are_not_held_are_offered(void **state) {
    (void)state;
    for (int seed = 0; seed < 20; seed++) {
        GauntletRun run = gauntlet_run_begin(seed, 1, 4);
        run.perks[0] = text_short("gold");
        run.perks[1] = text_short("edge");
        run.perks[2] = text_short("ahead");
        const Perk *choices[PERK_CHOICES];
        assert_int_equal(gauntlet_run_list_choices(&run, &PERKS, choices), 2);
        assert_int_equal((choices[0] - PERKS.perks) * (choices[1] - PERKS.perks), 1 * 2);
        run.renown = 5;
        assert_int_equal(gauntlet_run_list_choices(&run, &PERKS, choices), 3);
        assert_string_equal(choices[0]->id.chars, "late");
    }
}

static void no_two_perks_on_offer_are_of_one_family(void **state) {
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        const GauntletRun run = gauntlet_run_begin(seed, 1, 5);
        const Perk *choices[PERK_CHOICES];
        assert_int_equal(gauntlet_run_list_choices(&run, &PERKS, choices), 3);
        for (int i = 0; i < PERK_CHOICES; i++) {
            assert_int_not_equal(choices[i]->family, choices[(i + 1) % PERK_CHOICES]->family);
        }
    }
}

static void a_fifth_perk_takes_the_place_of_the_one_named(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    for (int i = 0; i < 5; i++) {
        run.phase = GAUNTLET_PICKING;
        gauntlet_run_pick(&run, &PERKS.perks[i], 1);
    }
    static const char *const HELD[] = {"ahead", "double", "edge", "gold"};
    for (size_t i = 0; i < COUNT_OF(HELD); i++) {
        assert_string_equal(run.perks[i].chars, HELD[i]);
    }
}

static void prices_rise_and_spending_leaves_the_score(void **state) {
    (void)state;
    GauntletRun run = begin_without_perk(1);
    run.score = run.purse = 20000;
    assert_false(gauntlet_run_buy_reroll(&run));
    run.phase = GAUNTLET_PICKING;
    assert_true(gauntlet_run_buy_heart(&run) && gauntlet_run_buy_heart(&run));
    assert_false(gauntlet_run_buy_heart(&run));
    assert_int_equal(run.hearts, 5);
    assert_int_equal(run.purse, 20000 - 2000 - 4000);
    run.purse = 300 + 600;
    assert_true(gauntlet_run_buy_reroll(&run) && gauntlet_run_buy_reroll(&run));
    assert_false(gauntlet_run_buy_reroll(&run));
    assert_int_equal(run.purse, 0);
    assert_int_equal(run.score, 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_opens_with_a_perk_and_the_hearts_of_its_rank),
        cmocka_unit_test(no_two_perks_on_offer_are_of_one_family),
        cmocka_unit_test(a_win_pays_and_brings_a_perk),
        cmocka_unit_test(a_draw_costs_nothing_and_three_losses_end_the_run),
        cmocka_unit_test(the_last_fight_must_be_won_and_spare_hearts_help),
        cmocka_unit_test(the_harder_boss_pays_a_heart),
        cmocka_unit_test(resigning_loses_whatever_the_board_says),
        cmocka_unit_test(pieces_go_where_the_player_points_if_they_may),
        cmocka_unit_test(only_unlocked_perks_that_are_not_held_are_offered),
        cmocka_unit_test(a_fifth_perk_takes_the_place_of_the_one_named),
        cmocka_unit_test(prices_rise_and_spending_leaves_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
