#include "base/files.h"
#include "sdl/scene.h"
#include "sdl/typefaces.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

#define ANCHOR ((Point){160, 100})

static int set_up(void **state) {
    *state = scene_create();
    return 0;
}

static int tear_down(void **state) {
    scene_destroy(*state);
    return 0;
}

/* Draws only this text, and returns the rectangle around its visible pixels. */
static PixelRect find_ink(Scene *scene, const char *text, TextStyle style) {
    scene_begin(scene, 1);
    style.colour = COLOUR_WHITE;
    draw_text(scene->list, ANCHOR, text, style);
    scene_render(scene);
    int left = SCENE_WIDTH, top = SCENE_HEIGHT, right = 0, bottom = 0;
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        if ((scene->window.pixels[i] & 0xFFU) > 64) {
            left = int_min(left, i % SCENE_WIDTH);
            right = int_max(right, i % SCENE_WIDTH + 1);
            top = int_min(top, i / SCENE_WIDTH);
            bottom = i / SCENE_WIDTH + 1;
        }
    }
    return (PixelRect){left, top, right - left, bottom - top};
}

static float measure(const Scene *scene, const char *text, Font font) {
    return draw_measure_text(scene->list, text, (TextStyle){.font = font, .size = 100});
}

static void capitals_are_centred_on_the_anchor_at_every_size(void **state) {
    for (Font font = 0; font < FONT_COUNT; font++) {
        for (int size = 12; size <= 96; size += 7) {
            const TextStyle style = {.font = font, .size = (float)size, .align = ALIGN_CENTRE};
            const PixelRect ink = find_ink(*state, "HIH", style);
            assert_in_range(2 * ink.y + ink.h, 198, 202);
            assert_in_range(2 * ink.x + ink.w, 320 - 2 - size / 32, 320 + 2 + size / 32); /* italics lean */
        }
    }
}

static void a_long_line_ends_where_it_was_measured_to(void **state) {
    for (int size = 11; size <= 15; size++) {
        const PixelRect ink =
            find_ink(*state, "The quick foxtrot, 1984: H", (TextStyle){.size = (float)size, .align = ALIGN_RIGHT});
        assert_in_range(ink.x + ink.w, 158, 160);
    }
}

static void pairs_are_kerned(void **state) {
    const Scene *scene = *state;
    assert_true(measure(scene, "AV", FONT_BOLD) < measure(scene, "A", FONT_BOLD) + measure(scene, "V", FONT_BOLD) - 4);
}

static void a_running_clock_does_not_jiggle(void **state) {
    for (Font font = 0; font < FONT_COUNT; font++) {
        const TextStyle style = {.font = font, .size = 28};
        const PixelRect first = find_ink(*state, "000H", style);
        for (int digit = 1; digit <= 9; digit++) {
            const PixelRect ink = find_ink(*state, text_format("%dH", 111 * digit).chars, style);
            assert_in_range(ink.x + ink.w, first.x + first.w - 1, first.x + first.w + 1); /* of smoothing */
        }
    }
}

static void widths_stay_right_after_thousands_of_other_texts(void **state) {
    const float before = measure(*state, "Outflank", FONT_MEDIUM);
    for (int i = 0; i < 9000; i++) {
        const char word[] = {(char)('a' + i % 26), (char)('a' + i / 26 % 26), (char)('a' + i / 676), '\0'};
        assert_in_range((int)measure(*state, word, FONT_MEDIUM), 50, 300);
    }
    assert_float_equal(measure(*state, "Outflank", FONT_MEDIUM), before, 0);
}

static void accents_tails_and_effects_fit_their_picture(void **state) {
    Scene *scene = *state;
    for (int angle = -20; angle <= 20; angle += 20) {
        const TextStyle style = {.font = FONT_HEADLINE,
                                 .size = 60,
                                 .shadow = 0x8080FFFFU,
                                 .outline = 0x0000FFFFU,
                                 .outline_width = 6,
                                 .align = ALIGN_CENTRE,
                                 .angle = (float)angle};
        const PixelRect ink = find_ink(scene, "jÅẤgf", style);
        size_t count = 0;
        const PixelRect bounds = draw_list_commands(scene->list, &count)->bounds;
        assert_true(ink.x > bounds.x && ink.x + ink.w < bounds.x + bounds.w);
        assert_true(ink.y > bounds.y && ink.y + ink.h < bounds.y + bounds.h);
    }
}

