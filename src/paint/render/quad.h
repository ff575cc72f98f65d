/* What shade.h does for a pixel, for four neighbours at once. It serves the painters on which the time of a frame
 * depends. */
#pragma once

#include "paint/render/shade.h"

#include <string.h>

enum { QUAD = 4 };

/* A number for each pixel. */
typedef float Quad __attribute__((vector_size(16)));
/* What comparing two of them gives: all ones for each pixel of which it is true. */
typedef int32_t QuadMask __attribute__((vector_size(16)));
typedef uint32_t QuadPixels __attribute__((vector_size(16)));

typedef struct QuadPoint {
    Quad x, y;
} QuadPoint;

typedef struct QuadShade {
    Quad red, green, blue, alpha;
} QuadShade;

static inline Quad quad_of(float value) {
    return (Quad){value, value, value, value};
}

static inline bool quad_any(QuadMask mask) {
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

static inline Quad quad_choose(QuadMask mask, Quad where_true, Quad elsewhere) {
    return (Quad)((mask & (QuadMask)where_true) | (~mask & (QuadMask)elsewhere));
}

/* In these two, `a` and `b` must not both be negative. Their bits are then in the same order as integers, which a
 * browser compares several times faster, as it need not allow for NaN. */
static inline Quad quad_lesser(Quad a, Quad b) {
    return quad_choose((QuadMask)b < (QuadMask)a, b, a);
}

static inline Quad quad_greater(Quad a, Quad b) {
    return quad_choose((QuadMask)a < (QuadMask)b, b, a);
}

static inline Quad quad_clamp(Quad value, float most) {
    return quad_lesser(quad_greater(value, quad_of(0)), quad_of(most));
}

static inline Quad quad_abs(Quad value) {
    return (Quad)((QuadMask)value & INT32_MAX);
}

static inline Quad quad_length(Quad x, Quad y) {
    const Quad squared = x * x + y * y;
    return (Quad){sqrtf(squared[0]), sqrtf(squared[1]), sqrtf(squared[2]), sqrtf(squared[3])};
}

static inline Quad quad_cover(Quad distance) {
    return quad_clamp(0.5F - distance, 1);
}

static inline Quad quad_cover_stroke(Quad distance, Quad width) {
    return quad_cover(quad_abs(distance) - width * 0.5F) - quad_cover(quad_abs(distance) + width * 0.5F);
}

static inline Quad quad_fade_out(Quad share) {
    const Quad rest = 1 - quad_clamp(share, 1);
    return rest * rest * rest * (4 - 3 * rest);
}

/* An even scatter of less than a half each way. Added before rounding, it hides the bands in a slow gradient. */
static inline Quad quad_dither(int x, int y) {
    const QuadPixels mixed = ((uint32_t)x + (QuadPixels){0, 1, 2, 3}) * 0xC13FA9A9U + (uint32_t)y * 0x91E10DA5U;
    return __builtin_convertvector((QuadMask)(mixed >> 16), Quad) * (0.99F / 65536) - 0.495F;
}

static inline QuadPoint quad_turn(Turn turn, QuadPoint at) {
    return (QuadPoint){at.x * turn.cosine - at.y * turn.sine, at.x * turn.sine + at.y * turn.cosine};
}

/* The centres of the pixels from `x` rightwards, along the axes of a thing that is at `origin` and has been turned. */
static inline QuadPoint quad_locate(int x, int y, Point origin, Turn turn) {
    const Point first = pixel_centre(x, y, origin);
    return quad_turn((Turn){turn.cosine, -turn.sine}, (QuadPoint){first.x + (Quad){0, 1, 2, 3}, quad_of(first.y)});
}

static inline QuadShade quad_shade(Shade shade, Quad amount) {
    return (QuadShade){shade[0] * amount, shade[1] * amount, shade[2] * amount, shade[3] * amount};
}

static inline QuadShade quad_scale(QuadShade shade, Quad amount) {
    return (QuadShade){shade.red * amount, shade.green * amount, shade.blue * amount, shade.alpha * amount};
}

static inline QuadShade quad_add(QuadShade a, QuadShade b) {
    return (QuadShade){a.red + b.red, a.green + b.green, a.blue + b.blue, a.alpha + b.alpha};
}

static inline QuadShade quad_mix(Shade from, Shade to, Quad amount) {
    return quad_add(quad_shade(from, quad_of(1)), quad_shade(to - from, amount));
}

static inline QuadShade quad_over(QuadShade below, QuadShade above) {
    return quad_add(above, quad_scale(below, 1 - above.alpha));
}

/* To the nearest of 0 to 255. Added to 2^23, a number is rounded to a whole one in the lowest bits. */
static inline QuadPixels quad_round(Quad value) {
    return (QuadPixels)(value + 0x1p23F) & 0xFFU;
}

static inline QuadPixels quad_to_pixels(QuadShade shade) {
    const QuadShade straight = quad_scale(shade, 255 / quad_greater(shade.alpha, quad_of(1e-6F)));
    const QuadPixels alpha = quad_round(shade.alpha * 255);
    return (alpha << 24 | quad_round(straight.red) << 16 | quad_round(straight.green) << 8 |
            quad_round(straight.blue)) &
           (QuadPixels)(alpha != 0);
}

/* Sets the pixels from `x` rightwards, as far as the row goes. */
static inline void quad_store(uint32_t *row, int x, int width, QuadPixels pixels) {
    if (x + QUAD <= width) {
        memcpy(row + x, &pixels, sizeof pixels);
        return;
    }
    for (int i = 0; x + i < width; i++) {
        row[x + i] = pixels[i];
    }
}
