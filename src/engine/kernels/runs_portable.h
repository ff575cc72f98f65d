/* Runs and stable discs by shifting whole sets, for either width of Bits. A hole is in neither side's set, so it ends a
 * run just as an empty square does. */
#pragma once

/* From one cell to the next along each axis, in the order of DIRECTIONS. */
static const int AXIS_STEPS[AXIS_COUNT] = {1, STRIDE + 1, STRIDE, STRIDE - 1};

/* A run that crosses columns cannot include an outer one, and leaving those out stops shifts from wrapping round. */
static inline Bits lines_inner(Bits discs, int step) {
    return step == STRIDE ? discs : discs & ~(FIRST_COLUMN | LAST_COLUMN);
}

/* The unbroken runs of `inner` that start one step above `from`. They grow by two cells at a time. */
ALWAYS_INLINE Bits lines_runs_up(Bits from, Bits inner, int step) {
    const Bits pairs = inner & bits_up(inner, step);
    Bits runs = inner & bits_up(from, step);
    runs |= inner & bits_up(runs, step);
    Bits tips = pairs & bits_up(runs, 2 * step);
    runs |= tips;
    tips = pairs & bits_up(tips, 2 * step);
    runs |= tips;
    /* cppcheck-suppress knownConditionTrueFalse ; it is settled for each kernel as that is compiled */
    while (STRIDE != (int)NARROW_SIZE) { /* six cells are the longest run on a narrow board */
        tips = pairs & bits_up(tips, 2 * step);
        runs |= tips;
        if (!bits_any(tips)) {
            break;
        }
    }
    return runs;
}

ALWAYS_INLINE Bits lines_runs_down(Bits from, Bits inner, int step) {
    const Bits pairs = inner & bits_down(inner, step);
    Bits runs = inner & bits_down(from, step);
    runs |= inner & bits_down(runs, step);
    Bits tips = pairs & bits_down(runs, 2 * step);
    runs |= tips;
    tips = pairs & bits_down(tips, 2 * step);
    runs |= tips;
    /* cppcheck-suppress knownConditionTrueFalse ; it is settled for each kernel as that is compiled */
    while (STRIDE != (int)NARROW_SIZE) {
        tips = pairs & bits_down(tips, 2 * step);
        runs |= tips;
        if (!bits_any(tips)) {
            break;
        }
    }
    return runs;
}

/* Those of `discs` that are safe on every axis as long as all of `discs` are: either the line is full, or they reach
 * its end unbroken. */
static inline Bits lines_find_sheltered(const BoardTables *tables, Bits discs, Bits empty) {
    const Bits breaks = bits_of(&tables->squares) & ~discs;
#pragma GCC unroll 4
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int step = AXIS_STEPS[axis];
        const Bits inner = bits_of(&tables->inner[axis]);
        discs &= ~(lines_runs_up(breaks, inner, step) & lines_runs_down(breaks, inner, step) &
                   (lines_runs_up(empty, inner, step) | lines_runs_down(empty, inner, step)));
    }
    return discs;
}
