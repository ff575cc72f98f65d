#include "coach/move_facts.h"

#include "rules/terrain.h"

SquareSet move_facts_find_outside(const Variant *variant, const Position *position, Side side) {
    return squares_common(position->discs[side], variant_around(variant, position_empties(position, variant)));
}

SquareSet move_facts_find_region(const Variant *variant, const Position *position, Square square) {
    const SquareSet empties = position_empties(position, variant);
    SquareSet region = {{0}};
    for (SquareSet front = squares_only(square); !squares_is_empty(front);) {
        region = squares_union(region, front);
        front = squares_without(squares_common(variant_around(variant, front), empties), region);
    }
    return region;
}

MoveFacts move_facts_find(const Variant *variant, const Position *position, Square move) {
    const SquareSet corners = terrain_corners(variant);
    MoveFacts facts = {.move = move, .after = position_play(position, variant, move)};
    const SquareSet empties = position_empties(&facts.after, variant);
    facts.flips = position_find_flips(position, variant, move);
    facts.replies = position_find_moves(&facts.after, variant);
    facts.exposed = squares_common(facts.flips, variant_around(variant, empties));
    facts.stable_gained = move_facts_find_stable_gain(variant, position, &facts.after, position->to_move);
    facts.corners_offered = squares_common(facts.replies, corners);
    if (variant->capture == CAPTURE_REQUIRED && !squares_has(facts.stable_gained, move)) {
        facts.corners_touched =
            squares_common(variant_around(variant, squares_only(move)), squares_common(corners, empties));
    }
    facts.region = move_facts_find_region(variant, position, move);
    facts.takes_corner = squares_has(corners, move);
    const SquareSet edges = terrain_edges(variant);
    facts.is_central = !squares_has(squares_union(edges, variant_around(variant, edges)), move);
    facts.forces_pass = position_must_pass(&facts.after, variant);
    return facts;
}

bool move_facts_is_late(const Variant *variant, const Position *position) {
    return 4 * squares_count(position_empties(position, variant)) <= squares_count(variant->squares);
}

SquareSet move_facts_find_threats(const Variant *variant, const Position *position) {
    const Position passed = position_pass(position);
    return squares_common(position_find_moves(&passed, variant), terrain_corners(variant));
}

SquareSet move_facts_find_trapped_corners(const Variant *variant, const MoveFacts *facts) {
    const SquareSet none = {{0}};
    if (!squares_is_empty(facts->corners_offered)) {
        return none;
    }
    const SquareSet corners = terrain_corners(variant);
    SquareSet trapped = none;
    SquareSet replies = facts->replies;
    for (Square reply; (reply = squares_take(&replies)) != SQUARE_NONE;) {
        const Position answered = position_play(&facts->after, variant, reply);
        const SquareSet open = squares_common(position_find_moves(&answered, variant), corners);
        if (squares_is_empty(open)) {
            return none;
        }
        trapped = squares_union(trapped, open);
    }
    return trapped;
}

bool move_facts_force_corner(const MoveFacts *facts) {
    return !squares_is_empty(facts->replies) && squares_equal(facts->replies, facts->corners_offered);
}

bool move_facts_expose_edge(const Variant *variant, const MoveFacts *facts) {
    const SquareSet edges = terrain_edges(variant);
    SquareSet replies = facts->replies;
    for (Square reply; (reply = squares_take(&replies)) != SQUARE_NONE;) {
        if (!squares_is_empty(squares_common(position_find_flips(&facts->after, variant, reply), edges))) {
            return true;
        }
    }
    return false;
}

SquareSet move_facts_find_quiet_moves(const Variant *variant, const Position *position, int most) {
    const SquareSet empties = position_empties(position, variant);
    SquareSet quiet = {{0}};
    SquareSet moves = position_find_moves(position, variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const SquareSet outside = variant_around(variant, squares_without(empties, squares_only(move)));
        if (squares_count(squares_common(position_find_flips(position, variant, move), outside)) <= most) {
            squares_add(&quiet, move);
        }
    }
    return quiet;
}

SquareSet move_facts_find_stable_gain(const Variant *variant, const Position *position, const Position *later,
                                      Side side) {
    return squares_without(terrain_stable_discs(later, variant, side), terrain_stable_discs(position, variant, side));
}

int move_facts_count_moves(const Variant *variant, const Position *position, Side side) {
    const Position turn = position->to_move == side ? *position : position_pass(position);
    return squares_count(position_find_moves(&turn, variant));
}

static bool is_risky(const Variant *variant, const MoveFacts *facts, SquareSet threats) {
    if (variant->goal == GOAL_FEWEST) {
        return !squares_is_empty(facts->stable_gained);
    }
    return !squares_is_empty(squares_union(squares_without(facts->corners_offered, threats), facts->corners_touched));
}

SquareSet move_facts_find_risky_moves(const Variant *variant, const Position *position) {
    const SquareSet threats = move_facts_find_threats(variant, position);
    SquareSet risky = {{0}};
    SquareSet moves = position_find_moves(position, variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const MoveFacts facts = move_facts_find(variant, position, move);
        if (is_risky(variant, &facts, threats)) {
            squares_add(&risky, move);
        }
    }
    return risky;
}
