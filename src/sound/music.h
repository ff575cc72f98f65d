/* Plays the composer's music as it is written, so that none of it is held in memory. */
#pragma once

#include "base/common.h"

enum { CHANNEL_COUNT = 2, BLOCK_FRAMES = 128 };

/* A short stretch of sound, left and then right, in which full scale is 1. */
typedef struct Block {
    float samples[CHANNEL_COUNT][BLOCK_FRAMES];
} Block;

typedef struct Music Music;

/* The same seed gives the same music. */
Music *music_create(uint64_t seed);
void music_destroy(Music *music);

/* It peaks near -26 dBFS. */
Block music_play_block(Music *music);
