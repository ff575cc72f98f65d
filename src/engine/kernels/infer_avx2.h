/* What infer_portable.h does, in AVX2. */
#pragma once

enum { UNITS_PER_VECTOR = 8, HIDDEN_VECTORS = HIDDEN_WIDTH / UNITS_PER_VECTOR };

static inline __m256i infer_load(const void *from) {
    return _mm256_loadu_si256(from);
}

static inline __m256i infer_sum_rows(const Network *network, const Features *features) {
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 12
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const void *row = &network->rows[features->rows[pattern]];
        sum = _mm256_add_epi16(sum, _mm256_cvtepi8_epi16(_mm_loadu_si128(row)));
    }
    return sum;
}

static inline int infer_add_lanes(__m256i lanes) {
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
}

static inline int infer(const Network *network, const Features *features) {
    int32_t pairs[INPUT_WIDTH / 2];
    _mm256_storeu_si256((void *)pairs, infer_sum_rows(network, features));
    memcpy(&pairs[ROW_WIDTH / 2], features->counts, sizeof features->counts);

    const Head *head = &network->heads[features->phase];
    __m256i sums[HIDDEN_VECTORS];
#pragma GCC unroll 4
    for (size_t v = 0; v < HIDDEN_VECTORS; v++) {
        sums[v] = infer_load(&head->biases[v * UNITS_PER_VECTOR]);
    }
    /* The counts are ready before the rows' sum, so they go first. Unrolling further runs out of registers. */
#pragma GCC unroll 2
    for (int i = INPUT_WIDTH / 2 - 1; i >= 0; i--) {
        const __m256i pair = _mm256_set1_epi32(pairs[i]);
#pragma GCC unroll 4
        for (size_t v = 0; v < HIDDEN_VECTORS; v++) {
            sums[v] =
                _mm256_add_epi32(sums[v], _mm256_madd_epi16(pair, infer_load(head->weights[i][v * UNITS_PER_VECTOR])));
        }
    }
    __m256i output = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (size_t v = 0; v < HIDDEN_VECTORS; v++) {
        const __m256i active = _mm256_srli_epi32(_mm256_max_epi32(sums[v], _mm256_setzero_si256()), HIDDEN_SHIFT);
        const __m256i hidden = _mm256_min_epi32(active, _mm256_set1_epi32(HIDDEN_LIMIT));
        output = _mm256_add_epi32(output,
                                  _mm256_madd_epi16(hidden, infer_load(&head->output_weights[v * UNITS_PER_VECTOR])));
    }
    return head->output_bias + infer_add_lanes(output);
}
