/* The analysis board: any position, the value of every move in it, and variations that stay. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Each tells the player why not, where that would be unfair. The first opens the latest analysis, or an empty board.
 * The second opens `game` at the end of `line`, which starts where the game does and may be NULL. */
void analysis_screen_open_latest(ScreenStack *stack);
void analysis_screen_open(ScreenStack *stack, const Game *game, const Record *line);
