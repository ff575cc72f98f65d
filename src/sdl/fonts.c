#include "sdl/fonts.h"

#include "base/memory.h"
#include "paint/render/text_widths.h"
#include "sdl/typefaces.h"

#include <stdlib.h>

struct Fonts {
    Typefaces *typefaces;
    TextWidths widths;
};

static int measure_run(const Run *run) {
    int width = 0;
    return TTF_SizeUTF8(run_prepare(run, MEASURING_PX), run->text, &width, NULL) == 0 ? width - 2 * run->margin : 0;
}

static int measure_line(void *typefaces, Font font, const char *text) {
    int width = 0;
    for (Run run; typefaces_take_run(typefaces, font, &text, &run);) {
        width += measure_run(&run);
    }
    return width;
}

Fonts *fonts_create(const Folders *folders, Error *error) {
    Typefaces *typefaces = typefaces_create(folders, error);
    if (typefaces == NULL) {
        return NULL;
    }
    Fonts *fonts = memory_allocate(1, sizeof *fonts);
    fonts->typefaces = typefaces;
    fonts->widths.measure_line = measure_line;
    fonts->widths.context = typefaces;
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (fonts != NULL) {
        typefaces_destroy(fonts->typefaces);
        free(fonts);
    }
}

TextRuler fonts_ruler(Fonts *fonts) {
    return (TextRuler){text_widths_measure, &fonts->widths};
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
    Lettering lettering = lettering_blank(text_widths_measure(&fonts->widths, font, size_px, text), size_px);
    int pen = 0;
    for (Run run; typefaces_take_run(fonts->typefaces, font, &text, &run);) {
        add_run(&lettering, &run, size_px, lettering.left + text_widths_scale(pen - run.margin, size_px));
        pen += *text == '\0' ? 0 : measure_run(&run);
    }
    return lettering;
}
