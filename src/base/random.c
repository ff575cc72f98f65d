#include "base/random.h"

#include "base/clock.h"

uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

float random_fraction(Random *random) {
    return (float)(random_next(random) >> 40) / (float)(1 << 24);
}

uint64_t random_derive(uint64_t seed, uint64_t index) {
    Random outer = {seed};
    Random inner = {random_next(&outer) ^ index};
    return random_next(&inner);
}

uint64_t random_fresh_seed(void) {
    return random_derive((uint64_t)clock_unix_seconds(), (uint64_t)clock_now_us());
}

void random_shuffle(Random *random, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int other = random_below(random, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}
