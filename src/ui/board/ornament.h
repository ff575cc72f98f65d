/* Small shapes that the board's marks, its effects and the showpieces have in common. */
#pragma once

#include "paint/draw.h"

/* `origin` moved by `offset`, after that has been turned by `angle`. */
Point ornament_offset(Point origin, Point offset, float angle);

/* A box style's circle. With only an edge it is a ring, whose outside is at `radius`. */
void ornament_draw_circle(DrawList *list, Point centre, float radius, BoxStyle style);

/* A pool of light that has faded out at `radius`. A flat theme has none. */
void ornament_draw_glow(DrawList *list, Point centre, float radius, Colour colour);

/* A five-pointed star. */
void ornament_draw_star(DrawList *list, Point centre, float radius, BoxStyle style);

/* A four-pointed glint. */
void ornament_draw_spark(DrawList *list, Point centre, float radius, Colour colour);

/* Fades what is drawn until the matching draw_pop. Unlike a paler colour, that needs no new picture. */
void ornament_push_opacity(DrawList *list, float opacity);
