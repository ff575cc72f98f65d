#include "base/memory.h"
#include "measure.h"
#include "sound/mixer.h"
#include "support/check.h"

#include <stdlib.h>

enum { TAPE_MS = 30000, SILENT_DBFS = -119 };

/* A mixer, and all that it has played. */
typedef struct Tape {
    Mixer *mixer;
    int16_t *samples;
    int length_ms;
} Tape;

static Tape tape_create(Volumes volumes) {
    Tape tape = {.mixer = mixer_create(1),
                 .samples = memory_allocate((size_t)TAPE_MS * SAMPLES_PER_MS * CHANNEL_COUNT, sizeof(int16_t))};
    mixer_set_volumes(tape.mixer, volumes);
    return tape;
}

static void tape_destroy(Tape *tape) {
    mixer_destroy(tape->mixer);
    free(tape->samples);
}

static Signal tape_left(const Tape *tape) {
    return (Signal){tape->samples, tape->length_ms * SAMPLES_PER_MS, CHANNEL_COUNT};
}

/* Returns the left channel of what it adds. */
static Signal tape_record(Tape *tape, int length_ms) {
    int16_t *end = tape->samples + (size_t)tape->length_ms * SAMPLES_PER_MS * CHANNEL_COUNT;
    mixer_render(tape->mixer, end, length_ms * SAMPLES_PER_MS);
    tape->length_ms += length_ms;
    return (Signal){end, length_ms * SAMPLES_PER_MS, CHANNEL_COUNT};
}

static void a_cue_plays_at_its_own_level_even_if_asked_for_twice(void **state) {
    (void)state;
    Tape tape = tape_create((Volumes){.effects = 100});
    mixer_play(tape.mixer, (Cue){SOUND_DROP, 0});
    mixer_play(tape.mixer, (Cue){SOUND_DROP, 0});
    assert_float_equal(measure_peak_dbfs(tape_record(&tape, 120)), -10, 0.05F);
    assert_true(measure_peak_dbfs(tape_record(&tape, 100)) < SILENT_DBFS);
    mixer_set_volumes(tape.mixer, (Volumes){.effects = 50});
    mixer_play(tape.mixer, (Cue){SOUND_DROP, 0});
    assert_float_equal(measure_peak_dbfs(tape_record(&tape, 120)), -19, 0.1F);
    tape_destroy(&tape);
}

static void muted_it_is_silent(void **state) {
    (void)state;
    Tape tape = tape_create((Volumes){0});
    mixer_play(tape.mixer, (Cue){SOUND_WIN, 0});
    assert_true(measure_peak_dbfs(tape_record(&tape, 1000)) < SILENT_DBFS);
    tape_destroy(&tape);
}

static void no_pile_up_passes_the_ceiling(void **state) {
    (void)state;
    Tape tape = tape_create((Volumes){100, 100});
    Random random = {3};
    while (tape.length_ms < 10000) {
        for (int count = random_below(&random, 40); count > 0; count--) {
            const Sound sound = (Sound)random_below(&random, SOUND_COUNT);
            mixer_play(tape.mixer, (Cue){sound, random_below(&random, 12)});
        }
        tape_record(&tape, 1 + random_below(&random, 400));
    }
    const float peak = measure_peak_dbfs(tape_left(&tape));
    assert_true(peak > -3.2F && peak <= -3);
    tape_destroy(&tape);
}

/* Clipping would put corners in the wave, and these low tones have none. */
static void the_limiter_turns_down_instead_of_clipping(void **state) {
    (void)state;
    Tape tape = tape_create((Volumes){.effects = 100});
    /* Copies that start a third of 160 ms apart are nearly in phase, so they add up. */
    for (int copy = 1; copy <= 10; copy++) {
        mixer_play(tape.mixer, (Cue){SOUND_DRAW, 0});
        mixer_play(tape.mixer, (Cue){SOUND_PASS, 0});
        tape_record(&tape, copy * 160 / 3 - tape.length_ms);
    }
    tape_record(&tape, 800);
    assert_true(measure_peak_dbfs(tape_left(&tape)) > -3.2F);
    assert_in_range(measure_roughness(tape_left(&tape)), 1, 300);
    tape_destroy(&tape);
}

