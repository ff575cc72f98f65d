#include "paint/paint_fixture.h"
#include "paint/render/canvas.h"
#include "support/check.h"
#include "support/contrast.h"
#include "support/fixture.h"

#include <stdlib.h>

#define CENTRE ((Point){200, 150})

static int set_up(void **state) {
    *state = paint_fixture_create_list("arcade", 1);
    return 0;
}

static int tear_down(void **state) {
    draw_list_destroy(*state);
    return 0;
}

/* The colour of the last command's picture at a pixel of the window. */
static Colour colour_at(const DrawList *list, int x, int y) {
    const DrawCommand command = paint_fixture_last_command(list);
    Picture picture = paint_fixture_paint(list, &command.look);
    const Colour colour = paint_fixture_colour_at(&picture, x - command.bounds.x, y - command.bounds.y);
    picture_release(&picture);
    return colour;
}

static float sum_alpha(const DrawList *list, const Look *look) {
    Picture picture = paint_fixture_paint(list, look);
    int64_t sum = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        sum += picture.pixels[i] >> 24;
    }
    picture_release(&picture);
    return (float)sum / 255;
}

static float painted_area(const DrawList *list) {
    const DrawCommand command = paint_fixture_last_command(list);
    return sum_alpha(list, &command.look);
}

static float between(Random *random, float low, float high) {
    return float_mix(low, high, random_fraction(random));
}

static BoxStyle random_style(Random *random) {
    return (BoxStyle){.fill = 0xC04020FFU,
                      .fill_bottom = random_below(random, 2) == 0 ? 0 : 0x2040C080U,
                      .edge = random_below(random, 2) == 0 ? 0 : 0xFFFFFFC0U,
                      .edge_width = between(random, 0, 9),
                      .radius = between(random, 0, 30),
                      .blur = random_below(random, 2) == 0 ? 0 : between(random, 0, 12),
                      .slant = random_below(random, 2) == 0 ? 0 : between(random, -0.3F, 0.3F)};
}

static void smooth_edges_cover_the_true_area(void **state) {
    DrawList *list = *state;
    const float pi = (float)M_PI;
    draw_box(list, rect_around(CENTRE, 41, 41), (BoxStyle){.fill = COLOUR_WHITE, .radius = 99});
    assert_float_equal(painted_area(list), pi * 20.5F * 20.5F, 2);
    draw_box(list, rect_around(CENTRE, 40, 40), (BoxStyle){.edge = COLOUR_WHITE, .edge_width = 2, .radius = 20});
    assert_float_equal(painted_area(list), pi * (20 * 20 - 18 * 18), 2);
    draw_box(list, rect_around(CENTRE, 60, 20), (BoxStyle){.fill = COLOUR_WHITE, .angle = 31});
    assert_float_equal(painted_area(list), 1200, 3);
    draw_line(list, (Point){10, 10}, (Point){70, 90}, 4, COLOUR_WHITE);
    assert_float_equal(painted_area(list), 400 + pi * 4, 3);
    draw_polygon(list, (Point[]){{0, 0}, {80, 0}, {40, 20}, {0, 60}}, 4, (BoxStyle){.fill = COLOUR_WHITE});
    assert_float_equal(painted_area(list), 2000, 6);
}

static void a_dashed_ring_has_that_many_dashes(void **state) {
    for (int dashes = 3; dashes <= 14; dashes++) {
        const BoxStyle style = {.edge = COLOUR_WHITE, .edge_width = 8, .radius = 50, .dashes = dashes};
        draw_box(*state, rect_around(CENTRE, 100, 100), style);
        const DrawCommand command = paint_fixture_last_command(*state);
        Picture picture = paint_fixture_paint(*state, &command.look);
        int changes = 0;
        bool was_on = true; /* a dash is centred at the top */
        for (int step = 1; step <= 120; step++) {
            const float angle = (float)step * (float)M_PI / 60;
            const bool is_on =
                (paint_fixture_colour_at(&picture, (int)(50 + 46 * sinf(angle)), (int)(50 - 46 * cosf(angle))) &
                 0xFFU) > 128;
            changes += is_on != was_on;
            was_on = is_on;
        }
        picture_release(&picture);
        assert_int_equal(changes, 2 * dashes);
    }
}

static void draw_random_shape(DrawList *list, Random *random, int kind) {
    if (kind == 0) {
        BoxStyle style = random_style(random);
        style.angle = between(random, -180, 180);
        draw_box(list, rect_around(CENTRE, between(random, 2, 90), between(random, 2, 90)), style);
    } else if (kind == 1) {
        draw_turning_disc(list, CENTRE, between(random, 2, 40), SIDE_WHITE, between(random, -0.2F, 1.2F),
                          between(random, -360, 360));
    } else {
        const Variant variant = fixture_random_plain_variant(random, BOARD_MAX_SIZE);
        draw_board(list, CENTRE, &variant, between(random, 2, 10), between(random, 1, 20), between(random, -30, 30));
    }
}

static void no_picture_is_cut_off_by_its_own_edge(void **state) {
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        draw_random_shape(*state, &random, i % 3);
        Look roomy = paint_fixture_last_command(*state).look;
        roomy.width += 16;
        roomy.height += 16;
        roomy.origin = (Point){roomy.origin.x + 8, roomy.origin.y + 8};
        assert_float_equal(painted_area(*state), sum_alpha(*state, &roomy), 0.3F);
    }
}

