#include "sound/composer.h"

static const Timbre PAD = {{{1, 1, 3}, {2, 0.2F, 8}, {3, 0.06F, 14}}, .attack_ms = 1500, .release = 0.3F};
static const Timbre BASS = {{{1, 1, 14}, {2, 0.45F, 22}, {3, 0.14F, 32}}, .attack_ms = 20, .release = 0.35F};
static const Timbre KALIMBA = {{{1, 1, 34}, {2, 0.1F, 50}, {4, 0.12F, 150}}, .attack_ms = 5, .release = 0.3F};
static const Timbre HARP = {{{1, 0.85F, 30}, {2, 0.3F, 45}, {3, 0.12F, 70}}, .attack_ms = 5, .release = 0.3F};

enum { CHORD_BARS = 2, SECTION_BARS = 8, CHORD_NOTES = 3, BAR_EIGHTHS = 8, REST = -1 };

/* The tune's range, in degrees above middle C. */
enum { LOWEST_DEGREE = 2, HIGHEST_DEGREE = 9 };

typedef struct Chord {
    int root;                 /* in semitones above C2 */
    int degrees[CHORD_NOTES]; /* above C3 */
} Chord;

typedef enum ChordName { C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_SUSPENDED, A_MINOR, CHORD_COUNT } ChordName;

static const Chord CHORDS[CHORD_COUNT] = {
    [C_MAJOR] = {12, {3, 5, 7}}, [D_MINOR] = {14, {4, 5, 7}},    [E_MINOR] = {4, {3, 6, 8}},
    [F_MAJOR] = {5, {4, 5, 8}},  [G_SUSPENDED] = {7, {3, 5, 6}}, [A_MINOR] = {9, {4, 7, 8}},
};

static const ChordName PROGRESSION[] = {
    C_MAJOR, A_MINOR, F_MAJOR, G_SUSPENDED, C_MAJOR, E_MINOR, F_MAJOR, C_MAJOR,
    A_MINOR, F_MAJOR, D_MINOR, E_MINOR,     F_MAJOR, A_MINOR, D_MINOR, G_SUSPENDED,
};

typedef struct Mood {
    const Timbre *pluck;
    float density;    /* the chance of a note on a beat */
    int bass_pick_up; /* the eighth on which the bass plays again, or 0 */
    float pad_level;
} Mood;

static const Mood MOODS[] = {
    {&KALIMBA, 0.55F, 0, 1}, {&HARP, 0.75F, 5, 0.8F},    {&KALIMBA, 0.8F, 6, 0.7F},
    {&HARP, 0.4F, 3, 1},     {&KALIMBA, 0.12F, 0, 1.1F},
};

/* Turns back at either end of the range. */
static int step_degree(int degree, int step) {
    return degree + step < LOWEST_DEGREE || degree + step > HIGHEST_DEGREE ? degree - step : degree + step;
}

/* A new mood, and a two-bar tune that moves mostly by steps, favours the beats and leaves room to breathe. */
static void begin_section(Composer *composer) {
    static const int STEPS[] = {-2, -1, -1, -1, 1, 1, 1, 2};
    const int mood_count = COUNT_OF(MOODS);
    Random *random = &composer->random;
    if (composer->bar > 0) {
        composer->mood = (composer->mood + 1 + random_below(random, mood_count - 1)) % mood_count;
    }
    int degree = 4 + random_below(random, 4);
    for (int eighth = 0; eighth < MOTIF_EIGHTHS; eighth++) {
        const float chance = MOODS[composer->mood].density * (eighth % 2 == 0 ? 1 : 0.35F);
        const bool sounds = eighth == 2 || (eighth < MOTIF_EIGHTHS - 4 && random_fraction(random) < chance);
        composer->motif[eighth] = sounds ? degree : REST;
        degree = sounds ? step_degree(degree, STEPS[random_below(random, COUNT_OF(STEPS))]) : degree;
    }
}

/* Each note is a little flat on the left and sharp on the right, which makes the pad wide and alive. */
static int write_pad(const Chord *chord, const Mood *mood, Note *notes) {
    const int length_ms = CHORD_BARS * BAR_MS + PAD.attack_ms;
    int count = 0;
    for (int i = 0; i < CHORD_NOTES; i++) {
        const float pitch = (float)(C3 + synth_pentatonic(chord->degrees[i]));
        const float level = 0.2F * mood->pad_level;
        notes[count++] = (Note){PART_PAD_LEFT, {&PAD, 0, length_ms, pitch - 0.03F, level, 0.02F}};
        notes[count++] = (Note){PART_PAD_RIGHT, {&PAD, 0, length_ms, pitch + 0.03F, level, -0.02F}};
    }
    return count;
}

static int write_bass(const Chord *chord, const Mood *mood, bool is_new_chord, Note *notes) {
    const float root = (float)(C2 + chord->root);
    const int held = mood->bass_pick_up > 0 ? mood->bass_pick_up : BAR_EIGHTHS;
    notes[0] = (Note){PART_BASS, {&BASS, 0, held * EIGHTH_MS, root, is_new_chord ? 0.5F : 0.4F, 0}};
    if (held == BAR_EIGHTHS) {
        return 1;
    }
    const float pitch = is_new_chord ? root : root + 12;
    notes[1] = (Note){PART_BASS, {&BASS, held * EIGHTH_MS, (BAR_EIGHTHS - held) * EIGHTH_MS, pitch, 0.28F, 0}};
    return 2;
}

/* A section states its tune, answers it a step away, states it again, and lets it trail off. */
static int write_plucks(Composer *composer, Note *notes) {
    static const struct {
        int shift;
        float kept;
    } PHRASES[SECTION_BARS / CHORD_BARS] = {{0, 1}, {-1, 0.8F}, {0, 0.9F}, {1, 0.4F}};
    const int phrase = composer->bar % SECTION_BARS / CHORD_BARS;
    const int first = composer->bar % CHORD_BARS * BAR_EIGHTHS;
    Random *random = &composer->random;
    int count = 0;
    for (int eighth = 0; eighth < BAR_EIGHTHS; eighth++) {
        const int degree = composer->motif[first + eighth];
        if (degree != REST && random_fraction(random) < PHRASES[phrase].kept) {
            const bool is_on_beat = eighth % 2 == 0;
            const int start_ms = eighth * EIGHTH_MS + (is_on_beat ? 0 : 30) + random_below(random, 12);
            const float pitch = (float)(C4 + synth_pentatonic(degree + PHRASES[phrase].shift));
            const float level = (is_on_beat ? 0.55F : 0.4F) + 0.12F * random_fraction(random);
            notes[count++] = (Note){PART_PLUCK, {MOODS[composer->mood].pluck, start_ms, 1500, pitch, level, 0}};
        }
    }
    return count;
}

int composer_write_bar(Composer *composer, Note notes[BAR_MAX_NOTES]) {
    if (composer->bar % SECTION_BARS == 0) {
        begin_section(composer);
    }
    const Chord *chord = &CHORDS[PROGRESSION[(size_t)(composer->bar / CHORD_BARS) % COUNT_OF(PROGRESSION)]];
    const Mood *mood = &MOODS[composer->mood];
    const bool is_new_chord = composer->bar % CHORD_BARS == 0;
    int count = is_new_chord ? write_pad(chord, mood, notes) : 0;
    count += write_bass(chord, mood, is_new_chord, notes + count);
    count += write_plucks(composer, notes + count);
    composer->bar++;
    return count;
}
