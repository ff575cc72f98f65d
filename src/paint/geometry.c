#include "paint/geometry.h"

Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

Rect rect_around(Point centre, float w, float h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}

Rect rect_overlap(Rect a, Rect b) {
    const float x = fmaxf(a.x, b.x);
    const float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(fminf(a.x + a.w, b.x + b.w) - x, 0), fmaxf(fminf(a.y + a.h, b.y + b.h) - y, 0)};
}

Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

Rect rect_moved(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

Rect rect_cut_top(Rect *rest, float height, float gap) {
    const Rect strip = {rest->x, rest->y, rest->w, height};
    rest->y += height + gap;
    rest->h -= height + gap;
    return strip;
}

Rect rect_cut_bottom(Rect *rest, float height, float gap) {
    const Rect strip = {rest->x, rest->y + rest->h - height, rest->w, height};
    rest->h -= height + gap;
    return strip;
}

Rect rect_cut_left(Rect *rest, float width, float gap) {
    const Rect strip = {rest->x, rest->y, width, rest->h};
    rest->x += width + gap;
    rest->w -= width + gap;
    return strip;
}

Rect rect_cut_right(Rect *rest, float width, float gap) {
    const Rect strip = {rest->x + rest->w - width, rest->y, width, rest->h};
    rest->w -= width + gap;
    return strip;
}

Rect rect_cell(Rect rect, int columns, int rows, float gap, int index) {
    const float w = (rect.w - gap * (float)(columns - 1)) / (float)columns;
    const float h = (rect.h - gap * (float)(rows - 1)) / (float)rows;
    const int row = index / columns;
    return (Rect){rect.x + (float)(index % columns) * (w + gap), rect.y + (float)row * (h + gap), w, h};
}
