#include "sound/effects.h"

#include "base/memory.h"
#include "sound/synth.h"

#include <math.h>
#include <stdlib.h>

static const Timbre SINE = {{{1, 1, 12}}, .attack_ms = 5, .release = 0.6F};
static const Timbre TRIANGLE = {{{1, 1, 10}, {3, 0.11F, 14}, {5, 0.04F, 18}}, .attack_ms = 5, .release = 0.5F};
/* The overtones carry a thump on small speakers, which cannot play its fundamental. */
static const Timbre THUMP = {{{1, 1, 24}, {2, 0.35F, 36}, {3.1F, 0.2F, 60}}, .attack_ms = 5, .release = 0.4F};
static const Timbre CLICK = {.noise = 1, .attack_ms = 5, .release = 0.6F};
static const Timbre WOOD = {{{1, 1, 32}, {2.57F, 0.4F, 55}}, .attack_ms = 5, .release = 0.4F};
static const Timbre MALLET = {{{1, 1, 20}, {2, 0.12F, 30}, {4, 0.3F, 60}}, .attack_ms = 5, .release = 0.4F};
static const Timbre BELL = {
    {{1, 1, 24}, {2, 0.4F, 34}, {3.01F, 0.18F, 46}, {5.4F, 0.08F, 80}}, .attack_ms = 5, .release = 0.35F};
static const Timbre IRON = {{{1, 1, 26}, {2.76F, 0.7F, 34}, {5.4F, 0.35F, 50}}, .attack_ms = 5, .release = 0.4F};
static const Timbre RUMBLE = {.noise = 1, .attack_ms = 5, .release = 0.95F};
static const Timbre HORN = {
    {{1, 1, 9}, {2, 0.45F, 13}, {3, 0.25F, 18}, {4, 0.1F, 26}}, .attack_ms = 8, .release = 0.5F};
static const Timbre FLUTE = {{{1, 1, 12}, {2, 0.25F, 18}, {3, 0.08F, 26}}, .attack_ms = 15, .release = 0.55F};

enum { RECIPE_MAX_TONES = 9, MAX_STEPS = 16, TWO_OCTAVES = 11, THREE_OCTAVES = 16 };

typedef struct Recipe {
    float peak_dbfs;
    bool is_big;
    Tone tones[RECIPE_MAX_TONES]; /* timbre, start, length, pitch, level, glide */
    int steps;                    /* if there is more than one */
    int step_semitones;           /* 0 climbs the pentatonic scale */
} Recipe;

