#include "learn/novice_model.h"
#include "rules/terrain.h"
#include "support/check.h"
#include "support/fixture.h"

static int count_moves(const Variant *variant, Position position, Side side) {
    position.to_move = side;
    return squares_count(position_find_moves(&position, variant));
}

/* A disc is worth 1, a corner 8 more, and a square to play on 2. */
static int worth(const Variant *variant, const Position *position, Side side) {
    const int corners = squares_count(squares_common(position->discs[side], terrain_corners(variant)));
    const int holdings = position_count(position, side) + 8 * corners;
    return (variant->goal == GOAL_MOST ? holdings : -holdings) + 2 * count_moves(variant, *position, side);
}

/* For `side`, without any pruning. */
static int minimax(const Variant *variant, const Position *position, int depth, Side side) {
    if (position_is_over(position, variant)) {
        const int margin = position_margin(position, variant, side);
        return margin > 0 ? 9999 : margin < 0 ? -9999 : 0;
    }
    if (depth == 0) {
        return worth(variant, position, side) - worth(variant, position, side_other(side));
    }
    int best = -9999;
    SquareSet moves = position_find_moves(position, variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_advance(position, variant, move);
        best = int_max(best, minimax(variant, &next, depth - 1, position->to_move));
    }
    return side == position->to_move ? best : -best;
}

static void check_position(const Diagram *diagram, int depth) {
    const Position *position = &diagram->position;
    const int best = minimax(&diagram->variant, position, depth, position->to_move);
    const SquareSet chosen = novice_model_find_best_moves(diagram, depth);
    SquareSet moves = position_find_moves(position, &diagram->variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_advance(position, &diagram->variant, move);
        assert_int_equal(squares_has(chosen, move),
                         minimax(&diagram->variant, &next, depth - 1, position->to_move) == best);
    }
}

static void the_novice_picks_what_plain_minimax_picks(void **state) {
    (void)state;
    Random random = {4};
    for (int game = 0; game < 60; game++) {
        const Variant variant = fixture_random_plain_variant(&random, 6);
        const Record start = record_begin(&variant);
        const Record record = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
        for (int i = 0; i < record.count; i++) {
            check_position(&(Diagram){variant, record_position(&record, i)}, 1 + i % 3);
        }
    }
}

static void greed_turns_the_most_discs_or_the_fewest(void **state) {
    (void)state;
    Diagram diagram = {.variant = fixture_drawn_variant("XOO.. O.... ..... ..... .....")};
    diagram.position = position_start(&diagram.variant);
    assert_true(squares_equal(novice_model_find_greedy_moves(&diagram), squares_only(square_parse("d1"))));
    diagram.variant.goal = GOAL_FEWEST;
    assert_true(squares_equal(novice_model_find_greedy_moves(&diagram), squares_only(square_parse("a3"))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_novice_picks_what_plain_minimax_picks),
        cmocka_unit_test(greed_turns_the_most_discs_or_the_fewest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
