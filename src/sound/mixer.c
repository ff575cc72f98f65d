#include "sound/mixer.h"

#include "base/memory.h"
#include "sound/effects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLAYING = 32, QUICK_FADE_MS = 30, MUSIC_FADE_MS = 500, LIMITER_RELEASE_MS = 300 };

#define CEILING 0.707F /* just under -3 dBFS */
#define DUCKED 0.5F    /* -6 dB */

typedef struct Playing {
    Clip clip;
    int done; /* samples; the slot is free when this is all of them */
} Playing;

/* A gain that moves in a straight line across each block. */
typedef struct Ramp {
    float from, to;
} Ramp;

struct Mixer {
    Effects *effects;
    Music *music;
    Playing playing[MAX_PLAYING];
    float effects_target, music_target;
    Ramp effects_gain, music_gain, duck, limit;
    bool is_stopping;
    /* The limiter looks one block ahead, so that it has turned down before a peak arrives. */
    Block ahead;
    float ahead_peak;
    int16_t ready[BLOCK_FRAMES][CHANNEL_COUNT];
    int ready_count; /* the last frames of `ready` that are still to be handed out */
};

Mixer *mixer_create(uint64_t seed) {
    Mixer *mixer = memory_allocate(1, sizeof *mixer);
    mixer->effects = effects_create();
    mixer->music = music_create(seed);
    mixer->duck.to = 1;
    mixer->limit.to = 1;
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    if (mixer != NULL) {
        effects_destroy(mixer->effects);
        music_destroy(mixer->music);
        free(mixer);
    }
}

static bool is_free(const Playing *playing) {
    return playing->done == playing->clip.count;
}

void mixer_play(Mixer *mixer, Cue cue) {
    const Clip clip = effects_find(mixer->effects, cue);
    Playing *slot = NULL;
    for (int i = 0; i < MAX_PLAYING; i++) {
        Playing *playing = &mixer->playing[i];
        if (playing->clip.samples == clip.samples && playing->done == 0) {
            return;
        }
        slot = is_free(playing) ? playing : slot;
    }
    if (slot != NULL && mixer->effects_target > 0) {
        *slot = (Playing){clip, 0};
    }
}

/* Half volume is 9 dB down, which sounds about half as loud. */
static float find_gain(int volume) {
    const float share = (float)int_clamp(volume, 0, 100) / 100;
    return share * sqrtf(share);
}

void mixer_set_volumes(Mixer *mixer, Volumes volumes) {
    mixer->effects_target = find_gain(volumes.effects);
    mixer->music_target = find_gain(volumes.music);
}

void mixer_stop(Mixer *mixer) {
    mixer->is_stopping = true;
}

/* Moves on by one block, at a pace that would go from 0 to 1 in `rise_ms`, or back in `fall_ms`. */
static void ramp_towards(Ramp *ramp, float target, int rise_ms, int fall_ms) {
    const float block_ms = (float)BLOCK_FRAMES / SAMPLES_PER_MS;
    ramp->from = ramp->to;
    ramp->to = fminf(fmaxf(target, ramp->from - block_ms / (float)fall_ms), ramp->from + block_ms / (float)rise_ms);
}

static float ramp_at(Ramp ramp, int frame) {
    return ramp.from + (ramp.to - ramp.from) * (float)frame / BLOCK_FRAMES;
}

typedef struct Activity {
    bool has_effects; /* some are playing, or about to */
    bool has_begun;   /* one of them is under way */
    bool has_big;
} Activity;

static Activity find_activity(const Mixer *mixer) {
    Activity activity = {0};
    for (int i = 0; i < MAX_PLAYING; i++) {
        const Playing *playing = &mixer->playing[i];
        if (!is_free(playing)) {
            activity.has_effects = true;
            activity.has_begun |= playing->done > 0;
            activity.has_big |= playing->clip.is_big;
        }
    }
    return activity;
}

static void move_gains(Mixer *mixer, Activity activity) {
    if (!activity.has_begun) {
        /* With nothing to fade, the next cue can start at its proper level. */
        mixer->effects_gain.to = mixer->effects_target;
    }
    ramp_towards(&mixer->effects_gain, mixer->effects_target, QUICK_FADE_MS, QUICK_FADE_MS);
    ramp_towards(&mixer->music_gain, mixer->music_target, MUSIC_FADE_MS, MUSIC_FADE_MS);
    ramp_towards(&mixer->duck, activity.has_big ? DUCKED : 1, 2 * MUSIC_FADE_MS, 2 * QUICK_FADE_MS);
}

static void add_music(Mixer *mixer, Block *block) {
    const Block music = music_play_block(mixer->music);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = ramp_at(mixer->music_gain, i) * ramp_at(mixer->duck, i);
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            block->samples[channel][i] += gain * music.samples[channel][i];
        }
    }
}

static void add_effect(Playing *playing, Ramp gain, Block *block) {
    const int count = int_min(BLOCK_FRAMES, playing->clip.count - playing->done);
    for (int i = 0; i < count; i++) {
        const float sample = ramp_at(gain, i) * (float)playing->clip.samples[playing->done + i] / INT16_MAX;
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            block->samples[channel][i] += sample;
        }
    }
    playing->done += count;
}

static float find_peak(const Block *block) {
    float peak = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            const float level = fabsf(block->samples[channel][i]);
            peak = level > peak ? level : peak;
        }
    }
    return peak;
}

/* Both ends of the limiter's ramp are low enough for the block that it covers, so every point between them is too. */
static void limit_and_queue(Mixer *mixer, const Block *next) {
    const float next_peak = find_peak(next);
    const float allowed = CEILING / fmaxf(fmaxf(mixer->ahead_peak, next_peak), CEILING);
    ramp_towards(&mixer->limit, mixer->is_stopping ? 0 : 1, LIMITER_RELEASE_MS, QUICK_FADE_MS);
    mixer->limit.to = fminf(mixer->limit.to, allowed);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = ramp_at(mixer->limit, i) * INT16_MAX;
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            mixer->ready[i][channel] = (int16_t)lrintf(gain * mixer->ahead.samples[channel][i]);
        }
    }
    mixer->ahead = *next;
    mixer->ahead_peak = next_peak;
}

static void prepare_block(Mixer *mixer) {
    const Activity activity = find_activity(mixer);
    move_gains(mixer, activity);
    const bool has_music = mixer->music_gain.from > 0 || mixer->music_gain.to > 0;
    mixer->ready_count = BLOCK_FRAMES;
    if (!has_music && !activity.has_effects && mixer->ahead_peak == 0) {
        memset(mixer->ready, 0, sizeof mixer->ready);
        mixer->limit.to = mixer->is_stopping ? 0 : 1;
        return;
    }
    Block next = {{{0}}};
    if (has_music) {
        add_music(mixer, &next);
    }
    for (int i = 0; i < MAX_PLAYING; i++) {
        add_effect(&mixer->playing[i], mixer->effects_gain, &next);
    }
    limit_and_queue(mixer, &next);
}

void mixer_render(Mixer *mixer, int16_t *out, int frame_count) {
    for (int done = 0; done < frame_count;) {
        if (mixer->ready_count == 0) {
            prepare_block(mixer);
        }
        const int count = int_min(mixer->ready_count, frame_count - done);
        memcpy(out + (size_t)done * CHANNEL_COUNT, mixer->ready + (BLOCK_FRAMES - mixer->ready_count),
               (size_t)count * sizeof mixer->ready[0]);
        mixer->ready_count -= count;
        done += count;
    }
}
