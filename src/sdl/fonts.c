#include "sdl/fonts.h"

#include "base/memory.h"
#include "paint/hash.h"
#include "sdl/typefaces.h"

#include <stdlib.h>

enum { WIDTH_SLOTS = 8192 };

typedef struct KnownWidth {
    uint64_t id; /* 0 for a free slot */
    int width;
} KnownWidth;

struct Fonts {
    Typefaces *typefaces;
    KnownWidth widths[WIDTH_SLOTS];
    int width_count;
};

Fonts *fonts_create(const Folders *folders, Error *error) {
    Typefaces *typefaces = typefaces_create(folders, error);
    if (typefaces == NULL) {
        return NULL;
    }
    Fonts *fonts = memory_allocate(1, sizeof *fonts);
    fonts->typefaces = typefaces;
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (fonts != NULL) {
        typefaces_destroy(fonts->typefaces);
        free(fonts);
    }
}

static int scale_width(int width, int size_px) {
    return (int)(((int64_t)width * size_px + MEASURING_PX / 2) / MEASURING_PX);
}

static int measure_run(const Run *run) {
    int width = 0;
    return TTF_SizeUTF8(run_prepare(run, MEASURING_PX), run->text, &width, NULL) == 0 ? width - 2 * run->margin : 0;
}

static int measure_line(Fonts *fonts, Font font, const char *text) {
    int width = 0;
    for (Run run; typefaces_take_run(fonts->typefaces, font, &text, &run);) {
        width += measure_run(&run);
    }
    return width;
}

/* Texts that differ only in their digits are equally wide, so a running clock is measured once. */
static uint64_t width_id(Font font, const char *text) {
    uint64_t id = font;
    for (; *text != '\0'; text++) {
        id = hash_word(id, (unsigned char)(*text >= '0' && *text <= '9' ? '0' : *text));
    }
    return id | UINT64_C(1) << 63;
}

static int measure(void *context, Font font, int size_px, const char *text) {
    Fonts *fonts = context;
    if (fonts->width_count > WIDTH_SLOTS / 2) {
        memset(fonts->widths, 0, sizeof fonts->widths);
        fonts->width_count = 0;
    }
    const uint64_t id = width_id(font, text);
    size_t slot = id % WIDTH_SLOTS;
    while (fonts->widths[slot].id != id && fonts->widths[slot].id != 0) {
        slot = (slot + 1) % WIDTH_SLOTS;
    }
    if (fonts->widths[slot].id == 0) {
        fonts->widths[slot] = (KnownWidth){id, measure_line(fonts, font, text)};
        fonts->width_count++;
    }
    return scale_width(fonts->widths[slot].width, size_px);
}

TextRuler fonts_ruler(Fonts *fonts) {
    return (TextRuler){measure, fonts};
}

static void add_run(Lettering *lettering, const Run *run, int size_px, int x) {
    TTF_Font *font = run_prepare(run, size_px);
    /* A shaded surface has a byte of coverage for each pixel. It is NULL for text with no width. */
    SDL_Surface *surface =
        TTF_RenderUTF8_Shaded(font, run->text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (surface == NULL) {
        return;
    }
    /* When it places letters between pixels, SDL_ttf starts one pixel in. */
    const PixelRect whole = {x - 1, lettering->baseline - TTF_FontAscent(font), surface->w, surface->h};
    const PixelRect area = pixel_rect_overlap(whole, (PixelRect){0, 0, lettering->width, lettering->height});
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint8_t *from = (const uint8_t *)surface->pixels + (ptrdiff_t)(y - whole.y) * surface->pitch;
        uint8_t *to = lettering->coverage + (ptrdiff_t)y * lettering->width;
        for (int column = area.x; column < area.x + area.w; column++) {
            to[column] |= from[column - whole.x];
        }
    }
    SDL_FreeSurface(surface);
}

Lettering fonts_rasterise(Fonts *fonts, Font font, int size_px, const char *text) {
    Lettering lettering = {.width = measure(fonts, font, size_px, text) + size_px,
                           .height = size_px * 8 / 5,
                           .left = size_px / 2,
                           .baseline = size_px * 6 / 5};
    lettering.coverage = memory_allocate((size_t)lettering.width * (size_t)lettering.height, 1);
    int pen = 0;
    for (Run run; typefaces_take_run(fonts->typefaces, font, &text, &run);) {
        add_run(&lettering, &run, size_px, lettering.left + scale_width(pen - run.margin, size_px));
        pen += *text == '\0' ? 0 : measure_run(&run);
    }
    return lettering;
}
