#include "ui/board/ornament.h"

#include "paint/turn.h"

Point ornament_offset(Point origin, Point offset, float angle) {
    const Point turned = turn_apply(turn_by(angle), offset);
    return (Point){origin.x + turned.x, origin.y + turned.y};
}

void ornament_draw_circle(DrawList *list, Point centre, float radius, BoxStyle style) {
    style.radius = radius;
    draw_box(list, rect_around(centre, 2 * radius, 2 * radius), style);
}

void ornament_draw_glow(DrawList *list, Point centre, float radius, Colour colour) {
    if (!draw_theme(list)->is_flat) {
        ornament_draw_circle(list, centre, radius * 0.2F, (BoxStyle){.fill = colour, .blur = radius * 0.8F});
    }
}

static void draw_pointed_shape(DrawList *list, Point centre, int tips, float radius, float waist, BoxStyle style) {
    Point points[POLYGON_MAX_POINTS];
    for (int i = 0; i < 2 * tips; i++) {
        points[i] = ornament_offset(centre, (Point){0, i % 2 == 0 ? -radius : -waist}, (float)i * 180 / (float)tips);
    }
    draw_polygon(list, points, 2 * tips, style);
}

void ornament_draw_star(DrawList *list, Point centre, float radius, BoxStyle style) {
    draw_pointed_shape(list, centre, 5, radius, radius * 0.48F, style);
}

void ornament_draw_spark(DrawList *list, Point centre, float radius, Colour colour) {
    /* On a whole pixel, sparks of one size share a picture wherever they fly. */
    const Point snapped = {draw_snap(list, centre.x), draw_snap(list, centre.y)};
    draw_pointed_shape(list, snapped, 4, radius, radius * 0.34F, (BoxStyle){.fill = colour});
}

void ornament_push_opacity(DrawList *list, float opacity) {
    draw_push_fade(list, opacity, (Point){0, 0});
}
