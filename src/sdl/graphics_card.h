/* Whether there is a real graphics card. SDL calls OpenGL "accelerated" even when it runs on the processor.
 * A driver named in SDL_RENDER_DRIVER is always respected. */
#pragma once

#include "base/common.h"

#include <SDL.h>

/* A quick look that can rule one out without loading any driver. */
bool graphics_card_is_worth_trying(void);

/* A renderer for the window, or NULL if it would have no card behind it. */
SDL_Renderer *graphics_card_open(SDL_Window *window);
