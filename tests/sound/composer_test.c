#include "sound/composer.h"
#include "support/check.h"

#include <math.h>

enum { BARS_IN_TEN_MINUTES = 600000 / BAR_MS, SECTION_BARS = 8 };

static void all_but_the_bass_is_in_the_scale_of_the_effects(void **state) {
    (void)state;
    static const bool IS_IN_SCALE[12] = {[0] = true, [2] = true, [4] = true, [7] = true, [9] = true};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Composer composer = {.random = {seed}};
        for (int bar = 0; bar < BARS_IN_TEN_MINUTES; bar++) {
            Note notes[BAR_MAX_NOTES];
            const int count = composer_write_bar(&composer, notes);
            assert_in_range(count, 1, BAR_MAX_NOTES);
            for (int i = 0; i < count; i++) {
                assert_in_range(notes[i].tone.start_ms, 0, BAR_MS - 1);
                assert_in_range(lroundf(notes[i].tone.pitch), C2, C6);
                assert_true(notes[i].part == PART_BASS || IS_IN_SCALE[lroundf(notes[i].tone.pitch) % 12]);
            }
        }
    }
}

/* Which pitches are plucked on which eighths, leaving out the small differences of touch. */
static uint64_t summarise_tune(Composer *composer) {
    uint64_t summary = 0;
    for (int bar = 0; bar < SECTION_BARS; bar++) {
        Note notes[BAR_MAX_NOTES];
        const int count = composer_write_bar(composer, notes);
        for (int i = 0; i < count; i++) {
            if (notes[i].part == PART_PLUCK) {
                const int eighth = bar * 8 + notes[i].tone.start_ms / EIGHTH_MS;
                summary = random_derive(summary + (uint64_t)eighth, (uint64_t)notes[i].tone.pitch);
            }
        }
    }
    return summary;
}

static void no_tune_comes_back_in_ten_minutes(void **state) {
    (void)state;
    Composer composer = {.random = {1}};
    uint64_t tunes[BARS_IN_TEN_MINUTES / SECTION_BARS];
    for (size_t i = 0; i < COUNT_OF(tunes); i++) {
        tunes[i] = summarise_tune(&composer);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(tunes[i], tunes[earlier]);
        }
    }
}

static void the_seed_picks_the_tune(void **state) {
    (void)state;
    Composer composers[] = {{.random = {7}}, {.random = {7}}, {.random = {8}}};
    const uint64_t tune = summarise_tune(&composers[0]);
    assert_int_equal(summarise_tune(&composers[1]), tune);
    assert_int_not_equal(summarise_tune(&composers[2]), tune);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_but_the_bass_is_in_the_scale_of_the_effects),
        cmocka_unit_test(no_tune_comes_back_in_ten_minutes),
        cmocka_unit_test(the_seed_picks_the_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