static const Recipe RECIPES[SOUND_COUNT] = {
    [SOUND_FOCUS] = {-30, .tones = {{&SINE, 0, 25, E6, 1, 0}}},
    [SOUND_PRESS] = {-20, .tones = {{&TRIANGLE, 0, 38, G5, 0.85F, 0}, {&TRIANGLE, 26, 44, C6, 1, 0}}},
    /* From 190 Hz down to 90. */
    [SOUND_DROP] = {-10, .tones = {{&THUMP, 0, 110, 54.5F, 1, -13},
                                   {&CLICK, 0, 12, 0, 0.9F, 0},
                                   {&WOOD, 0, 35, G5, 0.45F, -2}}},
    [SOUND_FLIP_BLACK] = {-16, .tones = {{&MALLET, 0, 140, C4, 1, 0}}, .steps = TWO_OCTAVES},
    [SOUND_FLIP_WHITE] = {-16, .tones = {{&MALLET, 0, 140, C5, 1, 0}}, .steps = TWO_OCTAVES},
    [SOUND_CORNER] =
        {-9, .tones = {{&BELL, 0, 600, C5, 1, 0}, {&BELL, 14, 586, G5, 0.8F, 0}, {&BELL, 28, 572, E6, 0.6F, 0}},
         .is_big = true},
    [SOUND_BIG_CAPTURE] = {-9,
                           .tones = {{&THUMP, 0, 200, C3, 0.8F, -7},
                                     {&BELL, 0, 200, C5, 0.6F, 0},
                                     {&BELL, 50, 200, E5, 0.7F, 0},
                                     {&BELL, 100, 220, G5, 0.8F, 0},
                                     {&BELL, 150, 270, C6, 1, 0}},
                           .is_big = true},
    /* Away and back again. */
    [SOUND_WRAP] = {-20, .tones = {{&SINE, 0, 130, C5, 1, 12}, {&SINE, 110, 150, C4, 1, 12}}},
    /* A bubble. */
    [SOUND_FREE_MOVE] = {-17, .tones = {{&FLUTE, 0, 110, G4, 1, 12}, {&SINE, 90, 110, G5, 0.6F, 2}}},
    /* Scales that tip, and come to rest. */
    [SOUND_KOMI] = {-16, .tones = {{&WOOD, 0, 90, C5, 1, 0},
                                   {&WOOD, 130, 90, G4, 0.85F, 0},
                                   {&IRON, 260, 220, C5, 0.6F, 0}}},
    [SOUND_GOLD] = {-15, .tones = {{&BELL, 0, 120, E6, 0.8F, 0}, {&BELL, 60, 300, A5 + 12, 1, 0}}},
    [SOUND_ANCHOR] = {-14, .tones = {{&IRON, 0, 260, C4, 1, 0}, {&CLICK, 0, 14, 0, 0.6F, 0}}},
    [SOUND_BLAST] = {-9, .tones = {{&THUMP, 0, 420, C3, 1, -14}, {&RUMBLE, 0, 240, 0, 0.9F, 0}}, .is_big = true},
    /* 140 Hz. */
    [SOUND_ILLEGAL] = {-22, .tones = {{&THUMP, 0, 80, 49.2F, 1, 0}}},
    [SOUND_PASS] = {-16, .tones = {{&FLUTE, 0, 140, G4, 1, 0}, {&FLUTE, 110, 190, E4, 1, 0}}},
    [SOUND_UNDO] = {-20, .tones = {{&TRIANGLE, 0, 140, A5, 1, -17}}},
    [SOUND_HINT] = {-20, .tones = {{&BELL, 0, 140, A5, 0.9F, 0}, {&BELL, 70, 150, E6, 1, 0}}},
    [SOUND_LOW_CLOCK] = {-18, .tones = {{&WOOD, 0, 40, A5, 1, 0}}, .steps = 2, .step_semitones = 7},
    [SOUND_COUNT_UP] = {-22, .tones = {{&TRIANGLE, 0, 30, C4, 1, 0}}, .steps = THREE_OCTAVES},
    [SOUND_WIN] = {-8,
                   .tones = {{&HORN, 0, 150, G4, 0.8F, 0},
                             {&HORN, 120, 150, C5, 0.85F, 0},
                             {&HORN, 240, 150, E5, 0.9F, 0},
                             {&HORN, 360, 210, G5, 0.95F, 0},
                             {&HORN, 540, 660, C6, 0.8F, 0},
                             {&FLUTE, 540, 660, E5, 0.35F, 0},
                             {&FLUTE, 540, 660, G4, 0.3F, 0},
                             {&FLUTE, 540, 660, C4, 0.4F, 0}},
                   .is_big = true},
    /* A bugle call, which is over before the count and the win's own tune. */
    [SOUND_WIPE_OUT] = {-8,
                        .tones = {{&HORN, 0, 100, C5, 0.85F, 0},
                                  {&HORN, 100, 100, C5, 0.85F, 0},
                                  {&HORN, 200, 100, C5, 0.85F, 0},
                                  {&HORN, 300, 220, G5, 0.95F, 0},
                                  {&HORN, 500, 100, E5, 0.85F, 0},
                                  {&HORN, 600, 400, C6, 0.9F, 0},
                                  {&HORN, 600, 400, G5, 0.5F, 0},
                                  {&BELL, 600, 400, E6, 0.4F, 0}},
                        .is_big = true},
    [SOUND_DRAW] = {-14, .tones = {{&FLUTE, 0, 700, C4, 1, 0}, {&FLUTE, 70, 630, G4, 0.9F, 0}}, .is_big = true},
    [SOUND_LOSS] = {-14,
                    .tones = {{&FLUTE, 0, 260, E5, 1, 0},
                              {&FLUTE, 200, 260, C5, 0.95F, 0},
                              {&FLUTE, 400, 400, A5 - 12, 0.9F, 0}},
                    .is_big = true},
};

struct Effects {
    int16_t *samples[SOUND_COUNT][MAX_STEPS];
};

static int count_steps(const Recipe *recipe) {
    return int_max(recipe->steps, 1);
}

static int count_samples(const Recipe *recipe) {
    int length_ms = 0;
    for (int i = 0; i < RECIPE_MAX_TONES; i++) {
        length_ms = int_max(length_ms, recipe->tones[i].start_ms + recipe->tones[i].length_ms);
    }
    return length_ms * SAMPLES_PER_MS;
}

static int16_t *scale_to_peak(const float *mix, int count, float peak_dbfs) {
    float peak = 0;
    for (int i = 0; i < count; i++) {
        peak = fmaxf(peak, fabsf(mix[i]));
    }
    const float gain = INT16_MAX * powf(10, peak_dbfs / 20) / peak;
    int16_t *samples = memory_allocate((size_t)count, sizeof *samples);
    for (int i = 0; i < count; i++) {
        samples[i] = (int16_t)lrintf(mix[i] * gain);
    }
    return samples;
}

static int16_t *synthesise(const Recipe *recipe, int step) {
    const int count = count_samples(recipe);
    float *mix = memory_allocate((size_t)count, sizeof *mix);
    for (int i = 0; i < RECIPE_MAX_TONES && recipe->tones[i].timbre != NULL; i++) {
        Tone tone = recipe->tones[i];
        tone.pitch += (float)(recipe->step_semitones > 0 ? step * recipe->step_semitones : synth_pentatonic(step));
        Voice voice = synth_start(tone);
        synth_add(&voice, mix, count);
    }
    int16_t *samples = scale_to_peak(mix, count, recipe->peak_dbfs);
    free(mix);
    return samples;
}

Effects *effects_create(void) {
    return memory_allocate(1, sizeof(Effects));
}

void effects_destroy(Effects *effects) {
    if (effects == NULL) {
        return;
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int step = 0; step < MAX_STEPS; step++) {
            free(effects->samples[sound][step]);
        }
    }
    free(effects);
}

Clip effects_find(Effects *effects, Cue cue) {
    const Recipe *recipe = &RECIPES[cue.sound];
    const int step = int_clamp(cue.step, 0, count_steps(recipe) - 1);
    if (effects->samples[cue.sound][step] == NULL) {
        effects->samples[cue.sound][step] = synthesise(recipe, step);
    }
    return (Clip){effects->samples[cue.sound][step], count_samples(recipe), recipe->is_big};
}
