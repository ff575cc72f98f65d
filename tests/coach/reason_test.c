#include "coach/commentary.h"
#include "coach/move_facts.h"
#include "coach/reason_claims.h"
#include "support/check.h"
#include "support/fixture.h"

enum { GAMES = 260, TINY_GAMES = 300, MAX_SIZE = 9, LEAST_SIGHTINGS = 3 };

/* A random line stands in for the engine's: a fact must be true whichever moves it is asked about. */
static Analysis invent_line(const Trial *trial) {
    const Record empty = {.variant = trial->variant, .start = trial->position};
    const Record record = record_play_randomly(&empty, 6, trial->random);
    Analysis analysis = {.move = record.moves[0], .line_length = record.count};
    memcpy(analysis.line, record.moves, (size_t)record.count * sizeof record.moves[0]);
    return analysis;
}

typedef int Sightings[GOAL_COUNT][REASON_KIND_COUNT];

static void check_words(const Trial *trial, const Reason *reason, Grade grade) {
    const Judgement judgement = {
        trial->position, trial->played, trial->better, grade, {.facts = {*reason}, .count = 1}};
    const Voice voice = {.names = {text_short("{move} %s"), text_short("Bo")}, .is_reader = {false, true}};
    const Comment comment = commentary_describe_move(&judgement, &trial->variant, &voice, &(Told){0});
    assert_true(comment.headline.chars[0] != '\0');
    assert_contains(comment.text.chars, square_name(trial->played.move).chars);
    assert_contains(comment.text.chars,
                    square_name(grade == GRADE_BEST ? trial->played.move : trial->better.move).chars);
    assert_contains(comment.text.chars, phrasing_write_line(&trial->played, reason->line_length).chars);
    assert_int_equal(comment.legend == NULL, squares_is_empty(comment.trouble));
}

static void check_claims(const Trial *trial, const Reasons *reasons, Grade grade, Sightings sightings) {
    for (int i = 0; i < reasons->count; i++) {
        const Reason *reason = &reasons->facts[i];
        if (!(grade == GRADE_BEST ? reason_is_true_merit(trial, reason) : reason_is_true_fault(trial, reason))) {
            fail_msg("%s is false of %s against %s in %s", PHRASINGS[reason->kind].tag,
                     square_name(trial->played.move).chars, square_name(trial->better.move).chars,
                     position_cells(&trial->position, &trial->variant).chars);
        }
        assert_true(reason->kind != REASON_NONE_SIMPLE || reasons->count == 1);
        check_words(trial, reason, grade);
        sightings[trial->variant.goal][reason->kind]++;
    }
}

static int try_game(Variant variant, Random *random, Sightings sightings) {
    Trial trial = {.variant = variant, .random = random};
    const Position start = position_start(&trial.variant);
    int positions = 0;
    for (trial.position = position_settle(&start, &trial.variant); !position_is_over(&trial.position, &trial.variant);
         trial.position = position_advance(&trial.position, &trial.variant, trial.played.move)) {
        trial.played = invent_line(&trial);
        trial.better = invent_line(&trial);
        const Reasons merits = reasons_find_merits(&trial.variant, &trial.position, &trial.played);
        check_claims(&trial, &merits, GRADE_BEST, sightings);
        if (trial.played.move != trial.better.move) {
            const Reasons faults = reasons_find_faults(&trial.variant, &trial.position, &trial.played, &trial.better);
            check_claims(&trial, &faults, GRADE_MISTAKE, sightings);
        }
        positions++;
    }
    return positions;
}

static void every_kind_of_claim_is_true_on_random_variants_and_suits_the_goal(void **state) {
    (void)state;
    Random random = {5};
    Sightings sightings = {{0}};
    int positions = 0;
    for (int i = 0; i < GAMES; i++) {
        positions += try_game(fixture_random_variant(&random, MAX_SIZE), &random, sightings);
    }
    /* Those games are hardly ever symmetric, and few end in a wipe-out. */
    for (int i = 0; i < TINY_GAMES; i++) {
        positions += try_game(variant_standard(4, 4), &random, sightings);
    }
    assert_true(positions > 5000);
    for (ReasonKind kind = 0; kind < REASON_WINS_BY_FORCE; kind++) {
        if (sightings[GOAL_MOST][kind] + sightings[GOAL_FEWEST][kind] < LEAST_SIGHTINGS) {
            fail_msg("%s was hardly tested", PHRASINGS[kind].tag);
        }
    }
    assert_int_equal(sightings[GOAL_FEWEST][REASON_TAKES_CORNER] + sightings[GOAL_FEWEST][REASON_GAINS_STABLE] +
                         sightings[GOAL_FEWEST][REASON_GIVES_CORNER] + sightings[GOAL_FEWEST][REASON_MISSES_CORNER],
                     0);
    assert_int_equal(sightings[GOAL_MOST][REASON_AVOIDS_CORNER] + sightings[GOAL_MOST][REASON_TURNS_MANY], 0);
}

static void risky_squares_change_with_the_goal(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant(".OX... ..OX.. ..O... ..X... ...... ......");
    const Position position = position_start(&variant);

    SquareSet risky = move_facts_find_risky_moves(&variant, &position);
    assert_true(squares_has(risky, square_parse("b2")));
    assert_false(squares_has(risky, square_parse("a1")));
    variant.goal = GOAL_FEWEST;
    risky = move_facts_find_risky_moves(&variant, &position);
    assert_true(squares_equal(risky, squares_only(square_parse("a1"))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_claim_is_true_on_random_variants_and_suits_the_goal),
        cmocka_unit_test(risky_squares_change_with_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
