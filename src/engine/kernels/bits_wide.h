/* A set of cells in a vector of four words, for boards up to 16x16. Sets combine with & | ^ and ~. */
#pragma once

#include "engine/kernel.h"

typedef uint64_t Bits __attribute__((vector_size(32)));

enum { STRIDE = BOARD_MAX_SIZE, CELL_COUNT = SQUARE_COUNT };

#define NO_BITS ((Bits){0, 0, 0, 0})
#define FIRST_COLUMN (NO_BITS | UINT64_C(0x0001000100010001))
#define LAST_COLUMN (NO_BITS | UINT64_C(0x8000800080008000))

static inline Bits bits_of(const Mask *mask) {
    return (Bits){mask->words[0], mask->words[1], mask->words[2], mask->words[3]};
}

static inline Bits bits_only(int cell) {
    const Bits words = {0, 1, 2, 3};
    return (Bits)(words == (NO_BITS | (uint64_t)cell / 64)) & UINT64_C(1) << (cell % 64);
}

#ifdef KERNEL_USES_AVX2

static inline bool bits_any(Bits bits) {
    return _mm256_testz_si256((__m256i)bits, (__m256i)bits) == 0;
}

static inline int bits_first_word(Bits bits) {
    return __builtin_ctz((unsigned)_mm256_movemask_pd((__m256d)(bits != 0)));
}

static inline Bits bits_words_up(Bits bits) {
    return (Bits)_mm256_permute4x64_epi64((__m256i)bits, 0x90) & ~(Bits){UINT64_MAX, 0, 0, 0};
}

static inline Bits bits_words_down(Bits bits) {
    return (Bits)_mm256_permute4x64_epi64((__m256i)bits, 0xF9) & ~(Bits){0, 0, 0, UINT64_MAX};
}

#else

static inline bool bits_any(Bits bits) {
    return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
}

static inline int bits_first_word(Bits bits) {
    return bits[0] != 0 ? 0 : bits[1] != 0 ? 1 : bits[2] != 0 ? 2 : 3;
}

static inline Bits bits_words_up(Bits bits) {
    return (Bits){0, bits[0], bits[1], bits[2]};
}

static inline Bits bits_words_down(Bits bits) {
    return (Bits){bits[1], bits[2], bits[3], 0};
}

#endif

static inline bool bits_has(Bits bits, int cell) {
    return bits_any(bits & bits_only(cell));
}

static inline int bits_count(Bits bits) {
    return __builtin_popcountll(bits[0]) + __builtin_popcountll(bits[1]) + __builtin_popcountll(bits[2]) +
           __builtin_popcountll(bits[3]);
}

/* Removes and returns the lowest cell; there must be one. */
static inline int bits_take(Bits *bits) {
    const int word = bits_first_word(*bits);
    const int cell = word * 64 + __builtin_ctzll((*bits)[word]);
    *bits ^= bits_only(cell);
    return cell;
}

/* For distances from 1 to 63. */
static inline Bits bits_up(Bits bits, int distance) {
    return bits << distance | bits_words_up(bits) >> (64 - distance);
}

static inline Bits bits_down(Bits bits, int distance) {
    return bits >> distance | bits_words_down(bits) << (64 - distance);
}

static inline Bits bits_from_squares(SquareSet set) {
    return (Bits){set.words[0], set.words[1], set.words[2], set.words[3]};
}

/* One word that stands for the set in a hash. On a small board it is the narrow kernels' word, so that the table, and
 * with it the whole search, behaves the same. */
static inline uint64_t bits_digest(const Arena *arena, Bits bits) {
    if (arena->fits_narrow) {
        return arena_narrow((SquareSet){{bits[0], bits[1]}});
    }
    uint64_t digest = 0;
    for (int i = 0; i < SQUARE_SET_WORDS; i++) {
        digest = (digest ^ bits[i]) * UINT64_C(0x9E3779B97F4A7C15);
        digest = (digest ^ digest >> 32) * UINT64_C(0xD6E8FEB86659FD93);
        digest ^= digest >> 32;
    }
    return digest;
}
