/* Gamepads as keys. They are opened as they are plugged in, and a held direction repeats as an arrow key does. */
#pragma once

#include "ui/kit/event.h"

#include <SDL.h>

enum { GAMEPAD_FIRST_REPEAT_MS = 360, GAMEPAD_REPEAT_MS = 100 };

typedef struct Gamepads Gamepads;

/* Starts SDL's search for them, which can take a while. It never fails: there may simply be none. */
Gamepads *gamepads_create(void);
void gamepads_destroy(Gamepads *gamepads);

/* Give it every event. The result is EVENT_NONE for all but a gamepad's presses. */
Event gamepads_translate(Gamepads *gamepads, const SDL_Event *event, int64_t now_ms);

/* When a held direction next repeats, or NEVER; and that repeat once it is due, or EVENT_NONE. */
int64_t gamepads_repeat_ms(const Gamepads *gamepads);
Event gamepads_take_repeat(Gamepads *gamepads, int64_t now_ms);

/* Desktops do not count a gamepad as activity, so this holds the screen saver off for some minutes after each press.
 * Returns when to call it again at the latest, or NEVER. */
int64_t gamepads_keep_screen_awake(const Gamepads *gamepads, int64_t now_ms);
