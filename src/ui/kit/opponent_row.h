/* Choosing an opponent: a portrait between two arrows. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Returns the level, which the arrows may have changed. */
int opponent_row_run(ScreenStack *stack, Rect rect, int level);
