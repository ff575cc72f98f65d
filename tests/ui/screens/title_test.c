/* The title screen, and the way from it to a first move. */
#include "ui/support/driver.h"

static void a_move_is_two_presses_from_launch_by_keyboard(void **state) {
    Driver *driver = *state;
    driver_press(driver, KEY_ENTER);
    driver_press(driver, KEY_ENTER);
    assert_int_equal(driver_game(driver)->played, 1);
}

static void a_move_is_two_presses_from_launch_by_gamepad(void **state) {
    Driver *driver = *state;
    driver_press_pad(driver, KEY_ENTER);
    driver_press_pad(driver, KEY_ENTER);
    assert_int_equal(driver_game(driver)->played, 1);
}

static void a_game_to_continue_leaves_the_lower_tiles_where_they_were(void **state) {
    Driver *driver = *state;
    driver_click(driver, "No thanks");
    const Rect before = driver_find(driver, "Puzzles")->rect;
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    driver_play(driver, "f5");
    driver_restart(driver);
    assert_sees(driver, "Continue");
    assert_memory_equal(&driver_find(driver, "Puzzles")->rect, &before, sizeof before);
}

static PixelRect find_words(const Driver *driver, const char *text) {
    size_t count = 0;
    const DrawList *list = driver->frame.draw_list;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = 0; i < count; i++) {
        if (commands[i].look.kind == LOOK_TEXT && text_equals(draw_list_text(list, &commands[i]), text)) {
            return commands[i].shape;
        }
    }
    fail_msg("\"%s\" is not on the screen", text);
    return (PixelRect){0};
}

static void the_main_button_keeps_its_words_still_as_the_focus_leaves(void **state) {
    Driver *driver = *state;
    const PixelRect before = find_words(driver, "QUICK PLAY");
    driver_press(driver, KEY_DOWN);
    assert_false(driver_sees(driver, "Enter"));
    assert_int_equal(find_words(driver, "QUICK PLAY").x, before.x);
}

static void a_move_is_two_presses_from_launch_by_mouse(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Quick play");
    driver_click_at(driver, driver_locate(driver, &driver_game(driver)->record.variant, "f5"));
    assert_int_equal(driver_game(driver)->played, 1);
    assert_true(game_is_solo(driver_game(driver)));
}

static void two_players_are_two_presses_from_the_title(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    driver_play(driver, "f5 d6");
    assert_int_equal(driver_game(driver)->played, 2);
    assert_sees(driver, "Black’s move");
}

static void the_tiles_start_what_they_say_whatever_was_chosen_last(void **state) {
    static const char *const TILES[] = {"Quick play", "Two players"};
    Driver *driver = *state;
    GameChoice *last = &app_edit_settings(driver->app)->choice;
    last->variant = text_short("octagon");
    last->time.minutes = 3;
    last->handicap = 2;
    last->series_length = 3;
    last->your_name = text_short("Ann");
    app_commit_settings(driver->app);
    for (int i = 0; i < 2; i++) {
        driver_restart(driver);
        driver_click(driver, TILES[i]);
        if (i == 1) {
            driver_click(driver, "Play");
        }
        const Game *game = driver_game(driver);
        assert_string_equal(game->record.variant.name.chars, "Othello");
        assert_true(game->terms.time.minutes == 0 && game->terms.handicap == 0 && game->terms.series.length == 0);
        assert_string_equal(game->terms.players[SIDE_BLACK].name.chars, "Ann");
        assert_true(i == 0 ? game_is_solo(game) : game_is_shared(game));
    }
}

static void a_phone_shows_no_key_cap_until_a_key_is_used(void **state) {
    Driver *driver = *state;
    driver->viewport = (Viewport){844, 390, 1};
    driver_restart(driver);
    assert_false(driver_sees(driver, "Enter"));
    driver_press(driver, 'x');
    assert_sees(driver, "Enter");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_phone_shows_no_key_cap_until_a_key_is_used),
        DRIVER_TEST(a_move_is_two_presses_from_launch_by_keyboard),
        DRIVER_TEST(a_move_is_two_presses_from_launch_by_gamepad),
        DRIVER_TEST(a_game_to_continue_leaves_the_lower_tiles_where_they_were),
        DRIVER_TEST(the_main_button_keeps_its_words_still_as_the_focus_leaves),
        DRIVER_TEST(a_move_is_two_presses_from_launch_by_mouse),
        DRIVER_TEST(two_players_are_two_presses_from_the_title),
        DRIVER_TEST(the_tiles_start_what_they_say_whatever_was_chosen_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
