#include "coach/judgement.h"
#include "support/check.h"
#include "support/fixture.h"

#include <math.h>

static Judgement make_error(const Variant *variant, int best, int played, bool is_exact) {
    return (Judgement){.position = position_start(variant),
                       .best = {.move = 1, .score = best, .is_exact = is_exact},
                       .played = {.move = 2, .score = played, .is_exact = is_exact}};
}

static void a_grade_follows_the_loss_and_how_open_the_game_was(void **state) {
    (void)state;
    static const struct {
        const char *claim;
        int width, best, played;
        bool is_exact;
        const char *grade;
    } CASES[] = {
        {"under 3 discs is no fault", 8, 0, -299, false, "good"},
        {"an estimated lead may go", 8, 100, -100, false, "good"},
        {"3 discs are a slip", 8, 0, -300, false, "slip"},
        {"and so is anything under 6", 8, 0, -599, false, "slip"},
        {"6 discs are a mistake", 8, 0, -600, false, "mistake"},
        {"and so is anything under 10", 8, 0, -999, false, "mistake"},
        {"10 discs are a blunder", 8, 0, -1000, false, "blunder"},
        {"if the chances fall by 15.07%", 8, 1990, 990, false, "blunder"},
        {"but not by 14.97%", 8, 2000, 1000, false, "mistake"},
        {"a mistake lowers them by 2.08%", 8, 3600, 3000, false, "mistake"},
        {"but not by 1.90%", 8, 3700, 3100, false, "slip"},
        {"a proved win thrown away is a blunder", 8, 100, 0, true, "blunder"},
        {"a proved draw thrown away is a mistake", 8, 0, -100, true, "mistake"},
        {"any other proved loss is a slip", 8, 200, 100, true, "slip"},
        {"in a lost game too", 8, -100, -200, true, "slip"},
        {"a proved lead is decided sooner", 8, 3000, 2000, true, "slip"},
        {"twice the squares allow twice the loss", 16, 0, -599, false, "good"},
        {"and no more", 16, 0, -600, false, "slip"},
        {"fewer squares allow no less", 4, 0, -299, false, "good"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = variant_standard(CASES[i].width, 8);
        const Judgement judgement = make_error(&variant, CASES[i].best, CASES[i].played, CASES[i].is_exact);
        if (!text_equals(GRADE_NAMES[judgement_grade(&judgement, &variant)], CASES[i].grade)) {
            fail_msg("not true: %s", CASES[i].claim);
        }
    }
}

static void the_best_move_and_the_only_move_have_grades_of_their_own(void **state) {
    (void)state;
    const Variant standard = variant_standard(8, 8);
    assert_int_equal(judgement_grade(&(Judgement){.position = position_start(&standard)}, &standard), GRADE_BEST);
    const Variant narrow = fixture_drawn_variant("XO.. .... .... ....");
    assert_int_equal(judgement_grade(&(Judgement){.position = position_start(&narrow)}, &narrow), GRADE_FORCED);
}

static void a_judgement_is_exact_only_if_both_scores_are(void **state) {
    (void)state;
    assert_false(judgement_is_exact(&(Judgement){.best.is_exact = true}));
    assert_false(judgement_is_exact(&(Judgement){.played.is_exact = true}));
}

static void swing_and_accuracy_follow_their_curves(void **state) {
    (void)state;
    const Variant variant = variant_standard(8, 8);
    const Judgement estimated = make_error(&variant, 0, -1000, false);
    const Judgement proved = make_error(&variant, 500, -300, true);
    assert_int_equal(lroundf(1000 * judgement_swing(&estimated, &variant)), 500 - 269);
    assert_int_equal(lroundf(1000 * judgement_swing(&proved, &variant)), 731 - 354);
    assert_int_equal(lroundf(1000 * judgement_accuracy(&proved, &variant)), 250);
}

static void a_score_rounds_to_the_nearest_disc(void **state) {
    (void)state;
    static const int CASES[][2] = {{0, 0}, {49, 0}, {50, 1}, {149, 1}, {-49, 0}, {-50, -1}, {-250, -3}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(judgement_round_to_discs(CASES[i][0]), CASES[i][1]);
    }
}

static void a_level_is_an_amount_of_work_that_suits_the_board(void **state) {
    (void)state;
    static const struct {
        int width, height, empties, level, depth, nodes;
    } CASES[] = {
        {8, 8, 19, 8, 12, 512000}, {8, 8, 18, 8, 0, 0},        {8, 8, 12, 1, 5, 4000},
        {8, 8, 11, 1, 0, 0},       {6, 6, 19, 8, 12, 512000},  {9, 8, 17, 8, 12, 113777},
        {8, 9, 17, 8, 12, 113777}, {10, 10, 17, 8, 12, 81920}, {10, 10, 16, 8, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = variant_standard(CASES[i].width, CASES[i].height);
        Position position = {.discs = {variant.squares}};
        for (int empty = 0; empty < CASES[i].empties; empty++) {
            squares_take(&position.discs[SIDE_BLACK]);
        }
        const SearchLimits limits = judgement_choose_limits(&variant, &position, CASES[i].level);
        assert_int_equal(limits.depth, CASES[i].depth);
        assert_int_equal(limits.nodes, CASES[i].nodes);
        assert_int_equal(limits.is_repeatable, CASES[i].depth > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grade_follows_the_loss_and_how_open_the_game_was),
        cmocka_unit_test(the_best_move_and_the_only_move_have_grades_of_their_own),
        cmocka_unit_test(a_judgement_is_exact_only_if_both_scores_are),
        cmocka_unit_test(swing_and_accuracy_follow_their_curves),
        cmocka_unit_test(a_score_rounds_to_the_nearest_disc),
        cmocka_unit_test(a_level_is_an_amount_of_work_that_suits_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
