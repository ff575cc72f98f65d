/* Drawing a list in memory, for machines without a graphics card. */
#pragma once

#include "paint/render/canvas.h"
#include "paint/render/sprites.h"

/* Makes those parts of a canvas of the list's size show the list. */
void redraw_areas(Canvas canvas, const PixelRect *areas, size_t count, const DrawList *list, Sprites *sprites);
