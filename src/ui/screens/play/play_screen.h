/* The game in progress. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Shows it, closing every screen but the title. A timed game under way opens paused. */
void play_screen_open(ScreenStack *stack);

/* The same with the clock running. */
void play_screen_open_running(ScreenStack *stack);
