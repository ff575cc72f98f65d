#include "sound/music.h"

#include "base/memory.h"
#include "sound/composer.h"

#include <math.h>
#include <stdlib.h>

/* A bar's notes, and those that still ring from the bar before. */
enum { MUSIC_VOICES = 2 * BAR_MAX_NOTES, ECHO_SAMPLES = 3 * EIGHTH_MS * SAMPLES_PER_MS / 2 };

/* Brings the loudest moment of half an hour to about -26 dBFS. */
#define MUSIC_GAIN 0.028F

/* The plucks repeat on the left and then on the right, duller each time. */
typedef struct Echo {
    float line[2 * ECHO_SAMPLES];
    int at;
    float dulled;
} Echo;

struct Music {
    Composer composer;
    int samples_to_next_bar;
    Voice voices[MUSIC_VOICES];
    Part parts[MUSIC_VOICES];
    Echo echo;
};

Music *music_create(uint64_t seed) {
    Music *music = memory_allocate(1, sizeof *music);
    music->composer.random.state = seed;
    return music;
}

void music_destroy(Music *music) {
    free(music);
}

static void start_bar(Music *music) {
    Note notes[BAR_MAX_NOTES];
    int count = composer_write_bar(&music->composer, notes);
    for (int i = 0; i < MUSIC_VOICES && count > 0; i++) {
        if (synth_has_ended(&music->voices[i])) {
            count--;
            music->voices[i] = synth_start(notes[count].tone);
            music->parts[i] = notes[count].part;
        }
    }
    music->samples_to_next_bar += BAR_MS * SAMPLES_PER_MS;
}

static void add_echo(Echo *echo, const float *plucks, Block *block) {
    const int length = COUNT_OF(echo->line);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float second = echo->line[echo->at];
        block->samples[0][i] += 0.32F * echo->line[(echo->at + ECHO_SAMPLES) % length];
        block->samples[1][i] += 0.22F * second;
        echo->dulled += 0.25F * (plucks[i] + 0.3F * second - echo->dulled);
        /* Left alone, a dying echo sinks to subnormal numbers, which are very slow. */
        echo->dulled = fabsf(echo->dulled) < 1e-9F ? 0 : echo->dulled;
        echo->line[echo->at] = echo->dulled;
        echo->at = (echo->at + 1) % length;
    }
}

Block music_play_block(Music *music) {
    if (music->samples_to_next_bar <= 0) {
        start_bar(music);
    }
    music->samples_to_next_bar -= BLOCK_FRAMES;
    float parts[PART_COUNT][BLOCK_FRAMES] = {{0}};
    for (int i = 0; i < MUSIC_VOICES; i++) {
        synth_add(&music->voices[i], parts[music->parts[i]], BLOCK_FRAMES);
    }
    Block block = {{{0}}};
    add_echo(&music->echo, parts[PART_PLUCK], &block);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const float *pad = parts[channel == 0 ? PART_PAD_LEFT : PART_PAD_RIGHT];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            const float sum = block.samples[channel][i] + pad[i] + parts[PART_BASS][i] + parts[PART_PLUCK][i];
            block.samples[channel][i] = MUSIC_GAIN * sum;
        }
    }
    return block;
}
