/* The first screen: the logo, the way into every mode, and a game that plays itself. */
#pragma once

#include "ui/kit/screen_stack.h"

void title_screen_open(ScreenStack *stack);
