#include "sound/synth.h"

#include <math.h>

/* A glide moves on after this many samples, which is too often to hear. */
enum { CHUNK_SAMPLES = 64 };

int synth_pentatonic(int degree) {
    static const int SEMITONES[] = {0, 2, 4, 7, 9};
    const int count = COUNT_OF(SEMITONES);
    return degree / count * 12 + SEMITONES[degree % count];
}

Voice synth_start(Tone tone) {
    Voice voice = {.tone = tone, .age = -tone.start_ms * SAMPLES_PER_MS};
    for (int i = 0; i < TIMBRE_PARTIALS; i++) {
        voice.phasors[i].x = tone.timbre->partials[i].level;
    }
    return voice;
}

static int count_samples(const Voice *voice) {
    return voice->tone.length_ms * SAMPLES_PER_MS;
}

bool synth_has_ended(const Voice *voice) {
    return voice->age >= count_samples(voice);
}

/* One multiplication a sample both turns and damps a partial, which is several times cheaper than sinf. */
static void add_partials(Voice *voice, float *chunk, int count) {
    const Tone *tone = &voice->tone;
    const float length = (float)count_samples(voice);
    const float pitch = tone->pitch + tone->glide * (float)voice->age / length;
    const float radians = 2 * (float)M_PI * 440 * exp2f((pitch - 69) / 12) / SAMPLE_RATE;
    for (int index = 0; index < TIMBRE_PARTIALS && tone->timbre->partials[index].level > 0; index++) {
        const Partial *partial = &tone->timbre->partials[index];
        const float damping = powf(10, -partial->decay / 20 / length);
        const Phasor turn = {damping * cosf(radians * partial->ratio), damping * sinf(radians * partial->ratio)};
        Phasor at = voice->phasors[index];
        for (int i = 0; i < count; i++) {
            chunk[i] += at.y;
            at = (Phasor){at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x};
        }
        voice->phasors[index] = at;
    }
}

static void add_noise(Voice *voice, float *chunk, int count) {
    for (int i = 0; i < count; i++) {
        voice->noise += 0.3F * (2 * random_fraction(&voice->noise_source) - 1 - voice->noise);
        voice->dulled_noise += 0.3F * (voice->noise - voice->dulled_noise);
        chunk[i] += voice->tone.timbre->noise * voice->dulled_noise;
    }
}

/* Rises from 0 to 1 and stays there, with no corner at either end. */
static float smooth_step(float x) {
    return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

static void add_chunk(Voice *voice, float *out, int count) {
    const Timbre *timbre = voice->tone.timbre;
    float chunk[CHUNK_SAMPLES] = {0};
    add_partials(voice, chunk, count);
    if (timbre->noise > 0) {
        add_noise(voice, chunk, count);
    }
    const int length = count_samples(voice);
    const float attack_rate = 1 / (float)(timbre->attack_ms * SAMPLES_PER_MS);
    const float release_rate = 1 / (timbre->release * (float)length);
    for (int i = 0; i < count; i++) {
        const int age = voice->age + i;
        const float envelope =
            smooth_step((float)age * attack_rate) * smooth_step((float)(length - age) * release_rate);
        out[i] += voice->tone.level * envelope * chunk[i];
    }
}

void synth_add(Voice *voice, float *out, int count) {
    for (int done = 0; done < count && !synth_has_ended(voice);) {
        const int span = voice->age < 0 ? -voice->age : int_min(CHUNK_SAMPLES, count_samples(voice) - voice->age);
        const int part = int_min(span, count - done);
        if (voice->age >= 0) {
            add_chunk(voice, out + done, part);
        }
        voice->age += part;
        done += part;
    }
}
