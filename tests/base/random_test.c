#include "base/random.h"

#include "support/check.h"

/* Seeds are stored in saved games, so the stream must never change. */
static void the_stream_is_splitmix64(void **state) {
    (void)state;
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xE220A8397B1DCDAF));
    assert_int_equal(random_next(&random), UINT64_C(0x6E789E6AA1B965F4));
    assert_int_equal(random_next(&random), UINT64_C(0x06C45D188009454F));
}

static void whole_numbers_and_fractions_fill_their_ranges_evenly(void **state) {
    (void)state;
    enum { BINS = 7, EACH = 10000 };
    int wholes[BINS] = {0};
    int fractions[BINS] = {0};
    Random random = {1};
    for (int i = 0; i < BINS * EACH; i++) {
        const int whole = random_below(&random, BINS);
        const double fraction = random_fraction(&random);
        assert_in_range(whole, 0, BINS - 1);
        assert_true(fraction >= 0 && fraction < 1);
        wholes[whole]++;
        fractions[(int)(fraction * BINS)]++;
    }
    for (int bin = 0; bin < BINS; bin++) {
        assert_in_range(wholes[bin], EACH - 400, EACH + 400);
        assert_in_range(fractions[bin], EACH - 400, EACH + 400);
    }
}

static void neighbouring_seeds_share_no_derived_stream(void **state) {
    (void)state;
    enum { SIDE = 16, STREAMS = SIDE * SIDE };
    for (uint64_t a = 0; a < STREAMS; a++) {
        for (uint64_t b = 0; b < STREAMS; b++) {
            assert_int_equal(random_derive(a / SIDE, a % SIDE) == random_derive(b / SIDE, b % SIDE), a == b);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(whole_numbers_and_fractions_fill_their_ranges_evenly),
        cmocka_unit_test(neighbouring_seeds_share_no_derived_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
