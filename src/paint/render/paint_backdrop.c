/* The backdrop: a gradient, a glow with rays, and halftone dots in the lower corners. It is the largest picture, so its
 * main loop has no branches and no trigonometry. */
#include "paint/render/quad.h"

#define GLOW_STRENGTH 0.47F
#define CORE_STRENGTH 0.5F
#define RAY_STRENGTH 0.032F
#define DOT_STRENGTH 0.3F

enum { RAY_DOUBLINGS = 5, RAY_COUNT = 1 << RAY_DOUBLINGS };

typedef struct Sky {
    Point light;
    float reach; /* of the glow */
    Shade glow, core;
} Sky;

/* Squaring a direction as a complex number doubles its angle, and the sine of the result measures how far it is to
 * the edge of a ray. */
static inline Quad cover_ray(QuadPoint at, Quad distance) {
    const Quad per_distance = 1 / distance;
    Quad cosine = at.x * per_distance;
    Quad sine = at.y * per_distance;
    for (int i = 0; i < RAY_DOUBLINGS; i++) {
        const Quad doubled = 2 * cosine * sine;
        cosine = cosine * cosine - sine * sine;
        sine = doubled;
    }
    return quad_cover(sine * distance * (0.6F / RAY_COUNT));
}

static inline QuadPixels light_channel(float base, float glow, float core, const Quad amounts[3], Quad scatter) {
    const Quad glowing = base + (glow - base) * amounts[0];
    const Quad lit = glowing + (core - glowing) * amounts[1];
    return quad_round(lit + (255 - lit) * amounts[2] + scatter);
}

/* `base` and the sky's shades are out of 255. */
ROW_PAINTER static void paint_lit_row(uint32_t *restrict row, int width, int y, Shade base, Sky sky) {
    const float per_pixel = 1 / sky.reach;
    const Point first = pixel_centre(0, y, sky.light);
    QuadPoint at = {first.x + (Quad){0, 1, 2, 3}, quad_of(first.y)};
    for (int x = 0; x < width; x += QUAD, at.x += QUAD) {
        const Quad distance = quad_length(at.x, at.y);
        const Quad share = distance * per_pixel;
        const Quad ray =
            cover_ray(at, distance) * quad_lesser(share * 12, quad_of(1)) * quad_greater(1 - 0.62F * share, quad_of(0));
        const Quad amounts[3] = {GLOW_STRENGTH * quad_fade_out(share * 0.72F),
                                 CORE_STRENGTH * quad_fade_out(share * 1.15F), RAY_STRENGTH * ray};
        const Quad scatter = quad_dither(x, y);
        quad_store(row, x, width,
                   0xFF000000U | light_channel(base[0], sky.glow[0], sky.core[0], amounts, scatter) << 16 |
                       light_channel(base[1], sky.glow[1], sky.core[1], amounts, scatter) << 8 |
                       light_channel(base[2], sky.glow[2], sky.core[2], amounts, scatter));
    }
}

ROW_PAINTER static void paint_dot(Picture *picture, Point centre, float radius, Shade shade) {
    const int reach = (int)radius + 2;
    const PixelRect area =
        pixel_rect_overlap((PixelRect){0, 0, picture->width, picture->height},
                           (PixelRect){(int)centre.x - reach, (int)centre.y - reach, 2 * reach, 2 * reach});
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *row = picture_row(picture, y);
        for (int x = area.x; x < area.x + area.w; x++) {
            const Point at = pixel_centre(x, y, centre);
            const float amount = DOT_STRENGTH * cover(length_of(at.x, at.y) - radius) * lesser(radius, 1);
            row[x] = shade_to_opaque_pixel(shade_mix(shade_of(row[x] << 8 | 0xFFU), shade, amount), 0.5F);
        }
    }
}

static void paint_halftone(Picture *picture, Shade shade) {
    enum { COLUMNS = 22, ROWS = 16 };
    const float pitch = greater((float)int_min(picture->width, picture->height) / 54, 8);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const float across = (float)column + (row % 2 == 0 ? 0 : 0.5F);
            const float radius = 0.42F * pitch * (1 - length_of(across / COLUMNS, (float)row / ROWS));
            const float y = (float)picture->height - (float)row * pitch * 0.866F;
            if (radius > 0) {
                paint_dot(picture, (Point){across * pitch, y}, radius, shade);
                paint_dot(picture, (Point){(float)picture->width - across * pitch, y}, radius, shade);
            }
        }
    }
}

void picture_paint_backdrop(Picture *picture, const Look *look, const Theme *theme) {
    const Sky sky = {look->origin, 0.5F * length_of((float)picture->width, (float)picture->height),
                     shade_of(theme->backdrop_glow) * 255, shade_of(theme->backdrop_core) * 255};
    const Shade top = shade_of(theme->backdrop_top);
    picture->solid = (PixelRect){0, 0, picture->width, picture->height};
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = picture_row(picture, y);
        if (theme->is_flat) {
            for (int x = 0; x < picture->width; x++) {
                row[x] = shade_to_opaque_pixel(top, 0.5F);
            }
        } else {
            const Shade base = shade_mix(top, shade_of(theme->backdrop_bottom), (float)y / (float)picture->height);
            paint_lit_row(row, picture->width, y, base * 255, sky);
        }
    }
    if (!theme->is_flat) {
        paint_halftone(picture, shade_of(colour_mix(theme->button, theme->backdrop_glow, 0.25F)));
    }
}
