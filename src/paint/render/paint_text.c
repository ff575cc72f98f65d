/* Text effects. The letters are turned first, and their thickness and outline are grown from the result, so that only
 * one thing is ever resampled. A mask is a byte of coverage for each pixel of the picture. */
#include "base/memory.h"
#include "paint/render/shade.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *create_mask(const Picture *picture) {
    return memory_allocate((size_t)picture->width * (size_t)picture->height, 1);
}

static uint8_t coverage_at(const Lettering *lettering, int x, int y) {
    const bool is_inside = x >= 0 && x < lettering->width && y >= 0 && y < lettering->height;
    return is_inside ? lettering->coverage[y * lettering->width + x] : 0;
}

/* Catmull-Rom, which keeps edges sharper than a straight blend does. */
static float interpolate(const float values[4], float t) {
    const float cubic = 3 * (values[1] - values[2]) + values[3] - values[0];
    const float square = 2 * values[0] - 5 * values[1] + 4 * values[2] - values[3];
    return values[1] + 0.5F * t * (values[2] - values[0] + t * (square + t * cubic));
}

static uint8_t sample(const Lettering *lettering, Point at) {
    /* The offset makes a cast round down even just outside the lettering. */
    const int left = (int)(at.x + 8) - 8;
    const int top = (int)(at.y + 8) - 8;
    const uint8_t first = coverage_at(lettering, left, top);
    if (first == coverage_at(lettering, left + 1, top) && first == coverage_at(lettering, left, top + 1) &&
        first == coverage_at(lettering, left + 1, top + 1)) {
        return first;
    }
    float rows[4];
    for (int y = 0; y < 4; y++) {
        float values[4];
        for (int x = 0; x < 4; x++) {
            values[x] = coverage_at(lettering, left + x - 1, top + y - 1);
        }
        rows[y] = interpolate(values, at.x - (float)left);
    }
    return (uint8_t)(255 * unit_clamp(interpolate(rows, at.y - (float)top) / 255) + 0.5F);
}

/* `shift` leads from the picture's origin to the same point of the lettering. */
static void turn_letters(const Picture *picture, uint8_t *letters, const Look *look, const Lettering *lettering,
                         Point shift) {
    const Turn turn = turn_by(look->text.style.angle);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const Point at = turn_undo(turn, pixel_centre(x, y, look->origin));
            *letters++ = sample(lettering, (Point){at.x + shift.x - 0.5F, at.y + shift.y - 0.5F});
        }
    }
}

static uint8_t *create_letters(const Picture *picture, const Look *look, const Lettering *lettering) {
    const Point shift = {(float)(lettering->left - look->text.left),
                         (float)(lettering->baseline - look->text.baseline)};
    uint8_t *letters = create_mask(picture);
    if (look->text.style.angle != 0) {
        turn_letters(picture, letters, look, lettering, shift);
        return letters;
    }
    const PixelRect whole = {(int)(look->origin.x - shift.x), (int)(look->origin.y - shift.y), lettering->width,
                             lettering->height};
    const PixelRect area = pixel_rect_overlap(whole, (PixelRect){0, 0, picture->width, picture->height});
    for (int y = area.y; y < area.y + area.h && area.w > 0; y++) {
        memcpy(&letters[y * picture->width + area.x], &lettering->coverage[(y - whole.y) * whole.w + area.x - whole.x],
               (size_t)area.w);
    }
    return letters;
}

/* The letters dragged straight down by `depth` pixels. */
static uint8_t *create_thickness(const Picture *picture, const uint8_t *letters, int depth) {
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t *thick = create_mask(picture);
    for (int step = 0; step <= depth; step++) {
        const size_t offset = (size_t)step * (size_t)picture->width;
        for (size_t i = offset; i < count; i++) {
            thick[i] = thick[i] > letters[i - offset] ? thick[i] : letters[i - offset];
        }
    }
    return thick;
}

/* A round pen. Each entry is the coverage, out of 255 and unclamped, that it adds to that of the pixel it is on. */
typedef struct Pen {
    int16_t *entries;
    int reach, side;
} Pen;

