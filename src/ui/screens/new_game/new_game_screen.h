/* Choosing a board, an opponent and the terms of a game. */
#pragma once

#include "ui/kit/play_mode.h"

extern const PlayMode FREE_PLAY_MODE;

void new_game_screen_open(ScreenStack *stack);
