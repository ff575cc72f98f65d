#include "ui/coach_games.h"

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
    assert_int_equal(driver_game(driver)->hints_used, 1);
}

static void a_review_opens_on_its_turning_point_and_plays_on_from_there(void **state) {
    Driver *driver = *state;
    coach_games_review_ending(driver, BEFORE_MISSED_WIN, VEXA);
    assert_sees(driver, "The corner could wait");
    assert_sees(driver, "Better: h5");
    assert_sees(driver, "Proved: h5 wins by 6");
    driver_press(driver, KEY_ENTER);
    assert_string_equal(driver_screen(driver), "play");
    assert_int_equal(driver_game(driver)->terms.players[SIDE_WHITE].level, VEXA.level);
    driver_play(driver, "h5");
    assert_int_equal(driver_game(driver)->played, 1);
}

static void every_device_steps_through_a_review(void **state) {
    Driver *driver = *state;
    coach_games_review_ending(driver, BEFORE_MISSED_WIN, VEXA);
    driver_press(driver, KEY_RIGHT);
    assert_sees(driver, "Move 2 of 4");
    driver_press_pad(driver, KEY_PAGE_DOWN);
    assert_sees(driver, "Move 3 of 4");
    driver_press_pad(driver, KEY_PAD_Y);
    assert_sees(driver, "Move 1 of 4");
    driver_press(driver, KEY_END);
    driver_click(driver, "Previous move");
    assert_sees(driver, "Move 4 of 4");
    driver_type(driver, "1");
    assert_sees(driver, "Move 1 of 4");
    const Rect graph = driver_find(driver, "Graph")->rect;
    Event finger = {.kind = EVENT_POINTER_DOWN, .device = DEVICE_TOUCH, .at = rect_centre(graph)};
    driver_send(driver, finger);
    driver_wait(driver, 1);
    assert_sees(driver, "Move 3 of 4");
    finger.kind = EVENT_POINTER_MOVE;
    finger.at.x = graph.x + graph.w - 5;
    driver_send(driver, finger);
    driver_wait(driver, 1);
    assert_sees(driver, "Last position");
}

static void a_side_line_never_harms_the_record(void **state) {
    Driver *driver = *state;
    coach_games_review_ending(driver, BEFORE_MISSED_WIN, VEXA);
    driver_play(driver, "h5");
    driver_await_text(driver, "You can win by 6");
    driver_press(driver, KEY_RIGHT);
    driver_press(driver, KEY_ESCAPE);
    assert_sees(driver, "You played h8");
    driver_press(driver, KEY_ESCAPE);
    assert_string_equal(driver_screen(driver), "play");
    assert_int_equal(driver_game(driver)->played, 4);
    assert_int_equal(driver_game(driver)->record.moves[0], square_parse("h8"));
}

static void an_imported_game_is_tried_again_against_a_chosen_level(void **state) {
    Driver *driver = *state;
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = "f5d6c3\n\nf5f6\n"});
    driver_click(driver, "Review 1");
    driver_await_text(driver, "accuracy");
    driver_press(driver, KEY_END);
    driver_click(driver, "Try again from here");
    assert_sees(driver, "You play White from move 4.");
    driver_step(driver, "Opponent", 1);
    driver_click(driver, "Play");
    assert_int_equal(driver_game(driver)->played, 3);
    assert_true(game_is_person(driver_game(driver), SIDE_WHITE));
    assert_int_equal(driver_game(driver)->terms.players[SIDE_BLACK].level, DEFAULT_OPPONENT + 1);
}

static void a_review_can_be_left_for_a_rematch_while_it_works(void **state) {
    Driver *driver = *state;
    coach_games_start(driver, CLOSE_FINISH_MOVES, VEXA);
    driver_click(driver, "Review");
    driver_type(driver, "r");
    assert_string_equal(driver_screen(driver), "play");
    assert_int_equal(driver_game(driver)->played, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_hint_goes_from_the_idea_to_the_line_and_leaves_the_game_alone),
        DRIVER_TEST(a_game_without_help_is_not_marked),
        DRIVER_TEST(a_blunder_can_be_taken_back_or_kept_however_long_the_player_reads),
        DRIVER_TEST(move_values_show_and_mark_the_game),
        DRIVER_TEST(a_review_opens_on_its_turning_point_and_plays_on_from_there),
        DRIVER_TEST(every_device_steps_through_a_review),
        DRIVER_TEST(a_side_line_never_harms_the_record),
        DRIVER_TEST(an_imported_game_is_tried_again_against_a_chosen_level),
        DRIVER_TEST(a_review_can_be_left_for_a_rematch_while_it_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