static Pen create_pen(float radius) {
    const int reach = (int)radius + 1;
    const Pen pen = {memory_allocate((size_t)(2 * reach + 1) * (size_t)(2 * reach + 1), sizeof(int16_t)), reach,
                     2 * reach + 1};
    for (int y = 0; y < pen.side; y++) {
        for (int x = 0; x < pen.side; x++) {
            const float inside = radius - length_of((float)(x - reach), (float)(y - reach));
            pen.entries[y * pen.side + x] = (int16_t)(255 * lesser(greater(inside, -1), 1));
        }
    }
    return pen;
}

static void stamp(const Picture *picture, uint8_t *mask, const Pen *pen, int x, int y, uint8_t coverage) {
    const PixelRect whole = {x - pen->reach, y - pen->reach, pen->side, pen->side};
    const PixelRect area = pixel_rect_overlap(whole, (PixelRect){0, 0, picture->width, picture->height});
    for (int row = area.y; row < area.y + area.h; row++) {
        const int16_t *restrict entries = &pen->entries[(row - whole.y) * pen->side + area.x - whole.x];
        uint8_t *restrict out = &mask[row * picture->width + area.x];
        for (int i = 0; i < area.w; i++) {
            /* Kept to 16 bits, in which every x86-64 can compare eight at once. */
            const int16_t inked = (int16_t)(entries[i] + coverage);
            const int16_t before = out[i];
            const int16_t darker = (int16_t)(inked > before ? inked : before);
            out[i] = (uint8_t)(darker < 255 ? darker : 255);
        }
    }
}

/* `shape` grown by `radius`, by running a pen along its edge. */
static uint8_t *create_outline(const Picture *picture, const uint8_t *shape, float radius) {
    const Pen pen = create_pen(radius);
    const int width = picture->width;
    uint8_t *outline = create_mask(picture);
    for (int y = 1; y < picture->height - 1; y++) {
        for (int x = 1; x < width - 1; x++) {
            const int i = y * width + x;
            if ((shape[i] & shape[i - 1] & shape[i + 1] & shape[i - width] & shape[i + width]) == 255) {
                outline[i] = 255;
            } else if (shape[i] > 24) { /* fainter pixels are the resampling's ripple, and would make lumps */
                stamp(picture, outline, &pen, x, y, shape[i]);
            }
        }
    }
    free(pen.entries);
    return outline;
}

static void paint_effects(Picture *picture, const Look *look, const uint8_t *letters) {
    const TextStyle *style = &look->text.style;
    const int depth = style->shadow == 0 ? 0 : int_max((int)(TEXT_THICKNESS * style->size + 0.5F), 1);
    uint8_t *thick = create_thickness(picture, letters, depth);
    uint8_t *outline =
        style->outline == 0 ? create_mask(picture) : create_outline(picture, thick, style->outline_width);
    const Shade top = shade_of(style->colour) / 255;
    const Shade bottom = style->colour_bottom == 0 ? top : shade_of(style->colour_bottom) / 255;
    const Shade shadow = shade_of(style->shadow) / 255;
    const Shade border = shade_of(style->outline) / 255;
    const Turn turn = turn_by(style->angle);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const int i = y * picture->width + x;
            if ((thick[i] | outline[i]) != 0) {
                const float down = turn_undo(turn, pixel_centre(x, y, look->origin)).y;
                const Shade face =
                    shade_mix(top, bottom, unit_clamp(0.5F + down / (TEXT_CAPITAL_HEIGHT * style->size)));
                const Shade solid = face * (float)letters[i] + shadow * (float)(thick[i] - letters[i]);
                picture->pixels[i] = shade_to_pixel(shade_over(border * (float)outline[i], solid));
            }
        }
    }
    free(outline);
    free(thick);
}

void picture_paint_text(Picture *picture, const Look *look, const Lettering *lettering) {
    const TextStyle *style = &look->text.style;
    uint8_t *letters = create_letters(picture, look, lettering);
    if (style->colour == COLOUR_WHITE && (style->colour_bottom | style->shadow | style->outline) == 0) {
        for (int i = 0; i < picture->width * picture->height; i++) {
            picture->pixels[i] = (uint32_t)letters[i] << 24 | 0xFFFFFFU;
        }
    } else {
        paint_effects(picture, look, letters);
    }
    free(letters);
}
