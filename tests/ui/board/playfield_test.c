/* Choosing a square with a finger, and where the cursor starts. */
#include "ui/support/driver.h"

static void touch(Driver *driver, EventKind kind, const char *square) {
    const Point at = driver_locate(driver, &driver_game(driver)->record.variant, square);
    driver_send(driver, (Event){.kind = kind, .device = DEVICE_TOUCH, .at = at});
}

/* The place of the magnifier's squares, which is all that is clipped to 132 by 132; empty if it does not show. */
static Rect find_magnifier(const Driver *driver) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(driver->frame.draw_list, &count);
    for (size_t i = 0; i < count; i++) {
        if (commands[i].clip.w == 132 && commands[i].clip.h == 132) {
            return (Rect){(float)commands[i].clip.x, (float)commands[i].clip.y, 132, 132};
        }
    }
    return (Rect){0};
}

static void start_on_a_phone(Driver *driver, const char *flags) {
    driver_launch(driver, flags);
    driver_resize(driver, 360, 640);
    driver_wait(driver, 1000);
}

static void a_held_finger_is_magnified_anywhere_and_plays_where_it_lifts(void **state) {
    static const char *const SQUARES[] = {"a1", "p1", "h1", "i7", "a16", "p16", "j9"};
    Driver *driver = *state;
    start_on_a_phone(driver, "--variant giant --white human");
    touch(driver, EVENT_POINTER_DOWN, "k10");
    assert_true(find_magnifier(driver).w == 0);
    driver_wait(driver, 200);
    for (size_t i = 0; i < COUNT_OF(SQUARES); i++) {
        touch(driver, EVENT_POINTER_MOVE, SQUARES[i]);
        driver_wait(driver, 200);
        driver_take_picture(driver, text_format("magnifier-%s", SQUARES[i]).chars);
        const Rect glass = find_magnifier(driver);
        const Point finger = driver_locate(driver, &driver_game(driver)->record.variant, SQUARES[i]);
        assert_true(glass.w > 0 && !rect_contains(rect_inset(glass, -30, -30), finger));
    }
    assert_int_equal(driver_game(driver)->played, 0);
    touch(driver, EVENT_POINTER_UP, "j9");
    assert_int_equal(driver_game(driver)->played, 1);
    assert_string_equal(square_name(driver_game(driver)->record.moves[0]).chars, "j9");
    assert_true(find_magnifier(driver).w == 0);
}

static void a_quick_slip_or_a_slide_off_the_board_plays_nothing(void **state) {
    Driver *driver = *state;
    start_on_a_phone(driver, "--variant giant --white human");
    touch(driver, EVENT_POINTER_DOWN, "k10");
    touch(driver, EVENT_POINTER_UP, "j9");
    touch(driver, EVENT_POINTER_DOWN, "j9");
    driver_wait(driver, 200);
    driver_send(driver, (Event){.kind = EVENT_POINTER_UP, .device = DEVICE_TOUCH, .at = {180, 639}});
    assert_int_equal(driver_game(driver)->played, 0);
}

static void squares_that_fit_a_finger_are_not_magnified(void **state) {
    Driver *driver = *state;
    start_on_a_phone(driver, "--variant mini --white human");
    touch(driver, EVENT_POINTER_DOWN, "a1");
    driver_wait(driver, 200);
    assert_true(find_magnifier(driver).w == 0);
}

static void the_first_move_is_two_presses_away_because_all_four_are_alike(void **state) {
    Driver *driver = *state;
    for (int presses = 0; presses < 2; presses++) {
        driver_press_pad(driver, KEY_ENTER);
    }
    assert_int_equal(driver_game(driver)->played, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_held_finger_is_magnified_anywhere_and_plays_where_it_lifts),
        DRIVER_TEST(a_quick_slip_or_a_slide_off_the_board_plays_nothing),
        DRIVER_TEST(squares_that_fit_a_finger_are_not_magnified),
        DRIVER_TEST(the_first_move_is_two_presses_away_because_all_four_are_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
