#include "coach/commentary.h"
#include "coach/move_facts.h"
#include "coach/reason_model.h"
#include "support/check.h"
#include "support/fixture.h"

enum {
    GAMES = 260,
    TWISTED_GAMES = 90,
    MAX_TWISTED_SIZE = 6,
    TINY_GAMES = 300,
    MAX_SIZE = 9,
    LEAST_SIGHTINGS = 3,
    LONGEST_LINE = 10
};

/* A random line stands in for the engine's: a fact must be true whichever moves it is asked about. */
static Analysis invent_line(const Trial *trial, Random *random) {
    const Record empty = {.variant = trial->variant, .start = trial->position};
    const Record record = record_play_randomly(&empty, 1 + random_below(random, LONGEST_LINE), random);
    Analysis analysis = {.move = record.moves[0], .line_length = record.count};
    memcpy(analysis.line, record.moves, (size_t)record.count * sizeof record.moves[0]);
    return analysis;
}

static void check_words(const Trial *trial, const Reason *reason, Grade grade) {
    const Judgement judgement = {trial->position, trial->played, trial->better, grade,
                                 .reasons = {.facts = {*reason}, .count = 1}};
    const Voice voice = {.names = {text_short("Al"), text_short("Bo")}, .is_reader = {false, true}};
    const Comment comment = commentary_describe_move(&judgement, &trial->variant, &voice, &(Told){0});
    assert_true(comment.headline.chars[0] != '\0');
    assert_contains(comment.text.chars, square_name(trial->played.move).chars);
    assert_contains(comment.text.chars,
                    square_name(grade == GRADE_BEST ? trial->played.move : trial->better.move).chars);
    assert_int_equal(comment.legend == NULL, squares_is_empty(comment.trouble));
}

static bool is_same(const Reason *a, const Reason *b) {
    return a->kind == b->kind && a->count == b->count && a->other_count == b->other_count &&
           a->line_length == b->line_length && squares_equal(a->squares, b->squares);
}

static void check_reasons(const Trial *trial, Reasons given, Reasons expected, Grade grade, int *sightings) {
    for (int i = 0; i < expected.count; i++) {
        if (!is_same(&given.facts[i], &expected.facts[i])) {
            fail_msg("%s differs from the model's %s, for %s against %s in %s", PHRASINGS[given.facts[i].kind].tag,
                     PHRASINGS[expected.facts[i].kind].tag, square_name(trial->played.move).chars,
                     square_name(trial->better.move).chars, position_cells(&trial->position, &trial->variant).chars);
        }
        check_words(trial, &given.facts[i], grade);
        sightings[given.facts[i].kind]++;
    }
    assert_int_equal(given.count, expected.count);
}

static void try_game(Variant variant, Random *random, int *sightings) {
    Trial trial = {.variant = variant};
    const Position start = position_start(&variant);
    for (trial.position = position_settle(&start, &variant); !position_is_over(&trial.position, &variant);
         trial.position = position_advance(&trial.position, &variant, trial.played.move)) {
        trial.played = invent_line(&trial, random);
        trial.better = invent_line(&trial, random);
        check_reasons(&trial, reasons_find_merits(&variant, &trial.position, &trial.played),
                      reason_model_merits(&trial), GRADE_BEST, sightings);
        if (trial.played.move != trial.better.move) {
            check_reasons(&trial, reasons_find_faults(&variant, &trial.position, &trial.played, &trial.better),
                          reason_model_faults(&trial), GRADE_MISTAKE, sightings);
        }
    }
}

static void the_coach_gives_exactly_the_reasons_that_hold_on_random_variants(void **state) {
    (void)state;
    Random random = {5};
    int sightings[REASON_KIND_COUNT] = {0};
    for (int i = 0; i < GAMES; i++) {
        try_game(fixture_random_plain_variant(&random, MAX_SIZE), &random, sightings);
    }
    for (int i = 0; i < TWISTED_GAMES; i++) {
        try_game(fixture_random_variant(&random, MAX_TWISTED_SIZE), &random, sightings);
    }
    /* Those games are hardly ever symmetric, and few end in a wipe-out. */
    for (int i = 0; i < TINY_GAMES; i++) {
        try_game(variant_standard(4, 4), &random, sightings);
    }
    for (ReasonKind kind = 0; kind < REASON_WINS_BY_FORCE; kind++) {
        if (sightings[kind] < LEAST_SIGHTINGS) {
            fail_msg("%s was hardly tested", PHRASINGS[kind].tag);
        }
    }
}

static void only_exact_scores_prove_anything(void **state) {
    (void)state;
    static const struct {
        int played, better;
        bool is_played_exact, is_better_exact;
        const char *merit, *fault;
    } CASES[] = {
        {1, 2, true, true, "wins-by-force 1 0", ""},
        {0, 1, true, true, "draws-by-force 0 0", "throws-win 0 1"},
        {-3, 5, true, true, "", "throws-win -3 5"},
        {-1, 0, true, true, "", "throws-draw -1 0"},
        {0, 0, true, true, "draws-by-force 0 0", ""},
        {-2, -1, true, true, "", ""},
        {0, 1, false, true, "", ""},
        {-1, 1, true, false, "", ""},
    };
    const Game game = fixture_game(UNDO_FREE, "f5");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Analysis played = {
            .move = square_parse("f4"), .score = 100 * CASES[i].played, .is_exact = CASES[i].is_played_exact};
        const Analysis better = {
            .move = square_parse("d6"), .score = 100 * CASES[i].better, .is_exact = CASES[i].is_better_exact};
        const Reasons both[] = {reasons_find_merits(&game.record.variant, &game.position, &played),
                                reasons_find_faults(&game.record.variant, &game.position, &played, &better)};
        for (size_t j = 0; j < COUNT_OF(both); j++) {
            const Reason *proof = &both[j].proof;
            const ShortText text =
                text_format("%s %d %d", PHRASINGS[proof->kind].tag, proof->count, proof->other_count);
            assert_string_equal(both[j].has_proof ? text.chars : "", j == 0 ? CASES[i].merit : CASES[i].fault);
        }
    }
}

static void assert_risky(const char *rows, Goal goal, const char *expected) {
    Variant variant = fixture_drawn_variant(rows);
    variant.goal = goal;
    const Position position = position_start(&variant);
    SquareSet risky = move_facts_find_risky_moves(&variant, &position);
    ShortText names = {0};
    for (Square square; (square = squares_take(&risky)) != SQUARE_NONE;) {
        names = text_format("%s%s", names.chars, square_name(square).chars);
    }
    assert_string_equal(names.chars, expected);
}

static void risky_squares_change_with_the_goal(void **state) {
    (void)state;
    assert_risky(".OX... ..OX.. ..O... ..X... ...... ......", GOAL_MOST, "b2");
    assert_risky(".OX... ..OX.. ..O... ..X... ...... ......", GOAL_FEWEST, "a1");
    /* c3 joins b2 to White's d4, which opens a1; c5 turns d4 instead. */
    assert_risky("...... .X.... ...OX. ...O.. ...... ......", GOAL_MOST, "c3");
    /* Here a1 is open whatever is played. */
    assert_risky("...... .X.... ..O... ...... ...OX. ......", GOAL_MOST, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_coach_gives_exactly_the_reasons_that_hold_on_random_variants),
        cmocka_unit_test(only_exact_scores_prove_anything),
        cmocka_unit_test(risky_squares_change_with_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
