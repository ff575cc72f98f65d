/* Moves and flips from runs, on any processor. */
#pragma once

#include "engine/kernels/runs_portable.h"

static inline Bits lines_find_moves(Bits own, Bits other, Bits empty) {
    Bits beyond = NO_BITS;
#pragma GCC unroll 4
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int step = AXIS_STEPS[axis];
        const Bits inner = lines_inner(other, step);
        beyond |= bits_up(lines_runs_up(own, inner, step), step) | bits_down(lines_runs_down(own, inner, step), step);
    }
    return beyond & empty;
}

static inline Bits lines_find_flips(const BoardTables *tables, Bits own, Bits other, int cell) {
    (void)tables;
    const Bits placed = bits_only(cell);
    Bits flips = NO_BITS;
#pragma GCC unroll 4
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int step = AXIS_STEPS[axis];
        const Bits above = lines_runs_up(placed, lines_inner(other, step), step);
        const Bits below = lines_runs_down(placed, lines_inner(other, step), step);
        flips |= bits_any(bits_up(above, step) & own) ? above : NO_BITS;
        flips |= bits_any(bits_down(below, step) & own) ? below : NO_BITS;
    }
    return flips;
}
