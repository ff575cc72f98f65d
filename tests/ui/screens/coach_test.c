#include "ui/support/coach_games.h"

static const Player VEXA = {.level = 5};

static void switch_on(Driver *driver, const char *name) {
    driver_click(driver, "Menu");
    driver_click(driver, "Coach");
    driver_click(driver, name);
    driver_click(driver, "Done");
    driver_click(driver, "Resume");
}

static void a_hint_goes_from_the_idea_to_the_line_and_leaves_the_game_alone(void **state) {
    Driver *driver = *state;
    coach_games_start(driver, BEFORE_MISSED_WIN, VEXA);
    driver_type(driver, "?");
    driver_await_text(driver, "Show square");
    driver_press_pad(driver, KEY_PAD_Y);
    assert_sees(driver, "The square h5");
    driver_click(driver, "Hint");
    driver_wait(driver, 6000);
    assert_sees(driver, "You can win by 6 discs: that is proved.");
    assert_int_equal(driver->heard[SOUND_HINT], 3);
    assert_int_equal(driver->heard[SOUND_DROP], 4);
    /* A press on the line's board only brings the game back. */
    driver_click_at(driver, driver_locate(driver, &driver_game(driver)->record.variant, "h5"));
    assert_sees(driver, "Your move");
    assert_int_equal(driver_game(driver)->played, BEFORE_MISSED_WIN);
    driver_finish_game(driver);
    assert_sees(driver, "With the coach’s help.");
}

static void a_game_without_help_is_not_marked(void **state) {
    Driver *driver = *state;
    coach_games_start(driver, BEFORE_MISSED_WIN, VEXA);
    driver_finish_game(driver);
    driver_click(driver, "Review");
    driver_press(driver, KEY_ESCAPE);
    assert_sees(driver, "Rematch");
    assert_false(driver_sees(driver, "coach"));
}

static void a_blunder_can_be_taken_back_or_kept_however_long_the_player_reads(void **state) {
    Driver *driver = *state;
    coach_games_start(driver, BEFORE_MISSED_WIN, VEXA);
    switch_on(driver, "Blunder warning");
    driver_launch(driver, "--continue");
    driver_click(driver, "Resume");
    driver_play(driver, "h8");
    driver_await_text(driver, "Undo that?");
    driver_wait(driver, 20000);
    driver_click(driver, "Undo");
    assert_int_equal(driver_game(driver)->played, BEFORE_MISSED_WIN);
    assert_false(driver_sees(driver, "Undo that?"));
    driver_play(driver, "h8");
    driver_await_text(driver, "Undo that?");
    driver_press(driver, KEY_SPACE);
    driver_wait(driver, 1600);
    assert_int_equal(driver_game(driver)->played, BEFORE_MISSED_WIN + 2);
}

static void move_values_show_and_mark_the_game(void **state) {
    Driver *driver = *state;
    coach_games_start(driver, BEFORE_MISSED_WIN, VEXA);
    switch_on(driver, "Value of each move");
    driver_await_text(driver, "+6");
    assert_sees(driver, "−8");
    assert_false(driver_sees(driver, "≈"));
    assert_int_equal(driver_game(driver)->hints_used, 1);
    coach_games_start(driver, 0, VEXA);
    driver_await_text(driver, "≈");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_hint_goes_from_the_idea_to_the_line_and_leaves_the_game_alone),
        DRIVER_TEST(a_game_without_help_is_not_marked),
        DRIVER_TEST(a_blunder_can_be_taken_back_or_kept_however_long_the_player_reads),
        DRIVER_TEST(move_values_show_and_mark_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
