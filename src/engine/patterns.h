/* Patterns: small groups of squares, laid out from a board's corners, whose contents index the learned tables. */
#pragma once

#include "rules/variant.h"

typedef enum PatternSet {
    PATTERNS_STANDARD, /* made for the plain 8x8 board */
    PATTERNS_GENERAL,  /* for any size and shape */
    PATTERN_SET_COUNT
} PatternSet;

enum { PATTERN_COUNT = 48, PATTERN_MAX_SQUARES = 10 };

/* A pattern's index is a number in base 3 with a digit for each square: 0 empty, 1 the mover's, 2 the other side's.
 * Patterns of the same shape share a table, which is how the board's symmetries share what is learned. */
typedef struct Pattern {
    Square squares[PATTERN_MAX_SQUARES]; /* lowest digit first; SQUARE_NONE where the board has no square */
    int length;
    int first_row; /* of its table */
} Pattern;

/* Fills all of `out`. Patterns that the board has no place for are left with no squares, on row 0, which is blank. */
void patterns_lay_out(PatternSet set, const Variant *variant, Pattern out[PATTERN_COUNT]);

/* The rows of all the set's tables together. */
int patterns_count_rows(PatternSet set);

/* The row for the same discs seen from the pattern's other end; `row` itself if its shape has no such symmetry. */
int patterns_mirror_row(PatternSet set, int row);
