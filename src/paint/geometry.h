/* Points and rectangles, in layout units, and the cuts from which every screen is laid out. */
#pragma once

#include "base/common.h"

#include <math.h>

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, w, h;
} Rect;

static inline float float_clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static inline float float_mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

Point rect_centre(Rect rect);
Rect rect_around(Point centre, float w, float h);
bool rect_contains(Rect rect, Point point);

/* The part that both cover; its width or height is 0 if there is none. */
Rect rect_overlap(Rect a, Rect b);

/* Smaller by `x` on the left and right and by `y` above and below; negative amounts make it larger. */
Rect rect_inset(Rect rect, float x, float y);
Rect rect_moved(Rect rect, float x, float y);

/* Each takes a strip and then a gap off `rest`, and returns the strip. */
Rect rect_cut_top(Rect *rest, float height, float gap);
Rect rect_cut_bottom(Rect *rest, float height, float gap);
Rect rect_cut_left(Rect *rest, float width, float gap);
Rect rect_cut_right(Rect *rest, float width, float gap);

/* Cell `index`, counted row by row, of `rect` split into equal cells. */
Rect rect_cell(Rect rect, int columns, int rows, float gap, int index);
