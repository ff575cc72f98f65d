/* Two friends: the card on which they choose a game, and what playing each other adds to the play screen. */
#pragma once

#include "ui/kit/play_mode.h"

void friends_screen_open(ScreenStack *stack);
