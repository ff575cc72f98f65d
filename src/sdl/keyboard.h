/* Key presses in the game's terms. */
#pragma once

#include "ui/event.h"

#include <SDL.h>

/* An EVENT_KEY, an EVENT_PASTE that still lacks its text, or EVENT_NONE for a key that means nothing here. */
Event keyboard_translate(const SDL_KeyboardEvent *press);
