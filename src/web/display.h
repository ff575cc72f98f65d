/* Turns draw lists into what the page's canvas shows: as textures where there is a graphics card, and otherwise in
 * memory. The browser sets the text and draws the SVG art. */
#pragma once

#include "paint/draw.h"

typedef struct Display Display;

/* It lasts as long as the page. */
Display *display_create(bool has_card);

TextRuler display_ruler(Display *display);

/* The canvas has lost its pixels and its textures. */
void display_reset(Display *display);

/* Does nothing if the list equals the last one. */
void display_show(Display *display, const DrawList *list);
