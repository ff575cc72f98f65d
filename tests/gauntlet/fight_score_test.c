#include "gauntlet/fight_score.h"

#include "support/check.h"
#include "support/fixture.h"

static FightScore count(const Variant *variant, const char *moves, const HeldPerks *held) {
    const Record record = record_begin(variant);
    Game game = game_begin(&record, &(GameTerms){0});
    fixture_play(&game, moves);
    return fight_score_count(&game.record, game.played, held);
}

/* Black's a1 takes the corner, three discs along the top edge, one of them on gold, and b2 on the diagonal. */
static void each_measure_counts_what_it_says(void **state) {
    (void)state;
    static const int EXPECTED[MEASURE_COUNT] = {
        [MEASURE_TURNED] = 4,    [MEASURE_LONGEST_RUN] = 3, [MEASURE_LINES] = 2,   [MEASURE_DIAGONAL] = 1,
        [MEASURE_STRAIGHT] = 3,  [MEASURE_COMBO] = 1,       [MEASURE_PASS] = 1,    [MEASURE_GOLD_TAKEN] = 1,
        [MEASURE_GOLD_HELD] = 2, [MEASURE_BOMB] = 1,        [MEASURE_BLASTED] = 2, [MEASURE_SAFE] = 5,
        [MEASURE_EDGE] = 1,      [MEASURE_CORNERS_HELD] = 2};
    Variant variant = fixture_drawn_variant(".OOOX. .O.... ..X... ...... ...... ....OX");
    squares_add(&variant.special[SPECIAL_GOLD], square_parse("c1"));
    squares_add(&variant.special[SPECIAL_GOLD], square_parse("c3"));
    squares_add(&variant.special[SPECIAL_BOMB], square_parse("a1"));
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        const Perk perk = {.measure = measure, .at_least = 1, .points = 1};
        assert_int_equal(count(&variant, "a1", &(HeldPerks){{&perk}, 1}).latest.perk_points[0], EXPECTED[measure]);
    }
}

static void points_and_multipliers_add_up_before_they_multiply(void **state) {
    (void)state;
    const Perk quiet = {.measure = MEASURE_QUIET, .at_least = 1, .points = 50};
    const Perk combo = {.measure = MEASURE_COMBO, .at_least = 1, .times = 1};
    const Perk behind = {.measure = MEASURE_BEHIND, .at_least = 1, .times = 4};
    const Perk late_combo = {.measure = MEASURE_COMBO, .at_least = 2, .points = 7};
    const Variant variant = fixture_drawn_variant("XO.# #### XO.# #### OOO# ####");
    const FightScore score = count(&variant, "c1 c3", &(HeldPerks){{&quiet, &combo, &behind, &late_combo}, 4});
    assert_int_equal(score.latest.points, 10 + 50 + 7);
    assert_int_equal(score.latest.times, 1 + 2);
    assert_int_equal(score.total, 60 * 2 + 67 * 3);
    assert_int_equal(score.best_move, 201);
    const Variant losing = fixture_drawn_variant("XO.# #### OOOO ####");
    assert_int_equal(count(&losing, "c1", &(HeldPerks){{&behind}, 1}).total, 10 * 5);
}

static void only_your_moves_score_and_freedom_ends_a_combo(void **state) {
    (void)state;
    const Variant othello = variant_standard(8, 8);
    const HeldPerks none = {0};
    assert_int_equal(count(&othello, "f5 d6", &none).latest.combo, 1);
    assert_int_equal(count(&othello, "f5 d6 c3", &none).latest.combo, 0);
    assert_int_equal(count(&othello, "f5 d6 c3 d3", &none).total, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_measure_counts_what_it_says),
        cmocka_unit_test(points_and_multipliers_add_up_before_they_multiply),
        cmocka_unit_test(only_your_moves_score_and_freedom_ends_a_combo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
