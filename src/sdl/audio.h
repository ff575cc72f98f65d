/* Plays the game's sounds and music through SDL. Call it from the main thread only. */
#pragma once

#include "sound/cue.h"

#include <SDL.h>

typedef struct Audio Audio;

/* Starts SDL's audio, which can take a while. It never fails: with no device the game is silent. Both volumes begin
 * at 0. */
Audio *audio_create(void);

/* Fades out whatever is playing. Call it before SDL_Quit. */
void audio_destroy(Audio *audio);

/* Give it every event: sound moves to another device when its own is unplugged, or starts when one is plugged in. */
void audio_handle_event(Audio *audio, const SDL_Event *event, int64_t now_ms);

void audio_play(Audio *audio, Cue cue);

/* Changes are faded in, and repeating the same volumes costs nothing, so it can be called for every frame. */
void audio_set_volumes(Audio *audio, Volumes volumes);
