/* Drawing a list in memory, for machines without a graphics card. */
#pragma once

#include "paint/render/canvas.h"
#include "paint/render/sprites.h"

/* Makes that part of the window show the list, whatever the canvas held. sprites_keep_for must have had the list. */
void redraw_area(Canvas canvas, PixelRect area, const DrawList *list, Sprites *sprites);

/* Makes those parts of a canvas of the list's size show the list. */
void redraw_areas(Canvas canvas, const PixelRect *areas, size_t count, const DrawList *list, Sprites *sprites);
