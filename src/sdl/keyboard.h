/* Key presses in the game's terms. Squares and shortcuts are read from these, and not from typed text, which an input
 * method would swallow; so this must know what layouts print on their keys. */
#pragma once

#include "ui/kit/event.h"

#include <SDL.h>

typedef struct KeyboardLayout {
    bool is_mac;
    SDL_Keycode at_a, at_slash; /* what the keys in these places of a US keyboard type */
} KeyboardLayout;

/* Zeroed, it is ready. */
typedef struct Keyboard {
    bool has_text_field; /* the caller keeps this up to date */
    int row_digits_left; /* how many more digits could belong to a square's name */
} Keyboard;

/* The one in use at this moment. */
KeyboardLayout keyboard_find_layout(void);

/* An EVENT_KEY, an EVENT_PASTE that still lacks its text, or EVENT_NONE for a key that means nothing here. */
Event keyboard_translate(Keyboard *keyboard, KeyboardLayout layout, const SDL_KeyboardEvent *press);
