/* A game, move by move, with what the coach makes of it. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Reviews a copy of any game; or the game in progress, which counts as help if it is not over. */
void review_screen_open(ScreenStack *stack, const Game *game);
void review_screen_open_current(ScreenStack *stack);
