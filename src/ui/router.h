/* Turns a route into a screen. Nothing else knows every screen. */
#pragma once

#include "ui/kit/screen_stack.h"

/* Opens the title screen, which stays at the bottom of the stack. */
void router_begin(ScreenStack *stack);

/* Follows the route that waits in the stack, if any, and then asks about any start of a game that was held back. */
void router_follow(ScreenStack *stack);
