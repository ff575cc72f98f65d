#include "rules/terrain.h"

/* The squares whose two neighbours along `axis` are both in `set`. */
static SquareSet between(SquareSet set, int axis) {
    return squares_common(squares_step(set, axis), squares_step(set, axis + AXIS_COUNT));
}

SquareSet terrain_corners(const Variant *variant) {
    SquareSet corners = variant->squares;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        corners = squares_without(corners, between(variant->squares, axis));
    }
    return corners;
}

SquareSet terrain_edges(const Variant *variant) {
    enum { ACROSS = 0, DOWN = 2 };
    const SquareSet inner = squares_common(between(variant->squares, ACROSS), between(variant->squares, DOWN));
    return squares_without(variant->squares, inner);
}

/* The discs from which an unbroken row of discs along `axis` leads to an empty square. */
static SquareSet find_reachable_discs(SquareSet occupied, SquareSet empties, int axis) {
    SquareSet reached = {{0}};
    for (int direction = axis; direction < DIRECTION_COUNT; direction += AXIS_COUNT) {
        for (SquareSet front = empties; !squares_is_empty(front);) {
            front = squares_common(squares_step(front, direction), occupied);
            reached = squares_union(reached, front);
        }
    }
    return reached;
}

SquareSet terrain_stable_discs(const Position *position, const Variant *variant, Side side) {
    SquareSet reachable[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        reachable[axis] = find_reachable_discs(position_occupied(position), position_empties(position, variant), axis);
    }
    /* A disc is safe along an axis if the line is full, or if a wall or a stable friend stands next to it. */
    SquareSet stable = {{0}};
    for (;;) {
        const SquareSet unsettled = squares_without(variant->squares, stable);
        SquareSet safe = position->discs[side];
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            safe = squares_without(safe, squares_common(reachable[axis], between(unsettled, axis)));
        }
        if (squares_equal(safe, stable)) {
            return stable;
        }
        stable = safe;
    }
}

/* Adds to `own` what outflanking along `direction` could gain, if each square held whichever colour suits. */
static SquareSet add_gains(SquareSet own, SquareSet other, SquareSet empties, int direction) {
    SquareSet trapped = {{0}};
    for (SquareSet front = own; !squares_is_empty(front);) {
        front = squares_common(squares_step(front, direction), other);
        trapped = squares_union(trapped, front);
    }
    for (SquareSet front = squares_common(squares_step(trapped, direction), empties); !squares_is_empty(front);) {
        own = squares_union(own, front);
        front = squares_common(squares_step(front, (direction + AXIS_COUNT) % DIRECTION_COUNT), trapped);
    }
    return own;
}

SquareSet terrain_unreachable_squares(const Variant *variant) {
    const Position start = position_start(variant);
    const SquareSet empties = position_empties(&start, variant);
    const SquareSet placed = start.setup_left > 0 ? position_find_moves(&start, variant) : (SquareSet){{0}};
    SquareSet black = squares_union(start.discs[SIDE_BLACK], placed);
    SquareSet white = squares_union(start.discs[SIDE_WHITE], placed);
    for (int before = -1; before != squares_count(black) + squares_count(white);) {
        before = squares_count(black) + squares_count(white);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            black = add_gains(black, white, empties, direction);
            white = add_gains(white, black, empties, direction);
        }
    }
    return squares_without(empties, squares_union(black, white));
}
