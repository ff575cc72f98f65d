#include "engine/patterns.h"

#include <string.h>

/* A corner is square if both of its edges are straight, and blunt if one runs off aslant, as on an octagon. */
typedef enum CornerKind { CORNER_NONE, CORNER_SQUARE, CORNER_BLUNT } CornerKind;

typedef struct Shape {
    /* Named as if the corner were a1 with a straight edge along row 1; a blunt corner is c1, with b2 on the board. */
    const char *squares;
    CornerKind corner;
    bool is_reversible; /* another corner sees the same squares backwards, so only one of the two lays it out */
} Shape;

static const Shape STANDARD_SHAPES[] = {
    {"b2a1b1c1d1e1f1g1h1g2", CORNER_SQUARE, true},
    {"a1b1c1d1e1a2b2c2d2e2", CORNER_SQUARE, false},
    {"a1b1c1a2b2c2a3b3c3", CORNER_SQUARE, false},
    {"a2b2c2d2e2f2g2h2", CORNER_SQUARE, true},
    {"a3b3c3d3e3f3g3h3", CORNER_SQUARE, true},
    {"a4b4c4d4e4f4g4h4", CORNER_SQUARE, true},
    {"a1b2c3d4e5f6g7h8", CORNER_SQUARE, true},
    {"b1c2d3e4f5g6h7", CORNER_SQUARE, true},
    {"c1d2e3f4g5h6", CORNER_SQUARE, true},
    {"d1e2f3g4h5", CORNER_SQUARE, true},
    {NULL, CORNER_NONE, false},
};

/* The most telling shapes come first, because a board with more than eight corners has no room for the last. */
static const Shape GENERAL_SHAPES[] = {
    {"a1b1c1d1e1f1g1h1", CORNER_SQUARE, false},
    {"c1d1e1f1g1h1d2b2", CORNER_BLUNT, false},
    {"a1b1c1a2b2c2a3b3c3", CORNER_SQUARE, false},
    {"c1d1b2c2d2a3b3c3", CORNER_BLUNT, false},
    {"a1b1c1d1a2b2c2d2", CORNER_SQUARE, false},
    {"c1d1e1f1c2d2e2f2", CORNER_BLUNT, false},
    {"a2b2c2d2e2f2g2h2", CORNER_SQUARE, false},
    {"b2c2d2e2f2g2h2", CORNER_BLUNT, false},
    {"a1b2c3d4e5f6", CORNER_SQUARE, false},
    {"c1d2e3f4g5h6", CORNER_BLUNT, false},
    {"a3b3c3d3e3f3g3", CORNER_SQUARE, false},
    {"c1c2c3c4c5c6", CORNER_BLUNT, false},
    {NULL, CORNER_NONE, false},
};

static const Shape *const SHAPES[PATTERN_SET_COUNT] = {
    [PATTERNS_STANDARD] = STANDARD_SHAPES, [PATTERNS_GENERAL] = GENERAL_SHAPES};

enum { FIRST_TABLE_ROW = 1, BLUNT_CORNER_COLUMN = 2 };

/* A way to look at the board: from `origin`, with one direction along an edge and one into the board. */
typedef struct Frame {
    Square origin;
    Direction along, inward;
} Frame;

static int shape_length(const Shape *shape) {
    return (int)strlen(shape->squares) / 2;
}

static int count_shape_rows(const Shape *shape) {
    int rows = 1;
    for (int i = shape_length(shape); i > 0; i--) {
        rows *= 3;
    }
    return rows;
}

static Square find_square(const Variant *variant, Frame frame, int along, int inward) {
    const int column = square_column(frame.origin) + along * frame.along.columns + inward * frame.inward.columns;
    const int row = square_row(frame.origin) + along * frame.along.rows + inward * frame.inward.rows;
    const bool is_inside = column >= 0 && column < variant->width && row >= 0 && row < variant->height;
    return is_inside && squares_has(variant->squares, square_at(column, row)) ? square_at(column, row) : SQUARE_NONE;
}

static bool has_square(const Variant *variant, Frame frame, int along, int inward) {
    return find_square(variant, frame, along, inward) != SQUARE_NONE;
}