static void the_music_is_quiet_smooth_and_unbroken(void **state) {
    (void)state;
    Tape tape = tape_create((Volumes){.music = 100});
    tape_record(&tape, 1000);
    while (tape.length_ms < TAPE_MS) {
        assert_true(measure_power_dbfs(tape_record(&tape, 500)) > -50);
    }
    const float peak = measure_peak_dbfs(tape_left(&tape));
    assert_true(peak > -29 && peak <= -26);
    assert_float_equal(measure_offset(tape_left(&tape)), 0, 0.0001F);
    assert_in_range(measure_roughness(tape_left(&tape)), 1, 40);
    tape_destroy(&tape);
}

static void muting_fades_both_out_without_a_click(void **state) {
    (void)state;
    for (int delay_ms = 100; delay_ms < 104; delay_ms++) {
        Tape tape = tape_create((Volumes){100, 100});
        tape_record(&tape, 2000);
        mixer_play(tape.mixer, (Cue){SOUND_DRAW, 0});
        tape_record(&tape, delay_ms);
        mixer_set_volumes(tape.mixer, (Volumes){0});
        tape_record(&tape, 200);
        assert_true(measure_peak_dbfs(tape_record(&tape, 310)) > -60);
        assert_true(measure_peak_dbfs(tape_record(&tape, 100)) < SILENT_DBFS);
        assert_in_range(measure_roughness(tape_left(&tape)), 1, 60);
        tape_destroy(&tape);
    }
}

static void stopping_is_quick_and_does_not_click(void **state) {
    (void)state;
    Tape tape = tape_create((Volumes){100, 100});
    mixer_play(tape.mixer, (Cue){SOUND_DRAW, 0});
    tape_record(&tape, 200);
    mixer_stop(tape.mixer);
    tape_record(&tape, MIXER_STOP_MS);
    assert_true(measure_peak_dbfs(tape_record(&tape, 200)) < SILENT_DBFS);
    assert_in_range(measure_roughness(tape_left(&tape)), 1, 60);
    tape_destroy(&tape);
}

/* How much quieter the music is a little after `sound` starts. The effects are turned too low to count. */
static float measure_dip(Sound sound, int after_ms) {
    float power[2];
    for (int has_cue = 0; has_cue < 2; has_cue++) {
        Tape tape = tape_create((Volumes){.effects = 1, .music = 100});
        tape_record(&tape, 2000);
        if (has_cue) {
            mixer_play(tape.mixer, (Cue){sound, 0});
        }
        tape_record(&tape, after_ms);
        power[has_cue] = measure_power_dbfs(tape_record(&tape, 200));
        tape_destroy(&tape);
    }
    return power[0] - power[1];
}

static void the_music_dips_under_big_cues_only(void **state) {
    (void)state;
    assert_float_equal(measure_dip(SOUND_CORNER, 60), 6, 0.2F);
    assert_float_equal(measure_dip(SOUND_CORNER, 1200), 0, 0.1F);
    assert_float_equal(measure_dip(SOUND_PASS, 60), 0, 0.1F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_plays_at_its_own_level_even_if_asked_for_twice),
        cmocka_unit_test(muted_it_is_silent),
        cmocka_unit_test(no_pile_up_passes_the_ceiling),
        cmocka_unit_test(the_limiter_turns_down_instead_of_clipping),
        cmocka_unit_test(the_music_is_quiet_smooth_and_unbroken),
        cmocka_unit_test(muting_fades_both_out_without_a_click),
        cmocka_unit_test(stopping_is_quick_and_does_not_click),
        cmocka_unit_test(the_music_dips_under_big_cues_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
