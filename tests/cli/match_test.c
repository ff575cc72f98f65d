#include "cli/run.h"

#include "base/random.h"
#include "cli/match/match.h"
#include "support/fixture.h"

#include <math.h>
#include <stdlib.h>

static double read_number(const char *json, const char *key) {
    const ShortText member = text_format("\"%s\": ", key);
    assert_contains(json, member.chars);
    return strtod(strstr(json, member.chars) + strlen(member.chars), NULL);
}

static void search_beats_chance_with_either_colour_and_goal(void **state) {
    const char *json = run_ok(*state, "match depth=3 random --games 19 --variant mini --seed 1 --json", "");
    assert_int_equal(read_number(json, "games"), 20);
    assert_true(read_number(json, "score") > 0.75);
    json = run_ok(*state, "match random depth=3 --games 20 --variant anti --seed 1 --json", "");
    assert_true(read_number(json, "score") < 0.25);
    assert_true(read_number(json, "mean_margin") < 0);
}

static void a_seed_repeats_a_match_on_any_number_of_threads(void **state) {
    const double alone =
        read_number(run_ok(*state, "match 2 1 --games 40 --seed 7 --threads 1 --json", ""), "mean_margin");
    const double shared =
        read_number(run_ok(*state, "match 2 1 --games 40 --seed 7 --threads 3 --json", ""), "mean_margin");
    assert_float_equal(alone, shared, 0);
}

static void each_opening_is_played_from_both_sides(void **state) {
    Run *run = *state;
    /* Whoever has Black takes every disc with the only move. */
    run_write_file(run, "openings.txt", "XO-------------- X\n");
    const char *summary = run_ok(run, "match random random --games 4 --openings ~/openings.txt", "");
    assert_contains(summary, "2 won, 0 drawn, 2 lost\n  score   50.0%");
    assert_contains(buffer_text(&run->err), "only 1 opening");
    run_write_file(run, "openings.txt", "f5\n\n" LINE_TO_A_WIPE_OUT "\n");
    run_refused(run, "match 1 1 --openings ~/openings.txt", STATUS_BAD_INPUT, "game 2 is no opening");
    run_write_file(run, "openings.txt", "#moves=f5\n#moves=f5d6&rules.komi=2\n");
    run_refused(run, "match 1 1 --openings ~/openings.txt", STATUS_BAD_INPUT, "game 2 is no opening");
}

static void a_bad_player_is_bad_usage(void **state) {
    run_refused(*state, "match 1 13", STATUS_BAD_USAGE, "level takes a whole number from 1 to 12");
    run_refused(*state, "match 1,depth 1", STATUS_BAD_USAGE, "depth takes a whole number");
    run_refused(*state, "match zebra 1", STATUS_BAD_USAGE, "a player is a level's number, random");
}

static void the_error_bar_holds_the_truth_nineteen_times_in_twenty(void **state) {
    (void)state;
    enum { MATCHES = 2000, PAIRS = 100 };
    Random random = {1};
    int held = 0;
    for (int match = 0; match < MATCHES; match++) {
        Tally tally = {0};
        for (int pair = 0; pair < PAIRS; pair++) {
            /* Each opening favours one colour, and the first player wins 70% in all. */
            const float bias = (random_fraction(&random) - 0.5F) * 0.6F;
            const int as_black = random_fraction(&random) < 0.7F + bias ? 2 : -2;
            const int as_white = random_fraction(&random) < 0.7F - bias ? 2 : -2;
            tally_add(&tally, &(PairResult){.margins = {as_black, as_white}});
        }
        held += fabs(tally_score(&tally) - 0.7) <= tally_error(&tally);
    }
    assert_in_range(held, MATCHES * 93 / 100, MATCHES * 97 / 100);
}

static void a_clean_sweep_is_not_a_certainty(void **state) {
    (void)state;
    Tally tally = {0};
    tally_add(&tally, &(PairResult){.margins = {2, 2}});
    assert_true(tally_error(&tally) > 0.5);
    assert_true(tally_elo(tally_score(&tally)) == HUGE_VAL);
    assert_float_equal(tally_elo(0.75), 190.85, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(search_beats_chance_with_either_colour_and_goal),
        RUN_TEST(a_seed_repeats_a_match_on_any_number_of_threads),
        RUN_TEST(each_opening_is_played_from_both_sides),
        RUN_TEST(a_bad_player_is_bad_usage),
        cmocka_unit_test(the_error_bar_holds_the_truth_nineteen_times_in_twenty),
        cmocka_unit_test(a_clean_sweep_is_not_a_certainty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
