/* The game in a window: it sleeps until there is something to do, hands events to the interface, and shows and plays
 * what comes back.
 *     while (loop_step(loop)) { loop_wait(loop, NEVER); } */
#pragma once

#include "sdl/display.h"

typedef struct Loop Loop;

/* Ends a loop_wait from any thread. Give it to the app. */
Waker loop_waker(void);

/* It borrows all three. */
Loop *loop_create(App *app, Display *display, Ui *ui);

/* Remembers the window's size in the settings. */
void loop_destroy(Loop *loop);

/* Handles the events that are waiting, and makes one frame. Returns false when the player has quit. */
bool loop_step(Loop *loop);

/* Sleeps until an event arrives, the interface wants a frame, or `latest_ms`; but for at least the rest of the
 * screen's refresh, so that a busy mouse makes no frames that nobody can see. */
void loop_wait(Loop *loop, int64_t latest_ms);
