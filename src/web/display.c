#include "web/display.h"

#include "base/memory.h"
#include "paint/render/damage.h"
#include "paint/render/redraw.h"
#include "paint/render/text_widths.h"
#include "web/bridge.h"

#include <stdlib.h>

IMPORT(lettering, measure) int page_measure_text(Font font, int size_px, const char *text);
IMPORT(lettering, draw)
void page_draw_text(Font font, int size_px, const char *text, int left, int baseline, uint8_t *coverage, int width,
                    int height);
IMPORT(art, request) void page_request_art(const char *kind, const char *name);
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
    uint32_t *pixels, *strip; /* without a card: the whole canvas, and a part on its way to the page */
    size_t pixel_capacity, strip_capacity;
};

/* Turns a picture's pixel into the browser's, and back. */
static uint32_t swap_red_and_blue(uint32_t pixel) {
    return (pixel & 0xFF00FF00U) | (pixel >> 16 & 0xFFU) | (pixel & 0xFFU) << 16;
}

static int measure_line(void *context, Font font, const char *text) {
    (void)context;
    return page_measure_text(font, MEASURING_PX, text);
}

static Lettering rasterise(void *widths, Font font, int size_px, const char *text) {
    const Lettering blank = lettering_blank(text_widths_measure(widths, font, size_px, text), size_px);
    page_draw_text(font, size_px, text, blank.left, blank.baseline, blank.coverage, blank.width, blank.height);
    return blank;
}

static void paint_art(void *context, Picture *picture, const char *kind, const char *name) {
    (void)context;
    page_draw_art(kind, name, picture->pixels, picture->width, picture->height);
    for (int i = 0; i < picture->width * picture->height; i++) {
        picture->pixels[i] = swap_red_and_blue(picture->pixels[i]);
    }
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

void display_request_art(const DrawList *list) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (const DrawCommand *command = commands; command < commands + count; command++) {
        if (command->look.kind == LOOK_ICON || command->look.kind == LOOK_PORTRAIT) {
            page_request_art(command->look.kind == LOOK_ICON ? "icon" : "portrait", draw_list_text(list, command));
        }
    }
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

static void put_area(Display *display, Canvas canvas, PixelRect area) {
    display->strip = memory_reserve(display->strip, &display->strip_capacity, (size_t)area.w * (size_t)area.h,
                                    sizeof *display->strip);
    for (int y = 0; y < area.h; y++) {
        const uint32_t *restrict from = canvas.pixels + (ptrdiff_t)(area.y + y) * canvas.stride + area.x;
        uint32_t *restrict to = display->strip + (ptrdiff_t)y * area.w;
        for (int x = 0; x < area.w; x++) {
            to[x] = swap_red_and_blue(from[x]) | 0xFF000000U;
        }
    }
    page_put_pixels(display->strip, area.x, area.y, area.w, area.h);
}

static void show_from_memory(Display *display, const DrawList *list, const PixelRect *areas, size_t count) {
    const PixelRect whole = draw_list_area(list);
    display->pixels = memory_reserve(display->pixels, &display->pixel_capacity, (size_t)whole.w * (size_t)whole.h,
                                     sizeof *display->pixels);
    const Canvas canvas = {display->pixels, whole.w};
    redraw_areas(canvas, areas, count, list, display->sprites);
    for (size_t i = 0; i < count; i++) {
        put_area(display, canvas, areas[i]);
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
