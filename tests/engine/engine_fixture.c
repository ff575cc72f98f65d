#include "engine/engine_fixture.h"

Engine *engine_fixture_create_engine(EngineOptions options) {
    const Folders folders = {.shipped = text_long(OUTFLANK_SOURCE_DIR)};
    options.threads = int_max(options.threads, 1);
    options.table_mib = int_max(options.table_mib, 2);
    Error error;
    Engine *engine = engine_create(&folders, &options, &error);
    if (engine == NULL) {
        fail_msg("%s", error.message);
    }
    return engine;
}

Position engine_fixture_play_until(const Variant *variant, int empties, Random *random) {
    Position position = position_start(variant);
    while (squares_count(position_empties(&position, variant)) > empties && !position_is_over(&position, variant)) {
        position = position_settle(&position, variant);
        const SquareSet moves = position_find_moves(&position, variant);
        position = position_play(&position, variant, squares_pick(moves, random));
    }
    return position;
}

static int solve_within(const Variant *variant, const Position *position, int alpha, int beta) {
    SquareSet moves = position_find_moves(position, variant);
    if (squares_is_empty(moves)) {
        const Position passed = position_pass(position);
        return position_is_over(position, variant) ? position_margin(position, variant, position->to_move)
                                                   : -solve_within(variant, &passed, -beta, -alpha);
    }
    for (Square move; alpha < beta && (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(position, variant, move);
        alpha = int_max(alpha, -solve_within(variant, &next, -beta, -alpha));
    }
    return alpha;
}

int engine_fixture_solve(const Variant *variant, const Position *position) {
    return solve_within(variant, position, -INT16_MAX, INT16_MAX);
}
