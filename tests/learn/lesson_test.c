#include "coach/idea.h"
#include "learn/learn_fixture.h"
#include "learn/lesson_claims.h"
#include "learn/ruling.h"
#include "support/check.h"

/* Gives what is wrong with a step, or NULL. */
typedef const char *StepCheck(const Bench *bench, const Step *step);

static void check_every_step(const Bench *bench, StepCheck *check) {
    int faults = 0;
    for (size_t i = 0; i < bench->course.count; i++) {
        const Lesson *lesson = &bench->course.lessons[i];
        for (int index = 0; index < lesson->step_count; index++) {
            const char *fault = check(bench, &lesson->steps[index]);
            if (fault != NULL) {
                print_error("%s, step %d: %s\n", lesson->id.chars, index + 1, fault);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

static const char *find_false_claim(const Bench *bench, const Step *step) {
    for (int i = 0; i < step->claim_count; i++) {
        if (!lesson_claim_holds(bench->engine, step, step->claims[i].chars)) {
            return step->claims[i].chars;
        }
    }
    return NULL;
}

static void every_claim_of_every_lesson_is_proved(void **state) {
    check_every_step(*state, find_false_claim);
}

static const char *find_unfair_task(const Bench *bench, const Step *step) {
    if (step->task == TASK_WIN &&
        !squares_equal(defence_find_wins(bench->engine, &step->diagram, NULL, NULL), step->answers)) {
        return "the answers are not the winning moves";
    }
    if (step->task != TASK_PLAY && step->task != TASK_PICK) {
        return NULL;
    }
    const Diagram *diagram = &step->diagram;
    SquareSet squares =
        step->task == TASK_PICK ? diagram->variant.squares : position_find_moves(&diagram->position, &diagram->variant);
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        const Ruling ruling = ruling_for_step(step, &step->diagram.position, square);
        if ((ruling.kind == RULING_RIGHT) != squares_has(step->answers, square)) {
            return "the ruling disagrees with the answers";
        }
        if (ruling.text.chars[0] == '\0' || strchr(ruling.text.chars, '{') != NULL ||
            strstr(ruling.text.chars, "Have another look") != NULL) {
            return "some square gets no explanation of its own";
        }
    }
    return NULL;
}

static void every_task_can_be_done_and_every_square_gets_an_explanation(void **state) {
    check_every_step(*state, find_unfair_task);
}

static void the_prover_rejects_false_claims(void **state) {
    const Bench *bench = *state;
    static const char *const FALSE_OF_THE_START[] = {
        "moves d3 c4 f5",    "can a1",        "cannot d3",         "mobility 3",
        "mobility-above 4",  "turns d3 2",    "lines d3 2",        "greedy d3",
        "count 2 3",         "black d4",      "white d5",          "empty d4",
        "mover white",       "over",          "corners a1",        "stable black d5",
        "after f5: safe e5", "regions 30 30", "cannot-prevent c3", "starts parallel",
        "after a1: over",    "nonsense",      "can d3 banana",     "after each other: mobility 3"};
    for (size_t i = 0; i < COUNT_OF(FALSE_OF_THE_START); i++) {
        if (lesson_claim_holds(bench->engine, &bench->course.lessons[0].steps[0], FALSE_OF_THE_START[i])) {
            fail_msg("proved: %s", FALSE_OF_THE_START[i]);
        }
    }
    const Variant tiny = variant_standard(4, 4);
    const Step step = {.diagram = {tiny, position_start(&tiny)}};
    assert_false(lesson_claim_holds(bench->engine, &step, "margin 10"));
    assert_false(lesson_claim_holds(bench->engine, &step, "wins b1"));
    assert_false(lesson_claim_holds(bench->engine, &step, "no-edge-move"));
}

static void every_idea_has_a_tag_of_its_own_and_a_lesson(void **state) {
    const Course *course = &((const Bench *)*state)->course;
    for (Idea idea = IDEA_NONE + 1; idea < IDEA_COUNT; idea++) {
        assert_int_equal(idea_parse(IDEAS[idea].tag), idea);
        assert_true(course_find(course, IDEAS[idea].lesson) < course->count);
        assert_string_equal(course->lessons[course_find(course, IDEAS[idea].lesson)].id.chars, IDEAS[idea].lesson);
    }
    assert_int_equal(idea_parse("luck"), IDEA_NONE);
    assert_int_equal(course_find(course, "luck"), course->count);
    for (ReasonKind kind = REASON_WIPED_OUT; kind < REASON_WINS_BY_FORCE; kind++) {
        assert_int_not_equal(idea_of_reason(kind), IDEA_NONE);
    }
}

static RulingKind place_discs(const Step *step, const char *squares) {
    Sequence order;
    assert_true(sequence_parse(squares, &order));
    Position position = step->diagram.position;
    for (int i = 0; i < order.count - 1; i++) {
        assert_int_equal(ruling_for_step(step, &position, order.moves[i]).kind, RULING_GO_ON);
        position = position_advance(&position, &step->diagram.variant, order.moves[i]);
    }
    return ruling_for_step(step, &position, order.moves[order.count - 1]).kind;
}

static void placing_four_discs_tells_crossed_from_parallel(void **state) {
    const Step *steps = ((const Bench *)*state)->course.lessons[1].steps;
    assert_int_equal(place_discs(&steps[0], "d4 e4 e5 d5"), RULING_RIGHT);
    assert_int_equal(place_discs(&steps[0], "d4 e4 d5 e5"), RULING_WRONG);
    assert_int_equal(place_discs(&steps[1], "d4 e5 e4 d5"), RULING_RIGHT);
    assert_int_equal(place_discs(&steps[1], "e4 e5 d5 d4"), RULING_WRONG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_claim_of_every_lesson_is_proved),
        cmocka_unit_test(every_task_can_be_done_and_every_square_gets_an_explanation),
        cmocka_unit_test(the_prover_rejects_false_claims),
        cmocka_unit_test(every_idea_has_a_tag_of_its_own_and_a_lesson),
        cmocka_unit_test(placing_four_discs_tells_crossed_from_parallel),
    };
    return cmocka_run_group_tests(tests, bench_set_up, bench_tear_down);
}
