#include "paint/render/canvas.h"

#include <string.h>

/* Four pixels are blended at once, as two sets of eight 16-bit lanes: red and blue, then alpha and green. */
enum { GROUP = 4 };
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

#define LOW_BYTES 0x00FF00FFU

/* Multipliers out of 256. */
typedef struct Tint {
    Lanes red_blue, alpha_green;
} Tint;

typedef struct Stretch {
    int from, from_length, to, to_length;
} Stretch;

/* Along one axis: the picture's head, its repeated middle and its tail, each cut to lie from `low` to `high`. */
static int split(int picture_length, int start, int length, int low, int high, Stretch parts[3]) {
    const int head = length == picture_length ? length : picture_length / 2;
    const int tail = int_max(picture_length - head - 1, 0);
    const Stretch whole[3] = {{0, head, start, head},
                              {head, 1, start + head, length - head - tail},
                              {head + 1, tail, start + length - tail, tail}};
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const int to = int_max(whole[i].to, low);
        const int shown = int_min(whole[i].to + whole[i].to_length, high) - to;
        if (shown > 0) {
            parts[count++] =
                i == 1 ? (Stretch){head, 1, to, shown} : (Stretch){whole[i].from + to - whole[i].to, shown, to, shown};
        }
    }
    return count;
}

int canvas_slice(const DrawCommand *command, PixelRect area, Slice slices[MAX_SLICES]) {
    const PixelRect bounds = command->bounds;
    const PixelRect allowed = pixel_rect_overlap(area, command->clip);
    Stretch across[3];
    Stretch down[3];
    const int columns = split(command->look.width, bounds.x, bounds.w, allowed.x, allowed.x + allowed.w, across);
    const int rows = split(command->look.height, bounds.y, bounds.h, allowed.y, allowed.y + allowed.h, down);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const Stretch x = across[column];
            const Stretch y = down[row];
            *slices++ = (Slice){{x.from, y.from, x.from_length, y.from_length}, {x.to, y.to, x.to_length, y.to_length}};
        }
    }
    return columns * rows;
}

static uint32_t *canvas_at(Canvas canvas, int x, int y) {
    return canvas.pixels + (size_t)(y - canvas.top) * (size_t)canvas.stride + (x - canvas.left);
}

void canvas_clear(Canvas canvas, PixelRect area) {
    for (int y = area.y; y < area.y + area.h; y++) {
        memset(canvas_at(canvas, area.x, y), 0, (size_t)area.w * sizeof *canvas.pixels);
    }
}

static inline Pixels four_of(uint32_t pixel) {
    return (Pixels){pixel, pixel, pixel, pixel};
}

static Tint make_tint(Colour colour) {
    const Pixels pixel = four_of(colour >> 8 | colour << 24);
    return (Tint){(Lanes)(pixel & LOW_BYTES) + 1, ((Lanes)pixel >> 8) + 1};
}

static inline Pixels blend(Pixels below, Pixels above, Tint tint) {
    const Lanes red_blue = (Lanes)(above & LOW_BYTES) * tint.red_blue >> 8;
    const Lanes alpha_green = ((Lanes)above >> 8) * tint.alpha_green >> 8;
    const Pixels alpha = (Pixels)alpha_green >> 16;
    Lanes share = (Lanes)(alpha | alpha << 16);
    share += share >> 7;
    const Lanes rest = 256 - share;
    const Lanes low = (red_blue * share + (Lanes)(below & LOW_BYTES) * rest + 128) >> 8;
    const Lanes high = (alpha_green * share + ((Lanes)below >> 8) * rest + 128) & 0xFF00;
    return (Pixels)(low | high);
}

static inline void blend_group(uint32_t *row, Pixels above, Tint tint) {
    Pixels pixels;
    memcpy(&pixels, row, sizeof pixels);
    pixels = blend(pixels, above, tint);
    memcpy(row, &pixels, sizeof pixels);
}

static inline uint32_t blend_one(uint32_t below, uint32_t above, Tint tint) {
    return blend(four_of(below), four_of(above), tint)[0];
}

/* Most of a picture is clear or solid, and two groups are tested for that at once. It is inlined so that the untinted
 * rows get a copy without the tint's arithmetic. */
static inline __attribute__((always_inline)) void blend_row(uint32_t *row, const uint32_t *source, int count, Tint tint,
                                                            bool is_tinted) {
    const uint64_t alphas = UINT64_C(0xFF000000FF000000);
    int x = 0;
    for (; x + 2 * GROUP <= count; x += 2 * GROUP) {
        Pixels left;
        Pixels right;
        memcpy(&left, source + x, sizeof left);
        memcpy(&right, source + x + GROUP, sizeof right);
        const Halves all = (Halves)(left & right);
        const Halves any = (Halves)(left | right);
        if (!is_tinted && (all[0] & all[1] & alphas) == alphas) {
            memcpy(row + x, &left, sizeof left);
            memcpy(row + x + GROUP, &right, sizeof right);
        } else if (((any[0] | any[1]) & alphas) != 0) {
            blend_group(row + x, left, tint);
            blend_group(row + x + GROUP, right, tint);
        }
    }
    if (x + GROUP <= count) {
        Pixels above;
        memcpy(&above, source + x, sizeof above);
        blend_group(row + x, above, tint);
        x += GROUP;
    }
    for (; x < count; x++) {
        row[x] = source[x] >> 24 == 0 ? row[x] : blend_one(row[x], source[x], tint);
    }
}

static void blend_repeated(uint32_t *row, uint32_t pixel, int count, Tint tint) {
    if (pixel >> 24 == 0) {
        return;
    }
    int x = 0;
    for (; x + GROUP <= count; x += GROUP) {
        blend_group(row + x, four_of(pixel), tint);
    }
    for (; x < count; x++) {
        row[x] = blend_one(row[x], pixel, tint);
    }
}

static void draw_slice(Canvas canvas, Slice slice, const Picture *picture, Colour colour) {
    const Tint tint = make_tint(colour);
    const PixelRect solid = pixel_rect_overlap(picture->solid, slice.from);
    const bool is_solid = colour == COLOUR_WHITE && solid.w == slice.from.w && solid.h == slice.from.h;
    for (int y = 0; y < slice.to.h; y++) {
        const int source_y = slice.from.y + int_min(y, slice.from.h - 1);
        const uint32_t *source = picture->pixels + (size_t)source_y * (size_t)picture->width + slice.from.x;
        uint32_t *row = canvas_at(canvas, slice.to.x, slice.to.y + y);
        if (slice.from.w != slice.to.w) {
            blend_repeated(row, *source, slice.to.w, tint);
        } else if (is_solid) {
            memcpy(row, source, (size_t)slice.to.w * sizeof *row);
        } else if (colour == COLOUR_WHITE) {
            blend_row(row, source, slice.to.w, make_tint(COLOUR_WHITE), false);
        } else {
            blend_row(row, source, slice.to.w, tint, true);
        }
    }
}

void canvas_draw(Canvas canvas, PixelRect area, const DrawCommand *command, const Picture *picture) {
    Slice slices[MAX_SLICES];
    const int count = canvas_slice(command, area, slices);
    for (int i = 0; i < count; i++) {
        draw_slice(canvas, slices[i], picture, command->tint);
    }
}

PixelRect canvas_find_hidden(const DrawCommand *command, const Picture *picture) {
    const PixelRect solid = picture->solid;
    const PixelRect placed = {command->bounds.x + solid.x, command->bounds.y + solid.y, solid.w, solid.h};
    return pixel_rect_overlap(placed, command->tint == COLOUR_WHITE ? command->clip : (PixelRect){0});
}
