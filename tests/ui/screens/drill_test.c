#include "ui/support/driver.h"

static void open_drill(Driver *driver, const char *name, const char *colour) {
    driver_click(driver, "Learn");
    driver_click(driver, "Openings");
    driver_type(driver, name);
    driver_press(driver, KEY_ENTER);
    driver_click(driver, colour);
    driver_wait(driver, 2000);
}

static void play(Driver *driver, const char *move, const char *answer) {
    const Variant variant = variant_standard(8, 8);
    driver_click_at(driver, driver_locate(driver, &variant, move));
    driver_await_text(driver, answer);
    driver_wait(driver, 3000);
}

static void a_mistake_is_priced_and_taken_back_and_the_drill_leads_into_a_game(void **state) {
    Driver *driver = *state;
    open_drill(driver, "Tiger", "Drill as Black");
    play(driver, "f5", "1 of 7");
    play(driver, "c7", "c7 leaves the line, and costs about");
    assert_sees(driver, "The line goes on with c3.");
    driver_click(driver, "Try again");
    play(driver, "c3", "2 of 7");
    assert_sees(driver, "So far: Perpendicular Opening");
    play(driver, "c4", "That is the whole line");
    driver_press_pad(driver, KEY_UP);
    for (int done = 4; done <= 7; done++) {
        /* The cursor waits on a move that a hint has starred. */
        driver_press_pad(driver, KEY_PAD_Y);
        driver_press_pad(driver, KEY_ENTER);
        driver_await_text(driver, text_format("%d of 7", done).chars);
        driver_wait(driver, 3000);
    }
    assert_sees(driver, "Well played!");
    driver_click(driver, "Play on");
    driver_click(driver, "Play");
    const Game *game = driver_game(driver);
    assert_string_equal(driver_screen(driver), "play");
    assert_in_range(game->played, 13, 14);
    assert_int_equal(game->record.moves[4], square_parse("c4"));
    assert_true(game_is_you(game, SIDE_BLACK) && game_is_practice(game));
}

static void white_joins_after_the_first_move_and_can_restart(void **state) {
    Driver *driver = *state;
    open_drill(driver, "Buffalo", "Drill as White");
    play(driver, "d6", "d6 is no mistake, but it leaves the line, which goes on with f6.");
    driver_click(driver, "Try again");
    play(driver, "f6", "1 of 6");
    driver_click(driver, "Restart");
    assert_sees(driver, "0 of 6");
}

static void a_search_that_finds_nothing_says_so(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Learn");
    driver_click(driver, "Openings");
    assert_sees(driver, "Tiger family");
    driver_type(driver, "Sicilian");
    assert_sees(driver, "No opening has that name.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_mistake_is_priced_and_taken_back_and_the_drill_leads_into_a_game),
        DRIVER_TEST(white_joins_after_the_first_move_and_can_restart),
        DRIVER_TEST(a_search_that_finds_nothing_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
