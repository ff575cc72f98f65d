/* What lines_portable.h does, for narrow Bits, in WebAssembly. Its vectors shift both lanes alike, so the second lane
 * holds the board upside down, and a shift up the board serves for the way down too. */
#pragma once

#include "engine/kernels/runs_portable.h"

#include <wasm_simd128.h>

typedef uint64_t Pair __attribute__((vector_size(16)));

static inline Pair pair_flip_second(Pair pair) {
    return (Pair)wasm_i8x16_shuffle((v128_t)pair, (v128_t)pair, 0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8);
}

/* The cells just beyond the runs of `inner` that start one step above `from`. */
ALWAYS_INLINE Pair lines_beyond_runs(Pair from, Pair inner, int step) {
    const Pair pairs = inner & inner << step;
    Pair runs = inner & from << step;
    runs |= inner & runs << step;
    runs |= pairs & runs << 2 * step;
    return (runs | (pairs & runs << 2 * step)) << step;
}

ALWAYS_INLINE Bits lines_find_moves(Bits own, Bits other, Bits empty) {
    const Pair from = pair_flip_second((Pair){own, own});
    const Pair others = pair_flip_second((Pair){other, other});
    const Pair inner = others & ~(FIRST_COLUMN | LAST_COLUMN);
    const Pair across_rows =
        pair_flip_second(lines_beyond_runs(from, inner, STRIDE - 1) | lines_beyond_runs(from, others, STRIDE) |
                         lines_beyond_runs(from, inner, STRIDE + 1));
    /* Along a row, a carry runs through the other side's discs. */
    const Bits row = lines_inner(other, 1);
    const Bits along_rows = (row + (own << 1 & row)) | lines_runs_down(own, row, 1) >> 1;
    return (across_rows[0] | across_rows[1] | along_rows) & empty;
}

/* On each ray, the run ends at the nearest cell that the other side does not hold, and turns if that is the mover's. */
ALWAYS_INLINE Bits lines_find_flips(const BoardTables *tables, Bits own, Bits other, int cell) {
    const uint64_t *rays = tables->rays[cell];
    Pair flips_up = {0, 0};
#pragma GCC unroll 2
    for (int axis = 0; axis < AXIS_COUNT; axis += 2) {
        const Pair up = {rays[axis], rays[axis + 1]};
        const Pair stops = up & ~(Pair){other, other};
        const Pair before_anchor = (stops & -stops & (Pair){own, own}) - 1;
        flips_up |= (before_anchor + (before_anchor >> 63)) & up;
    }
    Bits flips = flips_up[0] | flips_up[1];
#pragma GCC unroll 4
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const Bits down = rays[AXIS_COUNT + axis];
        const Bits anchor = UINT64_C(1) << 63 >> __builtin_clzll((down & ~other) | 1U) & own & down;
        flips |= -(anchor << 1) & down;
    }
    return flips;
}