static void what_a_board_calls_solid_is_opaque(void **state) {
    Random random = {3};
    int solid_pixels = 0;
    for (int i = 0; i < 200; i++) {
        const Variant variant = fixture_random_plain_variant(&random, BOARD_MAX_SIZE);
        const float angle = i % 2 == 0 ? 0 : between(&random, -180, 180);
        draw_board(*state, CENTRE, &variant, between(&random, 2, 12), between(&random, 1, 20), angle);
        const DrawCommand command = paint_fixture_last_command(*state);
        Picture picture = paint_fixture_paint(*state, &command.look);
        const PixelRect solid = picture.solid;
        for (int pixel = 0; pixel < solid.w * solid.h; pixel++, solid_pixels++) {
            assert_int_equal(
                paint_fixture_colour_at(&picture, solid.x + pixel % solid.w, solid.y + pixel / solid.w) & 0xFFU, 0xFF);
        }
        picture_release(&picture);
    }
    assert_true(solid_pixels > 100000);
}

static Picture draw_on_black(const DrawList *list, const DrawCommand *command) {
    Picture window = picture_blank(400, 300);
    Picture picture = paint_fixture_paint(list, &command->look);
    canvas_draw((Canvas){.pixels = window.pixels, .stride = window.width}, draw_list_area(list), command, &picture);
    picture_release(&picture);
    return window;
}

static void a_box_stretched_from_its_corners_looks_like_one_painted_whole(void **state) {
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        draw_box(*state,
                 (Rect){between(&random, -20, 60), between(&random, -20, 60), between(&random, 1, 300),
                        between(&random, 1, 200)},
                 random_style(&random));
        const DrawCommand stretched = paint_fixture_last_command(*state);
        DrawCommand whole = stretched;
        const Point added = {(float)(whole.bounds.w - whole.look.width), (float)(whole.bounds.h - whole.look.height)};
        whole.look.width = whole.bounds.w;
        whole.look.height = whole.bounds.h;
        whole.look.box.width += added.x;
        whole.look.box.height += added.y;
        whole.look.origin = (Point){whole.look.origin.x + added.x / 2, whole.look.origin.y + added.y / 2};
        Picture a = draw_on_black(*state, &stretched);
        Picture b = draw_on_black(*state, &whole);
        int worst = 0;
        for (int pixel = 0; pixel < a.width * a.height; pixel++) {
            worst = int_max(worst, abs((int)(a.pixels[pixel] >> 16 & 0xFFU) - (int)(b.pixels[pixel] >> 16 & 0xFFU)));
        }
        picture_release(&a);
        picture_release(&b);
        assert_in_range(worst, 0, 2);
    }
}

static void a_disc_shows_its_old_face_and_then_its_new_one_in_every_theme(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EASEL_THEMES); i++) {
        DrawList *list = paint_fixture_create_list(EASEL_THEMES[i], 1);
        for (int step = 0; step <= 3; step++) {
            draw_turning_disc(list, CENTRE, 30, SIDE_WHITE, (float)step / 3, 45);
            const Colour face = colour_at(list, 200, 150);
            assert_int_equal(face & 0xFFU, 0xFF);
            assert_true(step < 2 ? colour_luminance(face) < 0.06F : colour_luminance(face) > 0.8F);
        }
        draw_list_destroy(list);
    }
}

static void the_board_is_not_checkered_and_its_holes_are_dark(void **state) {
    const Variant variant = fixture_drawn_variant("#..... ...... ..XO.. ..OX.. ....#. ......");
    const Theme *theme = draw_theme(*state);
    draw_board(*state, CENTRE, &variant, 40, 16, 0);
    for (int i = 0; i < 36; i++) {
        const Colour colour = colour_at(*state, 100 + i % 6 * 40, 40 + i / 6 * 40);
        const bool is_hole = !squares_has(variant.squares, square_at(i % 6, i / 6));
        assert_true(is_hole ? colour_contrast(colour, theme->board) > 1.9F
                            : colour_contrast(colour, theme->board) < 1.1F);
    }
    assert_true(colour_contrast(colour_at(*state, 260, 210), theme->panel) > 3); /* the inner hole's cross */
    assert_int_equal(colour_at(*state, 73, 23) & 0xFFU, 0);                      /* the corner hole cuts the frame */
    assert_int_equal(colour_at(*state, 326, 23) & 0xFFU, 0xFF);
}

static void the_backdrop_has_no_bands(void **state) {
    draw_backdrop(*state, CENTRE);
    const DrawCommand command = paint_fixture_last_command(*state);
    Picture picture = paint_fixture_paint(*state, &command.look);
    int longest = 0;
    for (int i = 1, run = 1; i < picture.width * picture.height; i++) {
        run = picture.pixels[i] == picture.pixels[i - 1] ? run + 1 : 1;
        longest = int_max(longest, run);
    }
    picture_release(&picture);
    assert_in_range(longest, 1, 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(smooth_edges_cover_the_true_area, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_dashed_ring_has_that_many_dashes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_picture_is_cut_off_by_its_own_edge, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_a_board_calls_solid_is_opaque, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_box_stretched_from_its_corners_looks_like_one_painted_whole, set_up,
                                        tear_down),
        cmocka_unit_test(a_disc_shows_its_old_face_and_then_its_new_one_in_every_theme),
        cmocka_unit_test_setup_teardown(the_board_is_not_checkered_and_its_holes_are_dark, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_backdrop_has_no_bands, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
