#include "web/display.h"

#include "base/memory.h"
#include "paint/render/damage.h"
#include "paint/render/redraw.h"
#include "paint/render/shade.h"
#include "paint/render/text_widths.h"
#include "web/bridge.h"

#include <stdlib.h>

IMPORT(lettering, measure) int page_measure_text(Font font, int size_px, const char *text);
IMPORT(lettering, draw)
void page_draw_text(Font font, int size_px, const char *text, int left, int baseline, uint32_t *pixels, int width,
                    int height);
IMPORT(art, draw) void page_draw_art(const char *kind, const char *name, uint32_t *pixels, int width, int height);

IMPORT(canvas, put) void page_put_pixels(const uint32_t *pixels, int x, int y, int width, int height);

/* A texture is a number of the script's own, which is never 0. */
IMPORT(card, createTexture) void *page_create_texture(const uint32_t *pixels, int width, int height);
IMPORT(card, destroyTexture) void page_destroy_texture(void *texture);
IMPORT(card, clear) void page_clear_card(void);
IMPORT(card, draw) void page_draw_slices(void *texture, const Slice *slices, int count, Colour tint);

struct Display {
    bool has_card;
    TextWidths widths;
    Sprites *sprites;
    Damage *damage;
    uint32_t *strip; /* without a card: a part of the picture on its way to the page */
    size_t strip_capacity;
};

/* Turns a picture's pixels into the browser's, and back. */
ROW_PAINTER static void swap_red_and_blue(uint32_t *pixels, size_t count, uint32_t added_alpha) {
    for (size_t i = 0; i < count; i++) {
        pixels[i] = (pixels[i] & 0xFF00FF00U) | (pixels[i] >> 16 & 0xFFU) | (pixels[i] & 0xFFU) << 16 | added_alpha;
    }
}

static int measure_line(void *context, Font font, const char *text) {
    (void)context;
    return page_measure_text(font, MEASURING_PX, text);
}

static Lettering rasterise(void *widths, Font font, int size_px, const char *text) {
    const Lettering blank = lettering_blank(text_widths_measure(widths, font, size_px, text), size_px);
    Picture drawn = picture_blank(blank.width, blank.height);
    page_draw_text(font, size_px, text, blank.left, blank.baseline, drawn.pixels, drawn.width, drawn.height);
    for (int i = 0; i < blank.width * blank.height; i++) {
        blank.coverage[i] = (uint8_t)(drawn.pixels[i] >> 24);
    }
    picture_release(&drawn);
    return blank;
}

static void paint_art(void *context, Picture *picture, const char *kind, const char *name) {
    (void)context;
    page_draw_art(kind, name, picture->pixels, picture->width, picture->height);
    swap_red_and_blue(picture->pixels, (size_t)picture->width * (size_t)picture->height, 0);
}

Display *display_create(bool has_card) {
    Display *display = memory_allocate(1, sizeof *display);
    display->has_card = has_card;
    display->widths.measure_line = measure_line;
    display->sprites = sprites_create((SpriteTools){rasterise, paint_art, page_destroy_texture, &display->widths});
    display->damage = damage_create();
    return display;
}

TextRuler display_ruler(Display *display) {
    return (TextRuler){text_widths_measure, &display->widths};
}

void display_reset(Display *display) {
    sprites_clear(display->sprites);
    damage_forget(display->damage);
}

static void show_with_card(Display *display, const DrawList *list) {
    sprites_keep_for(display->sprites, list);
    page_clear_card();
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (const DrawCommand *command = commands; command < commands + count; command++) {
        if (!draw_command_shows_in(command, draw_list_area(list))) {
            continue;
        }
        Sprite *sprite = sprites_get(display->sprites, list, command);
        if (sprite->texture == NULL) {
            sprite->texture =
                page_create_texture(sprite->picture.pixels, sprite->picture.width, sprite->picture.height);
            picture_release(&sprite->picture);
        }
        Slice slices[MAX_SLICES];
        page_draw_slices(sprite->texture, slices, canvas_slice(command, command->clip, slices), command->tint);
    }
}

/* The page keeps the whole picture, so each area is drawn in one small strip, which stays in the processor's cache. */
static void show_from_memory(Display *display, const DrawList *list, const PixelRect *areas, size_t count) {
    sprites_keep_for(display->sprites, list);
    for (const PixelRect *area = areas; area < areas + count; area++) {
        const size_t size = (size_t)area->w * (size_t)area->h;
        uint32_t *strip = display->strip =
            memory_reserve(display->strip, &display->strip_capacity, size, sizeof *strip);
        redraw_area((Canvas){strip, area->w, area->x, area->y}, *area, list, display->sprites);
        swap_red_and_blue(strip, size, 0xFF000000U);
        page_put_pixels(strip, area->x, area->y, area->w, area->h);
    }
}

void display_show(Display *display, const DrawList *list) {
    size_t count = 0;
    const PixelRect *areas = damage_compare(display->damage, list, &count);
    if (count > 0 && display->has_card) {
        show_with_card(display, list);
    } else if (count > 0) {
        show_from_memory(display, list, areas, count);
    }
}
