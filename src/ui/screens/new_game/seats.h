/* Choosing who plays, and which colour. */
#pragma once

#include "ui/kit/screen_stack.h"

/* The opponent's portrait between two arrows. Returns the level, which they may have changed. */
int seats_run_opponent(ScreenStack *stack, Rect rect, int level);

/* A tile for each colour. Returns the seat, which a press may have changed. */
SideChoice seats_run_colour(Gui *gui, Rect rect, SideChoice chosen);
