/* The same players on the same board, from the start. After a stage of the arcade, that is the stage again. */
#pragma once

#include "ui/kit/screen_stack.h"

/* A caption for the button, where the game was the arcade's; otherwise NULL. */
const char *rematch_describe(ScreenStack *stack, const Game *game);

void rematch_start(ScreenStack *stack, const Game *game);