static CornerKind classify_corner(const Variant *variant, Frame frame) {
    if (has_square(variant, frame, -1, 0) || has_square(variant, frame, 0, -1) || has_square(variant, frame, -1, -1) ||
        has_square(variant, frame, 1, -1) || !has_square(variant, frame, 1, 0) || !has_square(variant, frame, 0, 1)) {
        return CORNER_NONE;
    }
    return has_square(variant, frame, -1, 1) ? CORNER_BLUNT : CORNER_SQUARE;
}

static Pattern place_shape(const Variant *variant, Frame frame, const Shape *shape, int first_row) {
    Pattern pattern = {.length = shape_length(shape), .first_row = first_row};
    const int corner_column = shape->corner == CORNER_BLUNT ? BLUNT_CORNER_COLUMN : 0;
    const char *name = shape->squares;
    for (int i = 0; i < pattern.length; i++, name += 2) {
        pattern.squares[i] = find_square(variant, frame, name[0] - 'a' - corner_column, name[1] - '1');
    }
    return pattern;
}

static bool is_laid_out(const Pattern *pattern, const Pattern *others, int count) {
    const Square first = pattern->squares[0];
    const Square last = pattern->squares[pattern->length - 1];
    for (const Pattern *other = others; other < others + count; other++) {
        const Square a = other->squares[0];
        const Square b = other->squares[other->length - 1];
        if (other->first_row == pattern->first_row && ((a == first && b == last) || (a == last && b == first))) {
            return true;
        }
    }
    return false;
}

/* The eight frames at a square: each of four directions along, with the board to its left or its right. */
static Frame make_frame(Square origin, int index) {
    const int along = index / 2 * 2;
    return (Frame){origin, DIRECTIONS[along], DIRECTIONS[(along + (index % 2 == 0 ? 2 : 6)) % DIRECTION_COUNT]};
}

static int find_corner_frames(const Variant *variant, Frame out[PATTERN_COUNT]) {
    int count = 0;
    SquareSet rest = variant->squares;
    for (Square origin; (origin = squares_take(&rest)) != SQUARE_NONE;) {
        for (int i = 0; i < DIRECTION_COUNT && count < PATTERN_COUNT; i++) {
            out[count] = make_frame(origin, i);
            count += classify_corner(variant, out[count]) != CORNER_NONE;
        }
    }
    return count;
}

void patterns_lay_out(PatternSet set, const Variant *variant, Pattern out[PATTERN_COUNT]) {
    memset(out, 0, PATTERN_COUNT * sizeof *out);
    Frame frames[PATTERN_COUNT];
    const int frame_count = find_corner_frames(variant, frames);
    int count = 0;
    int first_row = FIRST_TABLE_ROW;
    for (const Shape *shape = SHAPES[set]; shape->squares != NULL; first_row += count_shape_rows(shape++)) {
        for (int i = 0; i < frame_count && count < PATTERN_COUNT; i++) {
            const Pattern pattern = place_shape(variant, frames[i], shape, first_row);
            if (classify_corner(variant, frames[i]) == shape->corner &&
                !(shape->is_reversible && is_laid_out(&pattern, out, count))) {
                out[count++] = pattern;
            }
        }
    }
}

int patterns_count_rows(PatternSet set) {
    int rows = FIRST_TABLE_ROW;
    for (const Shape *shape = SHAPES[set]; shape->squares != NULL; shape++) {
        rows += count_shape_rows(shape);
    }
    return rows;
}

int patterns_mirror_row(PatternSet set, int row) {
    const Shape *shape = SHAPES[set];
    int first_row = FIRST_TABLE_ROW;
    while (row >= first_row + count_shape_rows(shape)) {
        first_row += count_shape_rows(shape++);
    }
    if (row < FIRST_TABLE_ROW || !shape->is_reversible) {
        return row;
    }
    int mirrored = 0;
    for (int i = shape_length(shape), digits = row - first_row; i > 0; i--, digits /= 3) {
        mirrored = mirrored * 3 + digits % 3;
    }
    return first_row + mirrored;
}
