/* Switches the system's text input on for a text field, and off otherwise. With it come an input method's window and,
 * on a device that has one, the keyboard on the screen. */
#pragma once

#include "ui/kit/event.h"

#include <SDL.h>

typedef struct TextInput {
    bool is_started;
    SDL_Rect place; /* in window units */
} TextInput;

/* Needs SDL's video. */
TextInput text_input_open(void);
void text_input_close(void);

/* Call it after each frame. */
void text_input_follow(TextInput *input, const Typing *typing, float density);
