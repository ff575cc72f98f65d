/* The one instrument behind every sound: a few decaying sine partials, or noise, under a smooth envelope. */
#pragma once

#include "base/random.h"

enum { SAMPLE_RATE = 48000, SAMPLES_PER_MS = SAMPLE_RATE / 1000, TIMBRE_PARTIALS = 4 };

/* Pitches are in semitones, numbered as in MIDI; they need not be whole. */
enum { C2 = 36, C3 = 48, C4 = 60, E4 = 64, G4 = 67, C5 = 72, E5 = 76, G5 = 79, A5 = 81, C6 = 84, E6 = 88 };

/* How many semitones above C lies `degree` of the scale C D E G A, which goes on through the octaves. */
int synth_pentatonic(int degree);

typedef struct Partial {
    float ratio; /* to the pitch's frequency */
    float level; /* 0 ends the list */
    float decay; /* in decibels over the tone's length */
} Partial;

typedef struct Timbre {
    Partial partials[TIMBRE_PARTIALS];
    float noise; /* the level of a hiss without its highest tones */
    int attack_ms;
    float release; /* the share of the length over which it fades to nothing */
} Timbre;

typedef struct Tone {
    const Timbre *timbre;
    int start_ms, length_ms;
    float pitch;
    float level;
    float glide; /* semitones by which the pitch has moved at the end */
} Tone;

/* A point that circles the origin, and spirals in as it decays. */
typedef struct Phasor {
    float x, y;
} Phasor;

/* A tone as it plays. Zeroed, it has ended. */
typedef struct Voice {
    Tone tone;
    int age; /* in samples; negative until the tone starts */
    Phasor phasors[TIMBRE_PARTIALS];
    Random noise_source;
    float noise, dulled_noise; /* after one gentle filter, and after two */
} Voice;

Voice synth_start(Tone tone);
bool synth_has_ended(const Voice *voice);

/* Adds the voice's next `count` samples to `out`. */
void synth_add(Voice *voice, float *out, int count);
