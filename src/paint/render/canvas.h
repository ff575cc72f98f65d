/* Putting pictures on a window's pixels, for machines without a graphics card. SDL's own software renderer is several
 * times slower at tinting and fading, which every screen change does to the whole window. */
#pragma once

#include "paint/render/picture.h"

/* Borrowed rows of 0x??RRGGBB. */
typedef struct Canvas {
    uint32_t *pixels;
    int stride;    /* pixels from one row to the next */
    int left, top; /* where in the window its first pixel is */
} Canvas;

/* Part of a picture and where it goes. Each way, `to` is as long as `from`, or `from` is one pixel that repeats. */
typedef struct Slice {
    PixelRect from, to;
} Slice;

enum { MAX_SLICES = 9 };

/* Cuts a command's picture into the slices that show within its clip and `area`, and returns their number. */
int canvas_slice(const DrawCommand *command, PixelRect area, Slice slices[MAX_SLICES]);

/* In both, `area` must lie within the canvas, and nothing outside it changes. */
void canvas_clear(Canvas canvas, PixelRect area);
void canvas_draw(Canvas canvas, PixelRect area, const DrawCommand *command, const Picture *picture);

/* Part of the window in which nothing under this command can show. It may be empty. */
PixelRect canvas_find_hidden(const DrawCommand *command, const Picture *picture);
