/* The sounds that the game can ask for. */
#pragma once

#include "base/common.h"

typedef enum Sound {
    SOUND_FOCUS,
    SOUND_PRESS,
    SOUND_DROP,
    SOUND_FLIP_BLACK, /* `step` climbs the scale */
    SOUND_FLIP_WHITE, /* the same, an octave higher */
    SOUND_CORNER,
    SOUND_BIG_CAPTURE,
    SOUND_WRAP,
    SOUND_FREE_MOVE, /* where capture is optional, a move that outflanks nothing */
    SOUND_KOMI,
    SOUND_GOLD,
    SOUND_ANCHOR,
    SOUND_BLAST,
    SOUND_ILLEGAL,
    SOUND_PASS,
    SOUND_UNDO,
    SOUND_HINT,
    SOUND_LOW_CLOCK, /* `step` 1 is a fifth higher, for the last seconds */
    SOUND_COUNT_UP,  /* `step` climbs the scale */
    SOUND_WIN,
    SOUND_WIPE_OUT,
    SOUND_DRAW,
    SOUND_LOSS,
    SOUND_COUNT
} Sound;

typedef struct Cue {
    Sound sound;
    int step; /* from 0; steps past a sound's highest play the highest */
} Cue;

typedef struct TimedCue {
    Cue cue;
    int64_t at_ms;
} TimedCue;

/* Each from 0 (silent) to 100. */
typedef struct Volumes {
    int effects, music;
} Volumes;
