#include "cli/run.h"

#include "cli/protocols/nboard_game.h"

#define NBOARD "nboard --seed 1 --threads 1"
#define START "(;GM[Othello]TI[1:00/2/30]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]"
#define TO_A_PASS START "B[D3//5.5]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]"

/* Black to move; a1 wins by 2 and the two other moves lose by 2. */
#define ENDGAME "set game (;GM[Othello]TY[4]BO[4 ---*OOO***OOOOOO *];)\n"

static void it_names_itself_and_ignores_what_it_does_not_know(void **state) {
    assert_string_equal(run_ok(*state, NBOARD, "nboard 2\nset contempt 0\ndance\nlearn\nping 3\nquit\nping 4\n"),
                        "set myname Outflank\nlearned\npong 3\n");
}

static void go_answers_without_playing(void **state) {
    assert_int_equal(run_count(run_ok(*state, NBOARD, "set depth 4\n" ENDGAME "go\ngo\n"), "=== A1/2.00/"), 2);
}

static void hints_rank_the_best_moves(void **state) {
    const char *out = run_ok(*state, NBOARD, ENDGAME "hint 2\n");
    assert_contains(out, "search A1 2.00 0 100%\nsearch ");
    assert_int_equal(run_count(out, "search "), 2);
}

static void passes_are_explicit(void **state) {
    assert_contains(run_ok(*state, NBOARD, "set depth 1\nset game " TO_A_PASS ";)\ngo\n"), "=== PA");
    const char *out = run_ok(*state, NBOARD,
                             "set depth 1\nset game " TO_A_PASS "B[PA];)\ngo\n"
                             "set game " TO_A_PASS ";)\nmove PA//1\ngo\nanalyze\n");
    assert_int_equal(run_count(out, "=== E3") + run_count(out, "=== F6"), 2);
    assert_int_equal(run_count(out, "analysis "), 10);
}

static void a_bad_game_or_move_is_told_and_changes_nothing(void **state) {
    const char *out = run_ok(*state, NBOARD, ENDGAME "set game " START "B[A1];)\nmove D4\nmove PA\nmove\ngo\n");
    assert_int_equal(run_count(out, "status "), 4);
    assert_contains(out, "=== A1/");
}

static void ping_stops_a_search_that_would_never_end_and_nothing_follows_pong(void **state) {
    const char *out = run_ok(*state, NBOARD, "set depth 60\ngo\nping 1\nhint 3\nping 2\nanalyze\nping 3\n");
    assert_contains(out, "\npong 1\n");
    assert_null(strstr(strstr(out, "pong 1"), "==="));
    assert_string_equal(strstr(out, "pong 2"), "pong 2\npong 3\n");
}

static void the_clock_follows_from_the_time_control_and_the_moves(void **state) {
    (void)state;
    const Variant variant = variant_standard(8, 8);
    NboardGame game;
    Error error;
    assert_true(nboard_game_read(&game, TO_A_PASS ";)", &variant, &error));
    assert_true(nboard_game_play(&game, "e3/1.5/10", &error));
    assert_true(game.is_timed[SIDE_BLACK]);
    assert_int_equal(game.clock_ms[SIDE_BLACK], 60000 + 4 * 2000 - 5500);
    assert_int_equal(game.clock_ms[SIDE_WHITE], 60000 + 5 * 2000 - 10000);
}

static void an_analysis_gives_blacks_lead_whoever_is_to_move(void **state) {
    assert_string_equal(run_ok(*state, NBOARD, ENDGAME "move A1\nanalyze\n"), "analysis 1 2.00\nanalysis 0 2.00\n");
}

enum { STEPS = 12 };

static const char *repeat_step(Run *run, const char *step) {
    Buffer script = {0};
    buffer_append_text(&script, "nboard 2\nset depth 60\n");
    for (int i = 0; i < STEPS; i++) {
        buffer_append_text(&script, step);
    }
    const char *out = run_ok(run, NBOARD " --no-book", buffer_text(&script));
    buffer_release(&script);
    return out;
}

/* Given its second, every one of these hints would reach depth 8. */
static void a_move_or_a_new_game_stops_a_hint_after_its_first_answer(void **state) {
    static const char *const STEPS_TAKEN[] = {"set game " START ";)\nhint 1\nmove F5\n",
                                              "hint 1\nset game " START "B[F5];)\n", "hint 1\nset depth 60\n"};
    for (size_t i = 0; i < COUNT_OF(STEPS_TAKEN); i++) {
        const char *out = repeat_step(*state, STEPS_TAKEN[i]);
        assert_int_equal(run_count(out, " 0 4\n"), STEPS);
        assert_in_range(run_count(out, " 0 8\n"), 0, STEPS - 1);
    }
}

/* Given its second, every one of these would solve its last position. */
static void a_new_game_stops_a_guis_analysis_but_waits_for_a_scripts(void **state) {
    const char *script = repeat_step(*state, ENDGAME "analyze\n" ENDGAME);
    assert_int_equal(run_count(script, "analysis 0 2.00\n"), STEPS);
    const char *gui =
        repeat_step(*state, "set game (;GM[Othello]TY[4]BO[4 -----O*--*O----- *];)\nping 1\nanalyze\n" ENDGAME);
    assert_in_range(run_count(gui, "analysis 0 "), 0, STEPS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(it_names_itself_and_ignores_what_it_does_not_know),
        RUN_TEST(go_answers_without_playing),
        RUN_TEST(hints_rank_the_best_moves),
        RUN_TEST(passes_are_explicit),
        RUN_TEST(a_bad_game_or_move_is_told_and_changes_nothing),
        RUN_TEST(ping_stops_a_search_that_would_never_end_and_nothing_follows_pong),
        cmocka_unit_test(the_clock_follows_from_the_time_control_and_the_moves),
        RUN_TEST(an_analysis_gives_blacks_lead_whoever_is_to_move),
        RUN_TEST(a_move_or_a_new_game_stops_a_hint_after_its_first_answer),
        RUN_TEST(a_new_game_stops_a_guis_analysis_but_waits_for_a_scripts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
