/* What the painters share. They smooth an edge by its signed distance, in pixels and negative inside, so one sample
 * a pixel is enough. */
#pragma once

#include "paint/render/picture.h"
#include "paint/turn.h"

/* Red, green, blue and alpha from 0 to 1, premultiplied. As a vector, each mix takes a few instructions. */
typedef float Shade __attribute__((vector_size(16)));
typedef int32_t ShadeBytes __attribute__((vector_size(16)));

#define SHADE_NONE ((Shade){0, 0, 0, 0})
#define SHADE_WHITE ((Shade){1, 1, 1, 1})
#define SHADE_BLACK ((Shade){0, 0, 0, 1})

/* A browser starts a function in slow code, and changes to fast code only between calls. So the loop over a large
 * picture has to call a function for each row. */
#define ROW_PAINTER __attribute__((noinline))

/* fminf and fmaxf must allow for NaN, which makes them calls. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float unit_clamp(float value) {
    return lesser(greater(value, 0), 1);
}

static inline float length_of(float x, float y) {
    return sqrtf(x * x + y * y);
}

/* How much of a pixel lies inside an edge at this distance. */
static inline float cover(float distance) {
    return unit_clamp(0.5F - distance);
}

/* The same for a stroke, from the distance to its middle. One thinner than a pixel is fainter instead. */
static inline float cover_stroke(float distance, float width) {
    return cover(fabsf(distance) - width / 2) - cover(fabsf(distance) + width / 2);
}

/* From 1 at 0 to nothing at 1, like the edge of a soft shadow. */
static inline float fade_out(float share) {
    const float rest = 1 - unit_clamp(share);
    return rest * rest * rest * (4 - 3 * rest);
}

static inline float distance_to_box(Point at, float half_width, float half_height, float radius) {
    const float x = fabsf(at.x) - half_width + radius;
    const float y = fabsf(at.y) - half_height + radius;
    return (x > 0 && y > 0 ? length_of(x, y) : greater(x, y)) - radius;
}

static inline Shade shade_of(Colour colour) {
    const Shade opaque = {(float)(colour >> 24), (float)(colour >> 16 & 0xFFU), (float)(colour >> 8 & 0xFFU), 255};
    return opaque * ((float)(colour & 0xFFU) / (255 * 255));
}

static inline Shade shade_mix(Shade from, Shade to, float amount) {
    return from + (to - from) * amount;
}

static inline Shade shade_over(Shade below, Shade above) {
    return above + below * (1 - above[3]);
}

static inline uint32_t shade_to_opaque_pixel(Shade shade, float rounding) {
    const ShadeBytes bytes = __builtin_convertvector(shade * 255 + rounding, ShadeBytes);
    return 0xFF000000U | (uint32_t)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

static inline uint32_t shade_to_pixel(Shade shade) {
    const uint32_t alpha = (uint32_t)(shade[3] * 255 + 0.5F);
    return alpha == 0 ? 0 : (shade_to_opaque_pixel(shade / shade[3], 0.49F) & 0xFFFFFFU) | alpha << 24;
}

static inline uint32_t *picture_row(const Picture *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

static inline Point pixel_centre(int x, int y, Point origin) {
    return (Point){(float)x + 0.5F - origin.x, (float)y + 0.5F - origin.y};
}
