#include "board_sheet.h"
#include "support/check.h"
#include "support/fixture.h"

static void assert_whole(float pixels) {
    assert_float_equal(pixels, roundf(pixels), 0.01F);
}

static void assert_inside(Rect inner, Rect outer) {
    const Rect overlap = rect_overlap(inner, outer);
    assert_float_equal(overlap.w, inner.w, 1);
    assert_float_equal(overlap.h, inner.h, 1);
}

static void the_usual_windows_get_the_designed_sizes(void **state) {
    (void)state;
    static const struct {
        int squares;
        float area, square_size, frame_width;
    } CASES[] = {{8, 700, 80, 30}, {8, 448, 52, 16}, {16, 448, 26, 16}, {4, 700, 160, 30}};
    DrawList *sheet = sheet_create(1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = variant_standard(CASES[i].squares, CASES[i].squares);
        const BoardLayout layout = board_layout_fit(sheet, (Rect){0, 0, CASES[i].area, CASES[i].area}, &variant);
        assert_float_equal(layout.square_size, CASES[i].square_size, 0);
        assert_float_equal(layout.frame_width, CASES[i].frame_width, 0);
    }
    draw_list_destroy(sheet);
}

static void any_board_fills_its_area_with_whole_pixel_squares(void **state) {
    (void)state;
    DrawList *sheet = sheet_create(1);
    Random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        const float scale = float_mix(0.8F, 3, random_fraction(&random));
        const Variant variant = fixture_random_plain_variant(&random, BOARD_MAX_SIZE);
        const Rect area = {50 * random_fraction(&random), 50 * random_fraction(&random),
                           float_mix(120, 1200, random_fraction(&random)),
                           float_mix(120, 740, random_fraction(&random))};
        sheet_clear(sheet, scale);
        const BoardLayout layout =
            trial % 2 == 0 ? board_layout_fit(sheet, area, &variant) : board_layout_fit_bare(sheet, area, &variant, 0);
        assert_whole(layout.square_size * scale);
        assert_whole((layout.frame.x + layout.frame_width) * scale);
        assert_whole((layout.frame.y + layout.frame_width) * scale);
        assert_inside(layout.frame, rect_inset(area, -0.3F, -0.3F));
        assert_true(layout.frame.w + (float)variant.width / scale > area.w ||
                    layout.frame.h + (float)variant.height / scale > area.h);
    }
    draw_list_destroy(sheet);
}

static void a_square_is_picked_out_to_its_corners(void **state) {
    (void)state;
    DrawList *sheet = sheet_create(1.5F);
    Random random = {2};
    for (int trial = 0; trial < 50; trial++) {
        const Variant variant = fixture_random_plain_variant(&random, BOARD_MAX_SIZE);
        const BoardLayout layout = board_layout_fit(sheet, (Rect){33, 17, 611, 590}, &variant);
        const float reach = layout.square_size / 2 - 0.1F;
        SquareSet rest = squares_rectangle(variant.width, variant.height);
        for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
            const Point centre = board_layout_locate(&layout, square);
            assert_int_equal(board_layout_pick(&layout, &variant, (Point){centre.x - reach, centre.y - reach}), square);
            assert_int_equal(board_layout_pick(&layout, &variant, (Point){centre.x + reach, centre.y + reach}), square);
        }
    }
    draw_list_destroy(sheet);
}

static void the_frame_and_beyond_are_no_square(void **state) {
    (void)state;
    static const Point OUTSIDE[] = {{29.5F, 100}, {100, 29.5F}, {670, 100}, {100, 670}, {-1e12F, 100}, {100, 1e12F}};
    DrawList *sheet = sheet_create(1);
    const Variant variant = variant_standard(8, 8);
    const BoardLayout layout = board_layout_fit(sheet, (Rect){0, 0, 700, 700}, &variant);
    for (size_t i = 0; i < COUNT_OF(OUTSIDE); i++) {
        assert_int_equal(board_layout_pick(&layout, &variant, OUTSIDE[i]), SQUARE_NONE);
    }
    draw_list_destroy(sheet);
}

static void a_quarter_turn_takes_the_top_left_to_the_top_right(void **state) {
    (void)state;
    DrawList *sheet = sheet_create(1);
    const Variant variant = variant_standard(8, 8);
    const BoardLayout upright = board_layout_fit(sheet, (Rect){0, 0, 700, 700}, &variant);
    BoardLayout turned = upright;
    turned.angle = 90;
    const Point corner = board_layout_locate(&turned, square_parse("a1"));
    assert_int_equal(board_layout_pick(&upright, &variant, corner), square_parse("h1"));
    draw_list_destroy(sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_windows_get_the_designed_sizes),
        cmocka_unit_test(any_board_fills_its_area_with_whole_pixel_squares),
        cmocka_unit_test(a_square_is_picked_out_to_its_corners),
        cmocka_unit_test(the_frame_and_beyond_are_no_square),
        cmocka_unit_test(a_quarter_turn_takes_the_top_left_to_the_top_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