static void an_outline_grows_the_letters_by_its_width_and_a_shadow_drops_them(void **state) {
    const PixelRect plain = find_ink(*state, "H", (TextStyle){.size = 80});
    const PixelRect outlined =
        find_ink(*state, "H", (TextStyle){.size = 80, .outline = 0x0000FFFFU, .outline_width = 5});
    const PixelRect thick = find_ink(*state, "H", (TextStyle){.size = 80, .shadow = 0x0000FFFFU});
    const PixelRect turned = find_ink(*state, "H", (TextStyle){.size = 80, .angle = 90});
    assert_in_range(outlined.w - plain.w, 9, 11);
    assert_in_range(outlined.h - plain.h, 9, 11);
    assert_int_equal(thick.y, plain.y);
    assert_int_equal(thick.h, plain.h + 4);
    assert_true(turned.w == plain.h && turned.h == plain.w && turned.y >= 100);
}

static void odd_text_is_drawn_without_harm(void **state) {
    assert_true(find_ink(*state, "\xE2\x80\x8B", (TextStyle){.size = 20}).w < 0); /* a zero-width space */
    assert_true(find_ink(*state, "bad \xFF\xC3", (TextStyle){.size = 20}).w > 40);
    assert_float_equal(measure(*state, "a\nb", FONT_BOLD), measure(*state, "a b", FONT_BOLD), 0);
    char digits[1500] = {0};
    memset(digits, '7', sizeof digits - 1);
    assert_float_equal(measure(*state, digits, FONT_BOLD), 1499 * measure(*state, "7777777777", FONT_BOLD) / 10, 150);
}

static void a_script_that_inter_lacks_comes_from_a_system_font(void **state) {
    if (!files_inspect("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf").exists) {
        skip();
    }
    /* Without it, both would be the same box. */
    assert_true(measure(*state, "ש", FONT_BOLD) > 2 * measure(*state, "ו", FONT_BOLD));
    assert_true(find_ink(*state, "A ש", (TextStyle){.size = 40}).w >
                find_ink(*state, "A ו", (TextStyle){.size = 40}).w + 10);
}

static void a_line_is_cut_where_its_script_or_direction_changes(void **state) {
    (void)state;
    if (!files_inspect("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf").exists) {
        skip();
    }
    static const struct {
        const char *line, *runs;
    } CASES[] = {
        {"Zoë, Иван", "Latn> Zoë, Иван |"},   {"A שָׁלוֹם לך B", "Latn> A  |Hebr< שָׁלוֹם לך |Latn>  B |"},
        {"سـلام، علي", "Arab< سـلام، علي |"}, {"علي١٢", "Arab< علي |Arab> ١٢ |"},
        {"לךعلي", "Hebr< לך |Arab< علي |"},   {"ລາວ", "Laoo> ລາວ |"},
    };
    Folders folders = fixture_create_folders();
    Error error;
    Typefaces *typefaces = typefaces_create(&folders, &error);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ShortText runs = {{0}};
        const char *line = CASES[i].line;
        for (Run run; typefaces_take_run(typefaces, FONT_BOLD, &line, &run);) {
            runs = text_format("%s%.4s%c%s|", runs.chars, run.script, run.is_right_to_left ? '<' : '>', run.text);
        }
        assert_string_equal(runs.chars, CASES[i].runs);
    }
    typefaces_destroy(typefaces);
    fixture_remove_folders(&folders);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(capitals_are_centred_on_the_anchor_at_every_size, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_long_line_ends_where_it_was_measured_to, set_up, tear_down),
        cmocka_unit_test_setup_teardown(pairs_are_kerned, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_running_clock_does_not_jiggle, set_up, tear_down),
        cmocka_unit_test_setup_teardown(widths_stay_right_after_thousands_of_other_texts, set_up, tear_down),
        cmocka_unit_test_setup_teardown(accents_tails_and_effects_fit_their_picture, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_outline_grows_the_letters_by_its_width_and_a_shadow_drops_them, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(odd_text_is_drawn_without_harm, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_script_that_inter_lacks_comes_from_a_system_font, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_line_is_cut_where_its_script_or_direction_changes, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
