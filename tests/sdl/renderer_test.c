#include "base/files.h"
#include "base/random.h"
#include "sdl/scene.h"
#include "support/check.h"

#include <stdlib.h>

#define RED 0xFF0000FFU

enum { WINDOW_PIXELS = SCENE_WIDTH * SCENE_HEIGHT, THING_COUNT = 14 };

static int set_up(void **state) {
    *state = scene_create();
    return 0;
}

static int tear_down(void **state) {
    scene_destroy(*state);
    return 0;
}

static void draw_things(Scene *scene, const uint64_t seeds[THING_COUNT]) {
    scene_begin(scene, 1);
    draw_backdrop(scene->list, (Point){100, 60});
    for (int i = 0; i < THING_COUNT; i++) {
        scene_draw_something(scene->list, seeds[i]);
    }
}

static void draw_sample(Scene *scene, uint64_t seed) {
    uint64_t seeds[THING_COUNT];
    for (int i = 0; i < THING_COUNT; i++) {
        seeds[i] = random_derive(seed, i);
    }
    draw_things(scene, seeds);
}

/* The largest difference in any colour of any pixel. */
static int compare(const uint32_t *a, const uint32_t *b) {
    int worst = 0;
    for (int i = 0; i < WINDOW_PIXELS * 3; i++) {
        const int shift = i % 3 * 8;
        worst = int_max(worst, abs((int)(a[i / 3] >> shift & 0xFFU) - (int)(b[i / 3] >> shift & 0xFFU)));
    }
    return worst;
}

static void a_box_fills_exactly_its_pixels_at_every_density(void **state) {
    static const float DENSITIES[] = {1, 1.5F, 2};
    Scene *scene = *state;
    for (size_t i = 0; i < COUNT_OF(DENSITIES); i++) {
        scene_begin(scene, DENSITIES[i]);
        draw_box(scene->list, (Rect){10, 20, 100, 40}, (BoxStyle){.fill = 0x123456FFU});
        scene_render(scene);
        for (int pixel = 0; pixel < WINDOW_PIXELS; pixel++) {
            const int x = pixel % SCENE_WIDTH;
            const int y = pixel / SCENE_WIDTH;
            const Point at = {((float)x + 0.5F) / DENSITIES[i], ((float)y + 0.5F) / DENSITIES[i]};
            const bool is_inside = rect_contains((Rect){10, 20, 100, 40}, at);
            assert_int_equal(scene_colour_at(scene, x, y), is_inside ? 0x123456FFU : COLOUR_BLACK);
        }
    }
}

static void later_things_blend_over_earlier_ones_within_their_clip(void **state) {
    Scene *scene = *state;
    draw_box(scene->list, (Rect){0, 0, 100, 100}, (BoxStyle){.fill = 0x0000C8FFU});
    draw_push_clip(scene->list, (Rect){0, 0, 51, 100});
    draw_push_fade(scene->list, 0.25F, (Point){0, 0});
    draw_box(scene->list, (Rect){0, 0, 100, 100}, (BoxStyle){.fill = 0xC80000FFU});
    scene_render(scene);
    assert_int_equal(scene_colour_at(scene, 50, 50), 0x320096FFU);
    assert_int_equal(scene_colour_at(scene, 51, 50), 0x0000C8FFU);
}

static void an_equal_list_redraws_nothing_and_a_small_change_little(void **state) {
    Scene *scene = *state;
    draw_sample(scene, 1);
    assert_int_equal(scene_render(scene), WINDOW_PIXELS);
    draw_sample(scene, 1);
    assert_int_equal(scene_render(scene), 0);
    draw_disc(scene->list, (Point){100, 100}, 8, SIDE_WHITE);
    assert_in_range(scene_render(scene), 16 * 16, WINDOW_PIXELS / 12);
}

static void redrawing_what_changed_equals_redrawing_everything(void **state) {
    Scene *partial = *state;
    Scene *full = scene_create();
    Random random = {7};
    uint64_t seeds[THING_COUNT] = {0};
    for (int frame = 0; frame < 150; frame++) {
        const int a = random_below(&random, THING_COUNT);
        const int b = random_below(&random, THING_COUNT);
        const uint64_t moved = seeds[a];
        seeds[a] = frame % 3 == 0 ? seeds[b] : random_next(&random); /* a change of order, or a new thing */
        seeds[b] = frame % 3 == 0 ? moved : seeds[b];
        draw_things(partial, seeds);
        scene_render(partial);
        draw_things(full, seeds);
        renderer_invalidate(full->renderer);
        assert_int_equal(scene_render(full), WINDOW_PIXELS);
        assert_int_equal(compare(partial->window.pixels, full->window.pixels), 0);
    }
    scene_destroy(full);
}

