#include "base/clock.h"
#include "base/date.h"
#include "learn/puzzle.h"
#include "ui/support/lesson_player.h"

static const PuzzleList *list_of(const Driver *driver) {
    return learn_puzzles(app_learn(driver->app));
}

static const LearnProgress *progress_of(const Driver *driver) {
    return learn_progress(app_learn(driver->app));
}

static void the_list_can_be_worked_through_with_each_device(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Puzzles");
    driver_click(driver, "Puzzle 1");
    for (Device device = DEVICE_MOUSE; device <= DEVICE_GAMEPAD; device++) {
        const Puzzle *puzzle = &list_of(driver)->puzzles[device];
        lesson_player_try(driver, device, &puzzle->diagram.variant,
                          lesson_player_find_mistake(&puzzle->diagram, puzzle->solutions));
        assert_false(progress_has_solved(progress_of(driver), puzzle->id));
        lesson_player_press(driver, device, "Try again");
        lesson_player_win(driver, device, &puzzle->diagram);
        assert_sees(driver, "Solved!");
        lesson_player_press(driver, device, "Next puzzle");
    }
    driver_restart(driver);
    driver_click(driver, "Puzzles");
    assert_sees(driver, text_format("4 of %zu", list_of(driver)->count).chars);
}

static void a_wrong_move_is_refuted_on_the_board(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Puzzles");
    driver_click(driver, "Puzzle 1");
    lesson_player_try(driver, DEVICE_MOUSE, &list_of(driver)->puzzles[0].diagram.variant, square_parse("b1"));
    assert_sees(driver, "lose 7–9");
    assert_false(driver_sees(driver, "7 9"));
    driver_wait(driver, 6000);
    assert_sees(driver, "7 9");
}

static void leaving_while_the_solver_thinks_does_not_disturb_the_next_puzzle(void **state) {
    Driver *driver = *state;
    const Puzzle *hardest = &list_of(driver)->puzzles[list_of(driver)->count - 1];
    driver_click(driver, "Puzzles");
    driver_click(driver, "Fiendish");
    driver_click(driver, text_format("Puzzle %zu", list_of(driver)->count).chars);
    lesson_player_choose(driver, DEVICE_KEYBOARD, &hardest->diagram.variant, squares_nth(hardest->solutions, 0));
    driver_press(driver, KEY_ESCAPE);
    driver_click(driver, "Warm-up");
    driver_click(driver, "Puzzle 1");
    lesson_player_win(driver, DEVICE_MOUSE, &list_of(driver)->puzzles[0].diagram);
    assert_sees(driver, "8–7");
}

static void the_daily_puzzle_extends_the_streak_once(void **state) {
    Driver *driver = *state;
    const int today = clock_local_day();
    progress_solve_daily(learn_edit_progress(app_learn(driver->app)), today - 1);
    learn_commit_progress(app_learn(driver->app));
    driver_click(driver, "Puzzles");
    assert_sees(driver, "1-day streak");
    for (int i = 0; i < 2; i++) {
        driver_click(driver, "Daily puzzle");
        lesson_player_win(driver, DEVICE_KEYBOARD, &puzzle_of_day(list_of(driver), today)->diagram);
        lesson_player_press(driver, DEVICE_KEYBOARD, "Done");
        assert_sees(driver, "2-day streak");
        assert_sees(driver, "Solved today");
    }
}

static void the_title_offers_the_daily_puzzle_whose_result_can_be_shared(void **state) {
    Driver *driver = *state;
    const Puzzle puzzle = *puzzle_of_day(list_of(driver), clock_local_day());
    driver_click(driver, "Today’s puzzle");
    assert_null(driver_find(driver, "Share"));
    lesson_player_try(driver, DEVICE_MOUSE, &puzzle.diagram.variant,
                      lesson_player_find_mistake(&puzzle.diagram, puzzle.solutions));
    driver_restart(driver);
    driver_click(driver, "Today’s puzzle");
    lesson_player_win(driver, DEVICE_MOUSE, &puzzle.diagram);
    driver_restart(driver);
    assert_sees(driver, "Done: 1 day");
    driver_click(driver, "Today’s puzzle");
    driver_click(driver, "Hint");
    driver_click(driver, "Share");
    assert_non_null(strstr(driver->clipboard.chars, date_today().chars));
    assert_non_null(strstr(driver->clipboard.chars, ")\n🟥🟩\nSolved in 2 tries.\nNo hints.\n1-day streak"));
}

static void a_shared_daily_puzzle_owns_up_to_its_hint(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Today’s puzzle");
    driver_click(driver, "Hint");
    driver_click(driver, "Hint");
    lesson_player_win(driver, DEVICE_MOUSE, &puzzle_of_day(list_of(driver), clock_local_day())->diagram);
    driver_click(driver, "Share");
    assert_non_null(strstr(driver->clipboard.chars, ")\n🟩\nSolved in 1 try.\n1 hint."));
    assert_null(strstr(driver->clipboard.chars, "streak"));
}

