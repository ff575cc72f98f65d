/* Which widget the keyboard and the gamepad are on. */
#pragma once

#include "ui/kit/gui.h"

/* Once a pass has listed its widgets: settles the focus on one of them, and moves it by an arrow or Tab. */
void focus_update(Gui *gui);

/* The index of the widget to which an arrow key leads from widget `from`; `from` itself if there is none. */
int focus_find_neighbour(const Gui *gui, int from, Key key);
