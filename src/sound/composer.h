/* Writes the music a bar at a time: a pad, a bass and sparse plucks at 84 beats a minute. The chords come round
 * every 32 bars, but each 8 bars has a new tune and a new mood, so it never repeats. All but the bass stays on
 * C D E G A, the scale of the effects, so that they are always in tune with it. */
#pragma once

#include "sound/synth.h"

enum { EIGHTH_MS = 357, BAR_MS = 8 * EIGHTH_MS, MOTIF_EIGHTHS = 16, BAR_MAX_NOTES = 20 };

typedef enum Part { PART_PAD_LEFT, PART_PAD_RIGHT, PART_BASS, PART_PLUCK, PART_COUNT } Part;

typedef struct Note {
    Part part;
    Tone tone; /* its start counts from the start of the bar */
} Note;

/* To begin, zero it and seed `random`. */
typedef struct Composer {
    Random random;
    int bar;
    int mood;
    int motif[MOTIF_EIGHTHS]; /* degrees of the scale; negative for a rest */
} Composer;

/* Returns how many notes the next bar has. */
int composer_write_bar(Composer *composer, Note notes[BAR_MAX_NOTES]);
