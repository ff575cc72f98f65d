/* Giving a name, with and without a keyboard. */
#include "ui/support/driver.h"

#include "ui/kit/text_field.h"

static void begin_game(Driver *driver) {
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    driver_play(driver, "f5");
}

static void assert_saved_as(Driver *driver, const char *title) {
    assert_string_equal(app_snapshot(driver->app).title.chars, title);
}

static void typing_replaces_the_suggestion_and_backspace_takes_whole_characters(void **state) {
    Driver *driver = *state;
    begin_game(driver);
    driver_press_ctrl(driver, 's');
    assert_null(driver_find(driver, "Erase"));
    driver_type(driver, "  Zoë山e\u0301🇯🇵");
    driver_press(driver, KEY_BACKSPACE);
    driver_press(driver, KEY_BACKSPACE);
    driver_press(driver, KEY_BACKSPACE);
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = " wins \nsecond line"});
    driver_press(driver, KEY_ENTER);
    assert_saved_as(driver, "Zoë wins");
}

static void backspace_clears_a_suggestion_and_an_overlong_name_is_cut_between_characters(void **state) {
    Driver *driver = *state;
    begin_game(driver);
    driver_press_ctrl(driver, 's');
    driver_press(driver, KEY_BACKSPACE);
    assert_sees(driver, "Type a name");
    driver_type(driver, "x");
    for (int i = 0; i < 90; i++) {
        driver_type(driver, "山");
    }
    driver_press(driver, KEY_ENTER);
    assert_int_equal(strlen(app_snapshot(driver->app).title.chars), 1 + 84 * strlen("山"));
    driver_restart(driver);
    assert_int_equal(strlen(app_snapshot(driver->app).title.chars), 1 + 84 * strlen("山"));
    driver_click(driver, "Saved games");
    driver_await_text(driver, "x山山山");
}

static void a_name_stops_at_120_characters_of_any_length(void **state) {
    (void)state;
    static const char *const LETTERS[] = {"a", "я"};
    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        TextField field = {0};
        for (int typed = 0; typed < 125; typed++) {
            text_field_type(&field, LETTERS[i]);
        }
        assert_int_equal(strlen(field.text.chars), 120 * strlen(LETTERS[i]));
    }
}

static void a_gamepad_spells_a_name_on_the_screen(void **state) {
    Driver *driver = *state;
    static const Key TO_THE_PROMPT[] = {KEY_PAD_START, KEY_DOWN, KEY_ENTER};
    static const Key SPELLING[] = {KEY_UP,    KEY_UP,    KEY_UP,    KEY_UP,    KEY_UP,    KEY_ENTER,    KEY_LEFT,
                                   KEY_ENTER, KEY_ENTER, KEY_PAD_X, KEY_PAD_Y, KEY_ENTER, KEY_PAD_START};
    begin_game(driver);
    for (size_t i = 0; i < COUNT_OF(TO_THE_PROMPT); i++) {
        driver_press_pad(driver, TO_THE_PROMPT[i]);
    }
    assert_string_equal(driver_screen(driver), "prompt");
    for (size_t i = 0; i < COUNT_OF(SPELLING); i++) {
        driver_press_pad(driver, SPELLING[i]);
    }
    assert_saved_as(driver, "Gf F");
}

static void the_frame_says_whether_where_and_what_is_being_typed(void **state) {
    Driver *driver = *state;
    driver_resize(driver, 2560, 1600);
    begin_game(driver);
    assert_false(driver->frame.typing.has_field);
    driver_press_ctrl(driver, 's');
    assert_true(driver->frame.typing.has_field && driver->frame.typing.wants_keyboard);
    assert_true(driver->frame.typing.is_selected);
    driver_type(driver, "Zoë");
    assert_string_equal(driver->frame.typing.text.chars, "Zoë");
    assert_false(driver->frame.typing.is_selected);
    const Rect field = driver->frame.typing.rect;
    const Rect below = driver_find(driver, "Cancel")->rect;
    assert_float_equal(rect_centre(field).x, 1280, 1);
    assert_float_equal(field.h, 2 * below.h, 1);
    assert_in_range((int)(2 * below.y - field.y - field.h), 1, 100);
    driver_press(driver, KEY_HELP);
    assert_false(driver->frame.typing.has_field);
}

static void a_keyboard_is_not_called_over_the_keypad_until_the_field_is_pressed(void **state) {
    Driver *driver = *state;
    begin_game(driver);
    driver_press_pad(driver, KEY_PAD_START);
    driver_press_pad(driver, KEY_DOWN);
    driver_press_pad(driver, KEY_ENTER);
    assert_true(driver->frame.typing.has_field);
    assert_false(driver->frame.typing.wants_keyboard);
    driver_click_at(driver, rect_centre(driver->frame.typing.rect));
    assert_true(driver->frame.typing.wants_keyboard);
}

static void compose(Driver *driver, const char *text) {
    driver_send(driver, (Event){.kind = EVENT_COMPOSITION, .text = text});
}

static void a_composition_is_shown_keeps_the_keys_and_counts_only_once_it_is_chosen(void **state) {
    Driver *driver = *state;
    begin_game(driver);
    driver_press_ctrl(driver, 's');
    compose(driver, "yama");
    assert_sees(driver, "yama");
    driver_press(driver, KEY_ENTER);
    driver_type(driver, "山");
    assert_false(driver_sees(driver, "yama"));
    compose(driver, "ta");
    assert_sees(driver, "山ta");
    driver_press(driver, KEY_BACKSPACE);
    driver_press(driver, KEY_ESCAPE);
    compose(driver, "");
    driver_press(driver, KEY_ENTER);
    assert_saved_as(driver, "山");
}

static void a_composition_ends_with_the_focus_and_with_its_field(void **state) {
    Driver *driver = *state;
    begin_game(driver);
    driver_press_ctrl(driver, 's');
    compose(driver, "yama");
    driver_send(driver, (Event){.kind = EVENT_FOCUS_LOST});
    assert_false(driver_sees(driver, "yama"));
    compose(driver, "yama");
    driver_click(driver, "Cancel");
    driver_press_ctrl(driver, 's');
    assert_string_equal(driver_screen(driver), "prompt");
    assert_false(driver_sees(driver, "yama"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(typing_replaces_the_suggestion_and_backspace_takes_whole_characters),
        DRIVER_TEST(backspace_clears_a_suggestion_and_an_overlong_name_is_cut_between_characters),
        cmocka_unit_test(a_name_stops_at_120_characters_of_any_length),
        DRIVER_TEST(a_gamepad_spells_a_name_on_the_screen),
        DRIVER_TEST(the_frame_says_whether_where_and_what_is_being_typed),
        DRIVER_TEST(a_keyboard_is_not_called_over_the_keypad_until_the_field_is_pressed),
        DRIVER_TEST(a_composition_is_shown_keeps_the_keys_and_counts_only_once_it_is_chosen),
        DRIVER_TEST(a_composition_ends_with_the_focus_and_with_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
