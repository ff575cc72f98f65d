/* Rotation about (0, 0). */
#pragma once

#include "paint/geometry.h"

#define RADIANS_PER_DEGREE 0.017453292F
#define HALF_TURN_RADIANS 3.1415927F

typedef struct Turn {
    float cosine, sine;
} Turn;

/* Clockwise on the screen. */
static inline Turn turn_by(float degrees) {
    return (Turn){cosf(degrees * RADIANS_PER_DEGREE), sinf(degrees * RADIANS_PER_DEGREE)};
}

static inline Point turn_apply(Turn turn, Point point) {
    return (Point){point.x * turn.cosine - point.y * turn.sine, point.x * turn.sine + point.y * turn.cosine};
}

static inline Point turn_undo(Turn turn, Point point) {
    return turn_apply((Turn){turn.cosine, -turn.sine}, point);
}

/* The smallest upright rectangle around `rect` once it is turned. */
static inline Rect turn_bounds(Turn turn, Rect rect) {
    const float across = fabsf(turn.cosine);
    const float down = fabsf(turn.sine);
    return rect_around(turn_apply(turn, rect_centre(rect)), rect.w * across + rect.h * down,
                       rect.w * down + rect.h * across);
}
