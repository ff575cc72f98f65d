#include "measure.h"
#include "sound/effects.h"
#include "sound/synth.h"
#include "support/check.h"

#include <stdlib.h>

enum { STEPS_TRIED = 18 };

static int create_effects(void **state) {
    *state = effects_create();
    return 0;
}

static int destroy_effects(void **state) {
    effects_destroy(*state);
    return 0;
}

static Signal find_signal(void **state, Sound sound, int step) {
    const Clip clip = effects_find(*state, (Cue){sound, step});
    return (Signal){clip.samples, clip.count, 1};
}

static void every_cue_has_its_length_and_peak(void **state) {
    static const struct {
        int length_ms;
        float peak_dbfs;
    } EXPECTED[SOUND_COUNT] = {
        [SOUND_FOCUS] = {25, -30},       [SOUND_PRESS] = {70, -20},       [SOUND_DROP] = {110, -10},
        [SOUND_FLIP_BLACK] = {140, -16}, [SOUND_FLIP_WHITE] = {140, -16}, [SOUND_CORNER] = {600, -9},
        [SOUND_BIG_CAPTURE] = {420, -9}, [SOUND_ILLEGAL] = {80, -22},     [SOUND_PASS] = {300, -16},
        [SOUND_UNDO] = {140, -20},       [SOUND_HINT] = {220, -20},       [SOUND_LOW_CLOCK] = {40, -18},
        [SOUND_COUNT_UP] = {30, -22},    [SOUND_WIN] = {1200, -8},        [SOUND_DRAW] = {700, -14},
        [SOUND_LOSS] = {800, -14},       [SOUND_WRAP] = {260, -20},       [SOUND_GOLD] = {360, -15},
        [SOUND_ANCHOR] = {260, -14},     [SOUND_BLAST] = {420, -9},       [SOUND_WIPE_OUT] = {1000, -8},
        [SOUND_FREE_MOVE] = {200, -17},  [SOUND_KOMI] = {480, -16}};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int step = 0; step < STEPS_TRIED; step++) {
            const Signal signal = find_signal(state, sound, step);
            assert_int_equal(signal.count, EXPECTED[sound].length_ms * SAMPLES_PER_MS);
            assert_float_equal(measure_peak_dbfs(signal), EXPECTED[sound].peak_dbfs, 0.05F);
        }
    }
}

static void every_cue_fades_in_and_out_around_zero(void **state) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int step = 0; step < STEPS_TRIED; step++) {
            const Signal signal = find_signal(state, sound, step);
            const int length_ms = signal.count / SAMPLES_PER_MS;
            const float peak = measure_peak_dbfs(signal);
            assert_in_range(abs(signal.samples[0]) + abs(signal.samples[signal.count - 1]), 0, 1);
            assert_true(measure_peak_dbfs(measure_excerpt(signal, 0, 1)) < peak - 15);
            assert_true(measure_peak_dbfs(measure_excerpt(signal, length_ms - 1, length_ms)) < peak - 40);
            assert_float_equal(measure_offset(signal), 0, 0.001F);
        }
    }
}

static void a_cascade_climbs_two_pentatonic_octaves_and_stays_there(void **state) {
    static const int RISE[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 24, 24, 24};
    for (int step = 0; step < (int)COUNT_OF(RISE); step++) {
        assert_int_equal(measure_pitch(find_signal(state, SOUND_FLIP_BLACK, step)), C4 + RISE[step]);
        assert_int_equal(measure_pitch(find_signal(state, SOUND_FLIP_WHITE, step)), C5 + RISE[step]);
    }
    assert_int_equal(measure_pitch(find_signal(state, SOUND_FLIP_BLACK, -1)), C4);
}

static void the_last_seconds_tick_a_fifth_higher(void **state) {
    assert_int_equal(measure_pitch(find_signal(state, SOUND_LOW_CLOCK, 1)),
                     measure_pitch(find_signal(state, SOUND_LOW_CLOCK, 0)) + 7);
}

static void good_news_rises_and_bad_news_falls(void **state) {
    static const struct {
        Sound sound;
        bool rises;
    } CASES[] = {{SOUND_PRESS, true}, {SOUND_HINT, true},  {SOUND_BIG_CAPTURE, true}, {SOUND_WIN, true},
                 {SOUND_PASS, false}, {SOUND_UNDO, false}, {SOUND_LOSS, false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Signal signal = find_signal(state, CASES[i].sound, 0);
        const int length_ms = signal.count / SAMPLES_PER_MS;
        const int first = measure_pitch(measure_excerpt(signal, 0, length_ms / 5));
        const int last = measure_pitch(measure_excerpt(signal, length_ms * 3 / 5, length_ms));
        assert_true(CASES[i].rises ? last > first : last < first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_has_its_length_and_peak),
        cmocka_unit_test(every_cue_fades_in_and_out_around_zero),
        cmocka_unit_test(a_cascade_climbs_two_pentatonic_octaves_and_stays_there),
        cmocka_unit_test(the_last_seconds_tick_a_fifth_higher),
        cmocka_unit_test(good_news_rises_and_bad_news_falls),
    };
    return cmocka_run_group_tests(tests, create_effects, destroy_effects);
}
