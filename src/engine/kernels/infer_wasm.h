/* What infer_portable.h does, in WebAssembly's 128-bit vectors. */
#pragma once

#include <wasm_simd128.h>

enum { UNITS_PER_VECTOR = 4, HIDDEN_VECTORS = HIDDEN_WIDTH / UNITS_PER_VECTOR };

static inline void infer_sum_rows(const Network *network, const Features *features, int32_t *pairs) {
    v128_t low = wasm_i16x8_splat(0);
    v128_t high = low;
#pragma GCC unroll 12
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const int8_t *row = network->rows[features->rows[pattern]].values;
        low = wasm_i16x8_add(low, wasm_i16x8_load8x8(row));
        high = wasm_i16x8_add(high, wasm_i16x8_load8x8(row + ROW_WIDTH / 2));
    }
    wasm_v128_store(pairs, low);
    wasm_v128_store(pairs + ROW_WIDTH / 4, high);
}

static inline int infer(const Network *network, const Features *features) {
    int32_t pairs[INPUT_WIDTH / 2];
    infer_sum_rows(network, features, pairs);
    memcpy(&pairs[ROW_WIDTH / 2], features->counts, sizeof features->counts);

    const Head *head = &network->heads[features->phase];
    v128_t sums[HIDDEN_VECTORS];
#pragma GCC unroll 8
    for (int v = 0; v < HIDDEN_VECTORS; v++) {
        sums[v] = wasm_v128_load(&head->biases[v * UNITS_PER_VECTOR]);
    }
    /* The counts are ready before the rows' sum, so they go first. Unrolled, the browser runs out of registers. */
#pragma GCC unroll 1
    for (int i = INPUT_WIDTH / 2 - 1; i >= 0; i--) {
        const v128_t pair = wasm_v128_load32_splat(&pairs[i]);
#pragma GCC unroll 8
        for (int v = 0; v < HIDDEN_VECTORS; v++) {
            const v128_t weights = wasm_v128_load(head->weights[i][v * UNITS_PER_VECTOR]);
            sums[v] = wasm_i32x4_add(sums[v], wasm_i32x4_dot_i16x8(pair, weights));
        }
    }
    const v128_t zero = wasm_i32x4_splat(0);
    v128_t output = zero;
#pragma GCC unroll 8
    for (int v = 0; v < HIDDEN_VECTORS; v++) {
        const v128_t active = wasm_u32x4_shr(wasm_i32x4_max(sums[v], zero), HIDDEN_SHIFT);
        const v128_t hidden = wasm_i32x4_min(active, wasm_i32x4_splat(HIDDEN_LIMIT));
        const v128_t weights = wasm_v128_load(&head->output_weights[v * UNITS_PER_VECTOR]);
        output = wasm_i32x4_add(output, wasm_i32x4_dot_i16x8(hidden, weights));
    }
    output = wasm_i32x4_add(output, wasm_i64x2_shuffle(output, output, 1, 0));
    return head->output_bias + wasm_i32x4_extract_lane(output, 0) + wasm_i32x4_extract_lane(output, 1);
}
