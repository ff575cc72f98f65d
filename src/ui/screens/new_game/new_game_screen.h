/* Choosing a board, an opponent and the terms of a game. */
#pragma once

#include "ui/kit/screen_stack.h"

void new_game_screen_open(ScreenStack *stack);
