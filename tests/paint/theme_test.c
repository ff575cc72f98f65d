#include "base/files.h"
#include "base/path.h"
#include "paint/paint_fixture.h"
#include "support/check.h"
#include "support/contrast.h"
#include "support/fixture.h"

#define TEXT_CONTRAST 4.5F
#define MARK_CONTRAST 3.0F
#define FIXTURE OUTFLANK_SOURCE_DIR "/tests/fixtures/themes/version-1.ini"

#define assert_contrast(theme, a, b, least) check_contrast((theme), (a), (b), (least), #a " on " #b)

static void check_contrast(const char *theme, Colour a, Colour b, float least, const char *claim) {
    if (colour_contrast(a, b) < least) {
        fail_msg("%s: %s has a contrast of %.2f", theme, claim, (double)colour_contrast(a, b));
    }
}

static void contrast_matches_the_published_values(void **state) {
    (void)state;
    assert_float_equal(colour_contrast(COLOUR_BLACK, COLOUR_WHITE), 21, 0.01);
    assert_float_equal(colour_contrast(COLOUR_WHITE, 0x767676FFU), 4.54, 0.01);
    assert_float_equal(colour_contrast(0xFF0000FFU, COLOUR_WHITE), 4.0, 0.01);
}

static void colours_mix_and_fade_channel_by_channel(void **state) {
    (void)state;
    assert_int_equal(colour_mix(0x00FF1000U, 0xFF0030FFU, 0.5F), 0x80802080U);
    assert_int_equal(colour_mix(0x11223344U, 0x55667788U, 2), 0x55667788U);
    assert_int_equal(colour_fade(0x11223380U, 0.5F), 0x11223340U);
}

static void text_is_readable_in_every_theme(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EASEL_THEMES); i++) {
        const char *name = EASEL_THEMES[i];
        const Theme theme = paint_fixture_theme(name);
        assert_contrast(name, theme.text, theme.panel, TEXT_CONTRAST);
        assert_contrast(name, theme.text, theme.button, TEXT_CONTRAST);
        assert_contrast(name, theme.quiet_text, theme.panel, TEXT_CONTRAST);
        assert_contrast(name, theme.quiet_text, theme.button, TEXT_CONTRAST);
        assert_contrast(name, theme.coordinates, theme.frame, TEXT_CONTRAST);
        assert_contrast(name, theme.coordinates, theme.frame_lit, TEXT_CONTRAST);
        for (size_t accent = 0; accent < THEME_ACCENT_COUNT; accent++) {
            assert_contrast(name, theme.ink, theme_accent(&theme, accent), TEXT_CONTRAST);
            assert_contrast(name, theme_accent(&theme, accent), theme.panel, TEXT_CONTRAST);
        }
    }
}

static void quiet_text_is_readable_on_every_pixel_of_the_backdrop(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EASEL_THEMES); i++) {
        DrawList *list = paint_fixture_create_list(EASEL_THEMES[i], 1);
        draw_backdrop(list, (Point){200, 40});
        const DrawCommand command = paint_fixture_last_command(list);
        Picture backdrop = paint_fixture_paint(list, &command.look);
        for (int pixel = 0; pixel < backdrop.width * backdrop.height; pixel++) {
            const Colour behind = paint_fixture_colour_at(&backdrop, pixel % backdrop.width, pixel / backdrop.width);
            assert_contrast(EASEL_THEMES[i], draw_theme(list)->quiet_text, behind, TEXT_CONTRAST);
        }
        picture_release(&backdrop);
        draw_list_destroy(list);
    }
}

static void discs_and_marks_stand_out_on_every_board_and_black_is_the_dark_one(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EASEL_THEMES); i++) {
        const char *name = EASEL_THEMES[i];
        const Theme theme = paint_fixture_theme(name);
        assert_contrast(name, theme.black_disc, theme.board, MARK_CONTRAST);
        assert_contrast(name, theme.white_disc, theme.board, MARK_CONTRAST);
        assert_contrast(name, theme.legal_ring, theme.board, MARK_CONTRAST);
        assert_contrast(name, theme.gold, theme.board, MARK_CONTRAST);
        assert_true(colour_luminance(theme.black_disc) < colour_luminance(theme.board));
        assert_true(colour_luminance(theme.board) < colour_luminance(theme.white_disc));
    }
}

static void a_theme_of_version_1_still_reads(void **state) {
    (void)state;
    Theme theme;
    Error error;
    assert_true(theme_read(FIXTURE, &theme, &error));
    assert_int_equal(theme.backdrop_top, 0x26156AFFU);
    assert_int_equal(theme.pink, 0xFF94D2FFU);
    assert_false(theme.is_flat);
    assert_true(paint_fixture_theme("contrast").is_flat);
}

static void a_bad_theme_is_refused_with_its_place_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *good, *bad, *message;
    } CASES[] = {
        {"#26156A", "#26156G", "theme.ini:10: \"#26156G\" is not a colour"},
        {"#26156A", "#2615  ", "theme.ini:10: \"#2615\" is not a colour"},
        {"pink =", ";ink =", "has no \"pink\""},
        {"flat =", "flaat=", "flaat"},
    };
    const Folders folders = fixture_create_folders();
    const LongText path = path_join(folders.data.chars, "theme.ini");
    Error error;
    assert_true(files_make_folder(folders.data.chars, &error));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        assert_true(files_read(FIXTURE, 4096, &text, &error));
        memcpy(strstr(text.bytes, CASES[i].good), CASES[i].bad, strlen(CASES[i].good));
        assert_true(files_write(path.chars, text.bytes, text.length, &error));
        buffer_release(&text);
        Theme theme = {.ink = 1};
        assert_false(theme_read(path.chars, &theme, &error));
        assert_contains(error.message, CASES[i].message);
        assert_int_equal(theme.ink, 1);
    }
    fixture_remove_folders(&folders);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_matches_the_published_values),
        cmocka_unit_test(colours_mix_and_fade_channel_by_channel),
        cmocka_unit_test(text_is_readable_in_every_theme),
        cmocka_unit_test(quiet_text_is_readable_on_every_pixel_of_the_backdrop),
        cmocka_unit_test(discs_and_marks_stand_out_on_every_board_and_black_is_the_dark_one),
        cmocka_unit_test(a_theme_of_version_1_still_reads),
        cmocka_unit_test(a_bad_theme_is_refused_with_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
