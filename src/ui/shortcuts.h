/* The keys and events that work on every screen. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Acts on the event, if the screen itself has not taken it. */
void shortcuts_run(ScreenStack *stack);
