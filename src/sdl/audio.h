/* Plays the game's sounds and music through SDL2_mixer. Call it from the main thread only. */
#pragma once

#include "sound/cue.h"

typedef struct Audio Audio;

/* Never fails, and returns at once: the device opens in the background, and without one the game is silent.
 * It starts SDL's audio subsystem itself. Both volumes begin at 0. */
Audio *audio_create(void);

/* Fades out whatever is playing. Call it before SDL_Quit. */
void audio_destroy(Audio *audio);

void audio_play(Audio *audio, Cue cue);

/* Changes are faded in, and repeating the same volumes costs nothing, so it can be called for every frame. */
void audio_set_volumes(Audio *audio, Volumes volumes);
