/* The game in progress. */
#pragma once

#include "ui/kit/play_mode.h"

/* When ready, a timed game that is under way opens paused. */
typedef enum PlayStart { PLAY_WHEN_READY, PLAY_AT_ONCE } PlayStart;

/* Closes every other screen but the title. */
void play_screen_open(ScreenStack *stack, const PlayMode *mode, PlayStart start);