static void a_slide_and_fade_paints_nothing_new(void **state) {
    Scene *scene = *state;
    for (int frame = 0; frame < 10; frame++) {
        scene_begin(scene, 1.5F);
        draw_push_fade(scene->list, 1 - (float)frame / 12, (Point){(float)frame * 0.7F, 0});
        draw_text(scene->list, (Point){20, 20}, "Your move", (TextStyle){.size = 16, .colour = RED + 0x1000U * frame});
        draw_portrait(scene->list, (Point){60, 60}, 40, "you");
        draw_disc(scene->list, (Point){100.3F + (float)frame * 0.37F, 60}, 20, SIDE_BLACK);
        scene_render(scene);
        assert_int_equal(renderer_stats(scene->renderer).painted, 3);
    }
}

static void old_looks_are_dropped_and_those_on_the_screen_are_kept(void **state) {
    Scene *scene = *state;
    for (int frame = 0; frame < 300; frame++) {
        scene_begin(scene, 1);
        draw_backdrop(scene->list, (Point){0, 0});
        draw_box(scene->list, (Rect){50, 50, 60, 60}, (BoxStyle){.fill = RED, .angle = (float)(frame + 1)});
        scene_render(scene);
        assert_in_range(renderer_stats(scene->renderer).bytes, 1, sizeof(uint32_t) * WINDOW_PIXELS * 9 / 2);
    }
    assert_int_equal(renderer_stats(scene->renderer).painted, 301);
}

static void textures_give_the_same_picture_even_after_a_reset(void **state) {
    Scene *expected = *state;
    Scene *scene = scene_create();
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(scene->window.pixels, SCENE_WIDTH, SCENE_HEIGHT, 32,
                                                              SCENE_WIDTH * 4, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *target = SDL_CreateSoftwareRenderer(surface);
    for (uint64_t seed = 0; seed < 8; seed++) {
        draw_sample(expected, seed / 2);
        scene_render(expected);
        draw_sample(scene, seed / 2);
        if (seed % 2 == 1) {
            assert_false(renderer_draw_with_textures(scene->renderer, scene->list, target));
            renderer_reset(scene->renderer);
            assert_int_equal(renderer_stats(scene->renderer).count, 0);
            SDL_FillRect(surface, NULL, 0);
        }
        assert_true(renderer_draw_with_textures(scene->renderer, scene->list, target));
        SDL_RenderPresent(target);
        /* SDL rounds down at each step of a blend, and a few things overlap. */
        assert_in_range(compare(scene->window.pixels, expected->window.pixels), 0, 8);
    }
    renderer_reset(scene->renderer);
    SDL_DestroyRenderer(target);
    SDL_FreeSurface(surface);
    scene_destroy(scene);
}

static int count_lit(const Scene *scene) {
    int count = 0;
    for (int i = 0; i < WINDOW_PIXELS; i++) {
        count += (scene->window.pixels[i] & 0xFFFFFFU) != 0;
    }
    return count;
}

static void every_icon_and_portrait_shows_and_a_missing_one_is_blank(void **state) {
    Scene *scene = *state;
    FolderList art;
    Error error;
    assert_true(files_list(OUTFLANK_SOURCE_DIR "/assets/art", &art, &error));
    for (size_t i = 0; i < art.count; i++) {
        char name[64];
        scene_begin(scene, 1);
        if (SDL_sscanf(art.entries[i].name.chars, "icon-%63s", name) == 1) {
            name[strcspn(name, ".")] = '\0';
            draw_icon(scene->list, (Point){50, 50}, 32, name, RED);
            scene_render(scene);
            assert_in_range(count_lit(scene), 50, 600);
        } else if (SDL_sscanf(art.entries[i].name.chars, "portrait-%63s", name) == 1) {
            name[strcspn(name, ".")] = '\0';
            draw_portrait(scene->list, (Point){50, 50}, 40, name);
            scene_render(scene);
            assert_in_range(count_lit(scene), 1250, 1340); /* a circle, not the square's 1600 */
        }
    }
    files_release_list(&art);
    scene_begin(scene, 1);
    draw_icon(scene->list, (Point){50, 50}, 32, "no-such-icon", RED);
    scene_render(scene);
    assert_int_equal(count_lit(scene), 0);
}

static void missing_fonts_are_reported_by_name(void **state) {
    (void)state;
    Error error;
    assert_null(renderer_create(&(Folders){.shipped = text_long(OUTFLANK_SOURCE_DIR "/src")}, &error));
    assert_contains(error.message, "assets/fonts/Inter-Medium.otf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_box_fills_exactly_its_pixels_at_every_density, set_up, tear_down),
        cmocka_unit_test_setup_teardown(later_things_blend_over_earlier_ones_within_their_clip, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_equal_list_redraws_nothing_and_a_small_change_little, set_up, tear_down),
        cmocka_unit_test_setup_teardown(redrawing_what_changed_equals_redrawing_everything, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_slide_and_fade_paints_nothing_new, set_up, tear_down),
        cmocka_unit_test_setup_teardown(old_looks_are_dropped_and_those_on_the_screen_are_kept, set_up, tear_down),
        cmocka_unit_test_setup_teardown(textures_give_the_same_picture_even_after_a_reset, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_icon_and_portrait_shows_and_a_missing_one_is_blank, set_up, tear_down),
        cmocka_unit_test(missing_fonts_are_reported_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
