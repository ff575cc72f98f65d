/* Capital letters and digits on the screen, for a player who has no keyboard. */
#pragma once

#include "ui/kit/gui.h"

/* The first key's name as a widget. */
#define KEYPAD_FIRST_KEY "A"

/* The least height that it needs at this width. Its rows are as many as keep the keys wide enough for a finger. */
float keypad_height(const Gui *gui, float width);

/* Returns the character that was pressed, or '\0'. */
char keypad_run(Gui *gui, Rect rect);
