#include "learn/drill.h"

#include "support/check.h"
#include "support/fixture.h"
#include "support/scratch.h"

static Drill make_drill(const char *name, Side side, uint64_t seed) {
    Drill drill = {.side = side, .seed = seed};
    while (!text_equals(NAMED_OPENINGS[drill.opening].name, name)) {
        drill.opening++;
    }
    return drill;
}

static Engine *create_engine(void **state) {
    Error error;
    return engine_create(scratch_folders(state), &(EngineOptions){.threads = 1, .table_mib = 1}, &error);
}

static DrillRuling rule(Engine *engine, Drill drill, const char *moves, const char *move) {
    const Game game = fixture_game(UNDO_FREE, moves);
    return drill_rule(engine, &drill, &game.position, square_parse(move));
}

static void the_line_follows_the_board_as_the_player_has_turned_it(void **state) {
    Engine *engine = create_engine(state);
    const Drill drill = make_drill("Tiger", SIDE_BLACK, 1);
    const Ruling first = rule(engine, drill, "", "c4").ruling;
    assert_true(first.kind == RULING_GO_ON && first.replies.count == 1);
    assert_int_equal(first.replies.moves[0], square_parse("e3"));
    assert_true(squares_equal(first.next_wins, fixture_squares("f6")));
    assert_int_equal(rule(engine, drill, "c4e3", "f4").ruling.kind, RULING_WRONG);
    /* The Diagonal is symmetrical, so the Cow can be reached on either side. */
    assert_int_equal(rule(engine, make_drill("Cow", SIDE_WHITE, 1), "f5f6e6", "d6").ruling.kind, RULING_GO_ON);
    engine_destroy(engine);
}

static void after_the_line_replies_vary_and_an_unsound_move_is_wrong(void **state) {
    Engine *engine = create_engine(state);
    SquareSet replies = {{0}};
    for (uint64_t seed = 0; seed < 12; seed++) {
        squares_add(
            &replies,
            rule(engine, make_drill("Diagonal Opening", SIDE_BLACK, seed), "f5f6", "e6").ruling.replies.moves[0]);
    }
    assert_true(squares_equal(replies, fixture_squares("f4 d6")));
    const DrillRuling ruled = rule(engine, make_drill("Diagonal Opening", SIDE_BLACK, 1), "f5f6e6f4", "g7");
    assert_int_equal(ruled.ruling.kind, RULING_WRONG);
    assert_in_range(ruled.cost, 5 * SCORE_PER_DISC, 30 * SCORE_PER_DISC);
    assert_true(squares_has(ruled.ruling.next_wins, ruled.right));
    assert_int_equal(rule(engine, make_drill("X-square Opening", SIDE_BLACK, 1), "f5f6e6f4", "g7").ruling.kind,
                     RULING_GO_ON);
    engine_destroy(engine);
}

static void each_ruling_has_its_words(void **state) {
    (void)state;
    static const struct {
        const char *moves, *text;
        RulingKind kind;
        int cost, score;
    } CASES[] = {
        {"f5", "c5 is no mistake, but it leaves the line, which goes on with e3.", RULING_WRONG, 199, 0},
        {"f5", "c5 leaves the line, and costs about 2 discs. The line goes on with e3.", RULING_WRONG, 200, 0},
        {"f5", "", RULING_GO_ON, 0, 0},
        {"f5d6c3", "c5 costs about 7 discs. The best move is e3.", RULING_WRONG, 680, 0},
        {"f5d6c3", "c5 is the best move.", RULING_GO_ON, 0, 0},
        {"f5d6c3", "c5 is sound, though e3 is a little better.", RULING_GO_ON, 30, 0},
        {"f5d6c3", "You come out of the opening about 2 discs ahead.", RULING_RIGHT, 0, 160},
        {"f5d6c3", "You come out of the opening level.", RULING_RIGHT, 0, -140},
        {"f5d6c3", "This opening leaves you about 2 discs behind.", RULING_RIGHT, 0, -160},
    };
    const Drill drill = make_drill("Perpendicular Opening", SIDE_WHITE, 1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = fixture_game(UNDO_FREE, CASES[i].moves);
        const DrillRuling ruled = {{.kind = CASES[i].kind}, square_parse("e3"), CASES[i].cost, CASES[i].score};
        assert_string_equal(drill_describe(&drill, &game.position, square_parse("c5"), &ruled).chars, CASES[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_line_follows_the_board_as_the_player_has_turned_it),
        FOLDER_TEST(after_the_line_replies_vary_and_an_unsound_move_is_wrong),
        cmocka_unit_test(each_ruling_has_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
