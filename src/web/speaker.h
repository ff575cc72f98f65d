/* Hands the game's samples to the browser, which mixes them on its own thread, where a slow frame cannot be heard. */
#pragma once

#include "sound/music.h"
#include "ui/ui.h"
#include "web/bridge.h"

typedef struct Speaker Speaker;

/* It lasts as long as the page. */
Speaker *speaker_create(void);
void speaker_play(Speaker *speaker, const Frame *frame);

EXPORT(createMusic) Music *speaker_create_music(void);

/* The next `count` samples of each channel, which must be a multiple of BLOCK_FRAMES. */
EXPORT(writeMusic) void speaker_write_music(Music *music, float *left, float *right, int count);
