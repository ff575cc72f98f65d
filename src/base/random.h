/* Seeded random numbers (SplitMix64), the same on every machine. */
#pragma once

#include "base/common.h"

typedef struct Random {
    uint64_t state; /* any value is a good seed */
} Random;

uint64_t random_next(Random *random);

/* From 0 to `bound` - 1; `bound` must be positive. */
int random_below(Random *random, int bound);

/* From 0 up to, but never, 1. */
float random_fraction(Random *random);

/* Fills `order` with the numbers from 0 to `count` - 1, shuffled. */
void random_shuffle(Random *random, int *order, int count);

/* The seed of stream number `index` of `seed`, so that one seed can drive many things independently. */
uint64_t random_derive(uint64_t seed, uint64_t index);

/* A seed that differs from run to run. */
uint64_t random_fresh_seed(void);
