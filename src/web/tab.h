/* The game in a browser's tab. The script reports what the player does, and asks for frames. */
#pragma once

#include "ui/ui.h"
#include "web/bridge.h"

typedef struct Tab Tab;

/* It lasts as long as the page. On failure, the page is told why. */
EXPORT(createTab) Tab *tab_create(bool has_card, bool prefers_reduced_motion, const char *address);

/* The canvas has this size from now on, and is blank. */
EXPORT(resize) void tab_resize(Tab *tab, int width_px, int height_px, float density);

void tab_handle_event(Tab *tab, Event event);

/* Makes a frame, and has the page do all that it asks for. Returns the milliseconds until the next one is wanted, or a
 * negative number if none is. */
EXPORT(update) double tab_update(Tab *tab);

/* Draws that frame. No other call may come in between. */
EXPORT(draw) void tab_draw(Tab *tab);

/* Stops the clocks and saves the game, until the next update: a hidden tab may be ended without warning. A live
 * game goes on, so it returns when to call this again, as tab_update does. */
EXPORT(suspend) double tab_suspend(Tab *tab);

/* Tells the player of something that went wrong in the page, by its name in TROUBLES. */
EXPORT(report) void tab_report(Tab *tab, const char *trouble);
