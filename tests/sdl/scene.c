#include "sdl/scene.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

Scene *scene_create(void) {
    const Folders folders = {.shipped = text_long(OUTFLANK_SOURCE_DIR)};
    Error error;
    Scene *scene = memory_allocate(1, sizeof *scene);
    scene->renderer = renderer_create(&folders, &error);
    assert_non_null(scene->renderer);
    assert_true(theme_read(folders_asset(&folders, "themes/arcade.ini").chars, &scene->theme, &error));
    scene->list = draw_list_create(renderer_ruler(scene->renderer));
    scene->window = picture_blank(SCENE_WIDTH, SCENE_HEIGHT);
    scene_begin(scene, 1);
    return scene;
}

void scene_destroy(Scene *scene) {
    picture_release(&scene->window);
    draw_list_destroy(scene->list);
    renderer_destroy(scene->renderer);
    free(scene);
}

void scene_begin(Scene *scene, float scale) {
    draw_begin(scene->list, &scene->theme, SCENE_WIDTH, SCENE_HEIGHT, scale);
}

int scene_render(Scene *scene) {
    size_t count = 0;
    const Canvas canvas = {.pixels = scene->window.pixels, .stride = SCENE_WIDTH};
    const PixelRect *areas = renderer_draw_on_canvas(scene->renderer, scene->list, canvas, &count);
    int pixels = 0;
    for (size_t i = 0; i < count; i++) {
        pixels += areas[i].w * areas[i].h;
    }
    return pixels;
}

Colour scene_colour_at(const Scene *scene, int x, int y) {
    return scene->window.pixels[y * SCENE_WIDTH + x] << 8 | 0xFFU;
}

static void draw_kind(DrawList *list, Random *random, Point at, float size) {
    const Colour colour = (Colour)random_next(random) | 0x80U;
    const Variant variant = fixture_random_plain_variant(random, 8);
    switch (random_below(random, 8)) {
    case 0:
        draw_box(list, rect_around(at, 3 * size, size), (BoxStyle){.fill = colour, .radius = 6, .blur = 4});
        break;
    case 1:
        draw_line(list, at, (Point){at.x + size, at.y - 20}, 3, colour);
        break;
    case 2:
        draw_polygon(list, (Point[]){at, {at.x + size, at.y}, {at.x, at.y + size}}, 3, (BoxStyle){.fill = colour});
        break;
    case 3:
        draw_text(list, at, "Flank 42",
                  (TextStyle){.font = FONT_HEADLINE,
                              .size = size / 2,
                              .colour = colour,
                              .outline = COLOUR_BLACK,
                              .outline_width = 2});
        break;
    case 4:
        draw_icon(list, at, size, "star", colour);
        break;
    case 5:
        draw_portrait(list, at, size, "friend");
        break;
    case 6:
        draw_turning_disc(list, at, size / 2, SIDE_BLACK, random_fraction(random), 45);
        break;
    default:
        draw_board(list, at, &variant, size / 3, 4, random_below(random, 2) == 0 ? 0 : size);
    }
}

void scene_draw_something(DrawList *list, uint64_t seed) {
    Random random = {seed};
    const float x = random_fraction(&random) * SCENE_WIDTH;
    const Point at = {x, random_fraction(&random) * SCENE_HEIGHT};
    draw_push_clip(list, rect_around(at, random_below(&random, 3) == 0 ? 25 : 999, 999));
    draw_push_fade(list, random_below(&random, 3) == 0 ? 0.6F : 1, (Point){0, 0});
    draw_kind(list, &random, at, (float)(12 + random_below(&random, 60)));
    draw_pop(list);
    draw_pop(list);
}

void scene_go_headless(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    /* That driver's window never has the focus. */
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}
