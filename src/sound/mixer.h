/* Mixes the effects and the music into one stream, which never passes -3 dBFS. Use it from one thread at a time. */
#pragma once

#include "sound/cue.h"
#include "sound/music.h"
#include "sound/synth.h"

typedef struct Mixer Mixer;

/* Synthesises every effect, which takes a few milliseconds. `seed` picks the music. Both volumes begin at 0. */
Mixer *mixer_create(uint64_t seed);
void mixer_destroy(Mixer *mixer);

/* A cue is left out if the same one starts at the same moment, or if dozens are playing already. */
void mixer_play(Mixer *mixer, Cue cue);

/* Levels glide to their new values. Music that is silent waits where it is, and costs nothing. */
void mixer_set_volumes(Mixer *mixer, Volumes volumes);

/* Fades everything out for good, within MIXER_STOP_MS. */
enum { MIXER_STOP_MS = 40 };
void mixer_stop(Mixer *mixer);

/* Writes `frame_count` pairs of left and right samples at SAMPLE_RATE. It never allocates or waits. */
void mixer_render(Mixer *mixer, int16_t *out, int frame_count);