static void a_rush_counts_puzzles_charges_for_mistakes_and_keeps_its_record(void **state) {
    Driver *driver = *state;
    enum { SEED = 9 };
    driver_click(driver, "Puzzles");
    driver_click(driver, "Rush");
    app_fix_seed(driver->app, SEED);
    driver_press(driver, KEY_ENTER);
    const Puzzle *first = puzzle_of_rush(list_of(driver), SEED, 0);
    lesson_player_try(driver, DEVICE_KEYBOARD, &first->diagram.variant,
                      lesson_player_find_mistake(&first->diagram, first->solutions));
    assert_sees(driver, "2:50");
    driver_click(driver, "Skip");
    for (int round = 1; round <= 2; round++) {
        lesson_player_win(driver, DEVICE_KEYBOARD, &puzzle_of_rush(list_of(driver), SEED, round)->diagram);
        driver_wait(driver, 1000);
    }
    driver_wait(driver, RUSH_MS);
    assert_sees(driver, "A new record! You solved 2 puzzles");
    assert_int_equal(driver->heard[SOUND_LOW_CLOCK], 10);
    driver_restart(driver);
    driver_click(driver, "Puzzles");
    assert_sees(driver, "Your record: 2");
}

static void a_win_missed_in_a_game_comes_back_as_a_puzzle_until_it_is_solved(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Puzzles");
    driver_click(driver, "Missed wins");
    assert_sees(driver, "No missed wins");
    const Diagram tiny = list_of(driver)->puzzles[0].diagram;
    const Game game = game_begin(&(Record){.variant = tiny.variant, .start = tiny.position},
                                 &(GameTerms){.players[SIDE_WHITE].level = LEVEL_COUNT});
    app_start_game(driver->app, &game, driver->now_ms);
    driver_launch(driver, "--continue");
    driver_play(driver, "b1");
    driver_finish_game(driver);
    learn_wait(app_learn(driver->app));
    driver_restart(driver);
    driver_click(driver, "Puzzles");
    assert_sees(driver, "1 to put right");
    driver_click(driver, "Missed wins");
    assert_sees(driver, "the win slipped away");
    lesson_player_win(driver, DEVICE_TOUCH, &tiny);
    lesson_player_press(driver, DEVICE_TOUCH, "Done");
    assert_sees(driver, "None just now");
}

static void enter_leads_a_newcomer_to_the_first_puzzle_and_then_to_the_daily_one(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Puzzles");
    driver_press(driver, KEY_ENTER);
    assert_sees(driver, "Puzzle 1");
    lesson_player_win(driver, DEVICE_KEYBOARD, &list_of(driver)->puzzles[0].diagram);
    driver_press(driver, KEY_ESCAPE);
    driver_press(driver, KEY_ENTER);
    assert_string_equal(driver_screen(driver), "puzzle");
    assert_sees(driver, "Daily puzzle");
}

static void a_rush_stops_its_clock_and_hides_its_puzzle_while_the_player_is_away(void **state) {
    Driver *driver = *state;
    driver_click(driver, "Puzzles");
    driver_click(driver, "Rush");
    driver_press(driver, KEY_ENTER);
    driver_wait(driver, 5000);
    driver_send(driver, (Event){.kind = EVENT_FOCUS_LOST});
    driver_wait(driver, RUSH_MS);
    assert_null(driver_find(driver, "Board"));
    driver_click(driver, "Resume");
    assert_sees(driver, "2:55");
    static const Event COVERS[] = {{.kind = EVENT_KEY, .key = KEY_HELP},
                                   {.kind = EVENT_KEY, .key = 'o', .ctrl = true},
                                   {.kind = EVENT_KEY, .key = 'n', .ctrl = true}};
    for (size_t i = 0; i < COUNT_OF(COVERS); i++) {
        driver_send(driver, COVERS[i]);
        driver_wait(driver, RUSH_MS);
        driver_press(driver, KEY_ESCAPE);
        driver_click(driver, "Resume");
        assert_sees(driver, "2:55");
    }
}

static void a_puzzle_whose_key_move_was_hinted_earns_no_tick_and_no_streak(void **state) {
    Driver *driver = *state;
    const int today = clock_local_day();
    const Puzzle *puzzle = puzzle_of_day(list_of(driver), today);
    driver_click(driver, "Puzzles");
    driver_click(driver, "Daily puzzle");
    driver_click(driver, "Hint");
    driver_click(driver, "Restart");
    lesson_player_win(driver, DEVICE_MOUSE, &puzzle->diagram);
    assert_sees(driver, "Solved with a hint The hint gave the key move away");
    assert_int_equal(progress_current_streak(progress_of(driver), today), 0);
    assert_false(progress_has_solved(progress_of(driver), puzzle->id));
    driver_restart(driver);
    driver_click(driver, "Puzzles");
    driver_click(driver, "Daily puzzle");
    assert_sees(driver, "There is a new one tomorrow.");
    lesson_player_win(driver, DEVICE_MOUSE, &puzzle_of_day(list_of(driver), today)->diagram);
    assert_int_equal(progress_current_streak(progress_of(driver), today), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_list_can_be_worked_through_with_each_device),
        DRIVER_TEST(a_wrong_move_is_refuted_on_the_board),
        DRIVER_TEST(leaving_while_the_solver_thinks_does_not_disturb_the_next_puzzle),
        DRIVER_TEST(the_daily_puzzle_extends_the_streak_once),
        DRIVER_TEST(the_title_offers_the_daily_puzzle_whose_result_can_be_shared),
        DRIVER_TEST(a_shared_daily_puzzle_owns_up_to_its_hint),
        DRIVER_TEST(a_rush_counts_puzzles_charges_for_mistakes_and_keeps_its_record),
        DRIVER_TEST(a_win_missed_in_a_game_comes_back_as_a_puzzle_until_it_is_solved),
        DRIVER_TEST(enter_leads_a_newcomer_to_the_first_puzzle_and_then_to_the_daily_one),
        DRIVER_TEST(a_rush_stops_its_clock_and_hides_its_puzzle_while_the_player_is_away),
        DRIVER_TEST(a_puzzle_whose_key_move_was_hinted_earns_no_tick_and_no_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
