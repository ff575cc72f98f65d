/* A game, move by move, with what the coach makes of it. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Reviews a copy of any game; or the game in progress, which counts as help if it is not over. */
void review_screen_open(ScreenStack *stack, const Game *game);
void review_screen_open_current(ScreenStack *stack);

/* Asks for a colour, at first `side`, and an opponent, and then plays on in a game between two people. `title` is kept.
 */
void retry_dialog_open(ScreenStack *stack, const char *title, const Game *game, Side side);
