/* The mouse, the keyboard, fingers, the clipboard and the window's own events, in the game's terms. */
#pragma once

#include "base/buffer.h"
#include "sdl/keyboard.h"
#include "ui/ui.h"

#include <SDL.h>

/* Zeroed, it is ready. */
typedef struct Input {
    Keyboard keyboard;
    bool has_finger;
    SDL_FingerID finger; /* the first to touch, which alone is the pointer */
    Point mouse;         /* in pixels */
    char *lent_text;     /* SDL's, lent to the latest event */
    Buffer dropped_text; /* the lines of the latest drop */
} Input;

void input_release(Input *input);

/* The result is EVENT_NONE if the event means nothing to the game. Its text lasts until the next call, and no longer
 * than `event`. A dropped file's path, or a long composition, is freed here. */
Event input_translate(Input *input, const SDL_Event *event, Viewport viewport);
