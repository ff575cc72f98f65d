/* What a web page takes from the interface: its outline, announcements, Back and files. */
#include "ui/support/driver.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* One that has no widget if there is none with that label. */
static Control find(const Driver *driver, const char *label) {
    Outline *outline = memory_allocate(1, sizeof *outline);
    ui_describe(driver->ui, outline);
    Control found = {0};
    for (int i = 0; i < outline->control_count; i++) {
        found = text_equals(outline->controls[i].label.chars, label) ? outline->controls[i] : found;
    }
    buffer_release(&outline->words);
    free(outline);
    return found;
}

static void send_to(Driver *driver, EventKind kind, const char *label) {
    const Control control = find(driver, label);
    assert_int_not_equal(control.widget, 0);
    driver_send(driver, (Event){.kind = kind, .widget = control.widget, .square = control.square});
}

static void squares_are_named_and_placed_and_can_be_played(void **state) {
    Driver *driver = *state;
    send_to(driver, EVENT_ACTIVATE, "Two players");
    send_to(driver, EVENT_ACTIVATE, "Play");
    const Point centre = driver_locate(driver, &driver_game(driver)->record.variant, "f4");
    assert_true(rect_contains(rect_inset(find(driver, "f4, empty").rect, 20, 20), centre));
    send_to(driver, EVENT_CHOOSE, "e5, white");
    assert_true(find(driver, "e5, white").has_focus);
    assert_false(find(driver, "d5, black").has_focus);
    send_to(driver, EVENT_ACTIVATE, "f5, empty, legal");
    assert_string_equal(driver->frame.announcement, "Black plays f5. Black has 4, White has 1.");
    send_to(driver, EVENT_CHOOSE, "e5, black");
    assert_string_equal(driver->frame.announcement, "");
}

static void passes_and_results_are_announced(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    driver_play(driver, "d3 c3 b3 b2 f5 a3 a1 c1");
    assert_string_equal(driver->frame.announcement,
                        "White plays c1. Black has 8, White has 4. Black has no move, and passes.");
    driver_launch(driver, "--white human");
    driver_play(driver, "e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_string_equal(driver->frame.announcement, "Black plays c5. Black has 13, White has 0.");
    /* The time in which that move could be taken back runs out. */
    driver->now_ms += 10000;
    driver_send(driver, (Event){0});
    assert_non_null(strstr(driver->frame.announcement, "Black wins"));
}

static void a_dialog_hides_what_is_behind_it_and_a_control_that_has_gone_presses_nothing(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    const Control square = find(driver, "f5, empty, legal");
    driver_click(driver, "Menu");
    assert_int_equal(find(driver, "f5, empty, legal").widget, 0);
    driver_send(driver, (Event){.kind = EVENT_ACTIVATE, .widget = square.widget, .square = square.square});
    assert_string_equal(driver_screen(driver), "pause");
}

static void a_row_has_its_value_as_its_detail(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Settings");
    assert_string_equal(find(driver, "Coordinates").detail.chars, "On");
    send_to(driver, EVENT_ACTIVATE, "Coordinates");
    assert_string_equal(find(driver, "Coordinates").detail.chars, "Off");
}

static void back_closes_one_screen_at_a_time_even_a_game(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    driver_click(driver, "Menu");
    for (int depth = 2; depth >= 0; depth--) {
        assert_int_equal(driver->frame.depth, depth);
        driver_send(driver, (Event){.kind = EVENT_BACK});
    }
    assert_string_equal(driver_screen(driver), "title");
}

static void a_web_page_has_no_quit_and_asks_the_browser_for_files(void **state) {
    Driver *driver = *state;
    ui_become_web_page(driver->ui, "");
    driver_send(driver, (Event){0});
    assert_null(driver_find(driver, "Quit"));
    driver_click(driver, "Saved games");
    send_to(driver, EVENT_ACTIVATE, "Other files");
    assert_true(driver->frame.wants_file);
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = "f5 d6"});
    assert_false(driver->frame.wants_file);
    driver_press_ctrl(driver, 's');
    driver_type(driver, "a/b");
    driver_press(driver, KEY_ENTER);
    send_to(driver, EVENT_ACTIVATE, "Download a copy");
    assert_string_equal(driver->frame.offered_file.name.chars, "a-b.ini");
    assert_non_null(strstr(driver->frame.offered_file.contents.bytes, "f5 d6"));
    driver_send(driver, (Event){0});
    assert_string_equal(driver->frame.offered_file.name.chars, "");
}

static void special_squares_keep_their_names_and_are_described(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--variant satellites --white human");
    assert_string_equal(find(driver, "d1, empty").detail.chars, "Gold, Anchor");
    assert_string_equal(find(driver, "e1, empty").detail.chars, "");
    driver_launch(driver, "--variant vault --white human");
    assert_string_equal(find(driver, "b2, empty").detail.chars, "Bomb");
    send_to(driver, EVENT_ACTIVATE, "c2, empty, legal");
    assert_string_equal(driver->frame.announcement,
                        "Black plays c2. With gold, it adds 4 points. Black has 10, White has 0.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(squares_are_named_and_placed_and_can_be_played),
        DRIVER_TEST(passes_and_results_are_announced),
        DRIVER_TEST(a_dialog_hides_what_is_behind_it_and_a_control_that_has_gone_presses_nothing),
        DRIVER_TEST(a_row_has_its_value_as_its_detail),
        DRIVER_TEST(back_closes_one_screen_at_a_time_even_a_game),
        DRIVER_TEST(a_web_page_has_no_quit_and_asks_the_browser_for_files),
        DRIVER_TEST(special_squares_keep_their_names_and_are_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
