/* Where the shortcuts and the game's menu lead, in each mode. */
#include "ui/support/arcade_player.h"

static void each_shortcut_opens_its_screen_and_escape_returns(void **state) {
    static const struct {
        char letter;
        const char *screen;
    } CASES[] = {{'n', "new game"}, {'o', "saves"}, {'s', "prompt"}};
    Driver *driver = *state;
    driver_press_ctrl(driver, 's');
    assert_string_equal(driver_screen(driver), "title");
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        driver_press_ctrl(driver, CASES[i].letter);
        assert_string_equal(driver_screen(driver), CASES[i].screen);
        driver_press(driver, KEY_ESCAPE);
        assert_string_equal(driver_screen(driver), "play");
    }
}

static void assert_menu_leads(Driver *driver, const char *item, const char *screen) {
    driver_click(driver, "Menu");
    driver_click(driver, item);
    assert_string_equal(driver_screen(driver), screen);
}

static void free_play_leads_to_a_new_game(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Quick play");
    assert_false(driver_sees(driver, "Stage"));
    assert_menu_leads(driver, "New game", "new game");
}

static void a_stage_leads_back_to_the_arcade_even_after_a_restart(void **state) {
    Driver *driver = *state;
    arcade_player_enter(driver);
    driver_restart(driver);
    driver_click(driver, "Continue");
    assert_sees(driver, "Stage 1");
    assert_menu_leads(driver, "Arcade", "arcade");
}

static void a_challenge_leads_back_to_the_lessons_even_after_a_rematch_and_a_restart(void **state) {
    Driver *driver = *state;
    const Course *course = learn_course(app_learn(driver->app));
    const Game game = learn_make_challenge(&course->lessons[course->count - 1].steps[0], 1);
    app_start_game(driver->app, &game, driver->now_ms);
    driver_launch(driver, "--continue");
    driver_click(driver, "Menu");
    driver_click(driver, "Resign");
    driver_click(driver, "Resign");
    driver_click(driver, "Rematch");
    assert_false(game_is_over(driver_game(driver)));
    driver_launch(driver, "--continue");
    assert_menu_leads(driver, "Lessons", "learn");
}

static void the_menu_shares_a_link_and_the_settings_back_up(void **state) {
    Driver *driver = *state;
    driver_resize(driver, 360, 640);
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    driver_play(driver, "f5");
    driver_click(driver, "Menu");
    driver_click(driver, "Share a link");
    assert_non_null(strchr(driver->clipboard.chars, '#'));
    driver_restart(driver);
    driver_click(driver, "Settings");
    driver_click(driver, "Back up");
    assert_string_equal(driver_screen(driver), "message");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_menu_shares_a_link_and_the_settings_back_up),
        DRIVER_TEST(each_shortcut_opens_its_screen_and_escape_returns),
        DRIVER_TEST(free_play_leads_to_a_new_game),
        DRIVER_TEST(a_stage_leads_back_to_the_arcade_even_after_a_restart),
        DRIVER_TEST(a_challenge_leads_back_to_the_lessons_even_after_a_rematch_and_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
