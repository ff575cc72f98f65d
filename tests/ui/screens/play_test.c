/* Games played through the real screens. */
#include "ui/support/driver.h"

#include "base/clock.h"
#include "base/path.h"
#include "ui/board/playfield.h"

#define FRIENDS "--black human --white human "

static Point locate(const Driver *driver, const char *square) {
    return driver_locate(driver, &driver_game(driver)->record.variant, square);
}

static int count_discs_drawn(const Driver *driver, Rect within) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(driver->frame.draw_list, &count);
    int discs = 0;
    for (size_t i = 0; i < count; i++) {
        const Point at = {(float)commands[i].shape.x, (float)commands[i].shape.y};
        discs += commands[i].look.kind == LOOK_DISC && rect_contains(within, at);
    }
    return discs;
}

static void a_press_counts_only_if_released_on_the_same_square(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    driver_send(driver, (Event){.kind = EVENT_POINTER_DOWN, .at = locate(driver, "f5")});
    assert_int_equal(driver_game(driver)->played, 0);
    driver_send(driver, (Event){.kind = EVENT_POINTER_UP, .at = locate(driver, "e6")});
    assert_int_equal(driver_game(driver)->played, 0);
}

static void a_finger_plays_at_any_density(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--size 16x16");

    for (size_t i = 0; i < 3; i++) {
        driver->viewport.density = 1 + 0.5F * (float)i;
        driver_resize(driver, 1200, 1600);
        const Square square =
            squares_nth(position_find_moves(&driver_game(driver)->position, &driver_game(driver)->record.variant), 0);
        const Point at = locate(driver, square_name(square).chars);
        driver_send(driver, (Event){.kind = EVENT_POINTER_DOWN, .device = DEVICE_TOUCH, .at = at});
        assert_sees(driver, "turns 1 disc");
        driver_send(driver, (Event){.kind = EVENT_POINTER_UP, .device = DEVICE_TOUCH, .at = at});
        assert_int_equal(driver_game(driver)->record.moves[i], square);
    }
}

static void the_arrows_stop_at_the_edge_and_enter_plays(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    for (int i = 0; i < 20; i++) {
        driver_press(driver, i % 2 == 0 ? KEY_LEFT : KEY_UP);
    }
    const Key to_d3[] = {KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_DOWN, KEY_DOWN, KEY_ENTER};
    for (size_t i = 0; i < COUNT_OF(to_d3); i++) {
        driver_press(driver, to_d3[i]);
    }
    assert_int_equal(driver_game(driver)->played, 1);
    assert_int_equal(driver_game(driver)->record.moves[0], square_parse("d3"));
}

static void no_letter_of_a_square_is_a_shortcut(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    driver_play(driver, "f5");
    for (int column = 0; column < BOARD_MAX_SIZE; column++) {
        const char letter = (char)('a' + column);
        driver_type(driver, (char[]){letter, '\0'});
        assert_string_equal(driver_screen(driver), "play");
        assert_sees(driver, text_format("%c_", letter).chars);
    }
    assert_int_equal(driver_game(driver)->played, 1);
}

static void pointing_says_what_a_square_would_do_and_an_illegal_one_says_why(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    driver_send(driver, (Event){.kind = EVENT_POINTER_MOVE, .at = locate(driver, "f5")});
    assert_sees(driver, "f5 turns 1 disc. It traps 1 line.");
    driver_click_at(driver, locate(driver, "a1"));
    assert_sees(driver, "a1 would turn nothing");
    driver_click_at(driver, locate(driver, "d4"));
    assert_sees(driver, "d4 is taken");
    assert_int_equal(driver->heard[SOUND_ILLEGAL], 2);
    assert_int_equal(driver_game(driver)->played, 0);
}

static void moves_made_during_an_animation_are_not_lost(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    driver_play(driver, "f5 d6 c3 d3 c4");
    assert_int_equal(driver_game(driver)->played, 5);
    driver_wait(driver, 2000);
    assert_true(driver->heard[SOUND_DROP] >= 1);
    assert_true(driver->heard[SOUND_FLIP_BLACK] >= 1);
}

static void an_idle_game_sleeps(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--white 2");
    driver_play(driver, "f5");
    driver_wait(driver, 20000);
    assert_int_equal(driver_game(driver)->played, 2);
    assert_true(driver->frame.wake_ms == NEVER);
}

static void a_pass_is_seen_and_heard_and_play_goes_on(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    driver_play(driver, LINE_TO_A_PASS);
    driver_wait(driver, 1000);
    assert_int_equal(driver->heard[SOUND_PASS], 1);
    driver_wait(driver, 60000);
    assert_sees(driver, "Black has no move");
    assert_sees(driver, "White’s move");
    driver_restart(driver);
    driver_click(driver, "Continue");
    assert_sees(driver, "Black has no move");
    driver_play(driver, "e3");
    assert_false(driver_sees(driver, "has no move"));
}

static void the_result_stands_beside_the_final_board_and_offers_a_rematch(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS);
    const Rect board = driver_find(driver, "Board")->rect;
    driver_play(driver, LINE_TO_A_WIPE_OUT);
    driver_wait(driver, 6000);
    assert_sees(driver, "Black wins");
    assert_sees(driver, "13–0. Neither side can move.");
    assert_int_equal(driver->heard[SOUND_WIN], 1);
    assert_int_equal(count_discs_drawn(driver, board), 13);
    assert_true(rect_overlap(driver_find(driver, "Rematch")->rect, board).w == 0);
    driver_press(driver, KEY_ENTER);
    driver_press(driver, KEY_ENTER);
    assert_int_equal(driver_game(driver)->played, 0);
}

static void a_refused_undo_says_why_and_offers_free_undo_in_one_press(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--white 1");
    driver_play(driver, "f5");
    driver_wait(driver, 1400);
    driver_press_ctrl(driver, 'z');
    assert_int_equal(driver_game(driver)->played, 0);
    driver_play(driver, "e6");
    driver_wait(driver, 1600);
    driver_press_ctrl(driver, 'z');
    assert_int_equal(driver_game(driver)->played, 2);
    assert_sees(driver, "has been answered");
    driver_click(driver, "Allow free undo");
    assert_int_equal(driver_game(driver)->played, 0);
    assert_int_equal(driver_game(driver)->terms.undo, UNDO_FREE);
    driver_press_ctrl(driver, 'y');
    assert_int_equal(driver_game(driver)->played, 2);
}

static void pressing_the_board_skips_the_wait_but_a_double_click_does_not(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--white 1");
    for (int press = 0; press < 2; press++) {
        driver_click_at(driver, locate(driver, "f5"));
        driver_wait(driver, 300);
    }
    assert_int_equal(driver_game(driver)->played, 1);
    driver_click_at(driver, locate(driver, "f5"));
    assert_int_equal(driver_game(driver)->played, 2);
}

static void there_is_nothing_to_undo_when_the_computer_moved_first(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--black 1 --undo free");
    driver_wait(driver, 2000);
    driver_click(driver, "Undo");
    assert_int_equal(driver_game(driver)->played, 1);
    assert_sees(driver, "no move to take back");
    assert_null(driver_find(driver, "Allow free undo"));
}

static void changing_the_theme_or_the_window_keeps_the_redo_line(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--undo free");
    driver_play(driver, "f5 d6 c3");
    driver_press_ctrl(driver, 'z');
    driver_click(driver, "Menu");
    driver_click(driver, "Settings");
    driver_step(driver, "Theme", 1);
    driver_resize(driver, 600, 900);
    driver_press(driver, KEY_ESCAPE);
    driver_press(driver, KEY_ESCAPE);
    driver_click(driver, "Redo");
    assert_int_equal(driver_game(driver)->played, 3);
    assert_int_equal(app_settings(driver->app)->theme, THEME_FELT);
}

static void a_pause_stops_the_clocks_and_hides_the_board(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--clock 1");
    const Rect board = driver_find(driver, "Board")->rect;
    driver_wait(driver, 20000);
    driver_press(driver, KEY_ESCAPE);
    driver_wait(driver, 600000);
    assert_int_equal(count_discs_drawn(driver, board), 0);
    driver_press(driver, KEY_ESCAPE);
    assert_int_equal(count_discs_drawn(driver, board), 4);
    assert_sees(driver, "0:40");
    driver_wait(driver, 41000);
    assert_sees(driver, "White wins");
    assert_sees(driver, "Black ran out of time");
    assert_int_equal(driver->heard[SOUND_LOW_CLOCK], 10);
}

static void losing_focus_pauses_only_a_timed_game_against_the_computer(void **state) {
    Driver *driver = *state;
    static const struct {
        const char *flags, *screen;
    } CASES[] = {{"--clock 5", "pause"}, {"--clock off", "play"}, {FRIENDS "--clock 5", "play"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        driver_launch(driver, CASES[i].flags);
        driver_send(driver, (Event){.kind = EVENT_FOCUS_LOST});
        assert_string_equal(driver_screen(driver), CASES[i].screen);
    }
}

static void resigning_asks_first_and_gives_the_game_away(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--white 5");
    driver_play(driver, "f5");
    driver_click(driver, "Menu");
    driver_click(driver, "Resign");
    driver_press(driver, KEY_ENTER);
    assert_false(game_is_over(driver_game(driver)));
    driver_click(driver, "Resign");
    driver_click(driver, "Resign");
    driver_wait(driver, 3000);
    assert_sees(driver, "Vexa wins");
    assert_sees(driver, "You resigned");
    assert_int_equal(driver->heard[SOUND_LOSS], 1);
}

static void the_computer_takes_part_in_reversis_setup(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--variant reversi --white 3");
    assert_sees(driver, "Place a disc on a lit square");
    driver_play(driver, "a1");
    assert_sees(driver, "the first four discs go in the centre");
    driver_play(driver, "d4");
    driver_wait(driver, 2000);
    assert_int_equal(driver_game(driver)->position.setup_left, 2);
    assert_int_equal(position_count(&driver_game(driver)->position, SIDE_WHITE), 1);
}

static void a_fourth_disc_that_would_end_the_game_is_questioned(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--opening anywhere");
    driver_play(driver, "a1 c1 e1 g8");
    assert_sees(driver, "This ends the game");
    driver_press(driver, KEY_ENTER);
    assert_int_equal(driver_game(driver)->played, 3);
    driver_play(driver, "g8");
    driver_click(driver, "Place it anyway");
    assert_true(game_is_over(driver_game(driver)));
}

static void linger(const JobTools *tools, const void *question, void *answer) {
    (void)question;
    (void)answer;
    while (!*tools->stop) {
        clock_sleep_ms(1);
    }
}

/* A job ahead of the computer's makes its think last, however fast the machine. */
static void a_long_think_shows_life_and_can_be_cut_short(void **state) {
    Driver *driver = *state;
    static const JobType LINGER = {LANE_OPPONENT, 1, 1, linger};
    driver_launch(driver, "--size 16x16 --white 12");
    Job *ahead = job_create(app_jobs(driver->app), &LINGER, &driver_game(driver)->record.variant, "");
    driver_play(driver, "h7");
    driver->now_ms += 3000;
    driver_resize(driver, 1280, 800);
    assert_sees(driver, "Thinking for 3 s");
    driver_click(driver, "Move now");
    job_destroy(ahead);
    driver_wait(driver, 1);
    assert_int_equal(driver_game(driver)->played, 2);
}

static void volumes_are_separate_and_remembered(void **state) {
    Driver *driver = *state;
    const Volumes before = driver->frame.volumes;
    driver_click(driver, "Settings");
    driver_step(driver, "Music", -10);
    driver_restart(driver);
    assert_int_equal(driver->frame.volumes.music, 0);
    assert_int_equal(driver->frame.volumes.effects, before.effects);
    driver_press_ctrl(driver, 'm');
    driver_restart(driver);
    assert_int_equal(driver->frame.volumes.effects, 0);
}

static void a_whole_game_can_be_played_with_a_gamepad(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--variant tiny");
    driver_press_pad(driver, KEY_PAD_START);
    assert_string_equal(driver_screen(driver), "pause");
    driver_press_pad(driver, KEY_PAD_START);
    while (!game_is_over(driver_game(driver))) {
        const Game *game = driver_game(driver);
        const Square square = squares_nth(position_find_moves(&game->position, &game->record.variant), 0);
        const int played = game->played;
        for (int i = 0; i < 6; i++) {
            driver_send(driver, (Event){.kind = EVENT_KEY,
                                        .device = DEVICE_GAMEPAD,
                                        .key = i < 3 ? KEY_LEFT : KEY_UP,
                                        .is_repeat = true});
        }
        for (int i = 0; i < square_column(square) + square_row(square); i++) {
            driver_press_pad(driver, i < square_column(square) ? KEY_RIGHT : KEY_DOWN);
        }
        driver_press_pad(driver, KEY_ENTER);
        assert_int_equal(game->played, played + 1);
    }
}

static void the_cursor_starts_on_a_centre_disc_and_suggests_no_move(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--black 1 --white human");
    driver_press_pad(driver, KEY_PAGE_DOWN);
    driver_wait(driver, 3000);
    assert_false(driver_sees(driver, "turns"));
    driver_press_pad(driver, KEY_ENTER);
    assert_sees(driver, "d4 is taken");
}

static void friends_are_called_by_name_unless_it_is_long(void **state) {
    Driver *driver = *state;
    GameChoice choice = game_choice_default();
    choice.opponent_level = LEVEL_PERSON;
    choice.your_name = text_short("Александра");
    choice.friend_name = text_short("Maximiliane");
    app_start_choice(driver->app, &choice, driver->now_ms);
    driver_launch(driver, "--continue");
    assert_sees(driver, "Александра’s move");
    driver_play(driver, "f5");
    assert_sees(driver, "White’s move");
}

static const DrawCommand *find_words(const Driver *driver, const char *words) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(driver->frame.draw_list, &count);
    for (size_t i = 0; i < count; i++) {
        if (commands[i].look.kind == LOOK_TEXT &&
            text_equals(draw_list_text(driver->frame.draw_list, &commands[i]), words)) {
            return &commands[i];
        }
    }
    fail_msg("\"%s\" is not on the screen", words);
    return NULL;
}

static void the_headline_stands_above_both_players_and_no_share_of_discs_is_shown(void **state) {
    Driver *driver = *state;
    static const Viewport SIZES[] = {{1280, 800, 1}, {640, 480, 1}, {390, 844, 1}, {844, 390, 1}};
    driver_launch(driver, FRIENDS);
    driver_play(driver, "f5");
    driver_wait(driver, 1000);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        driver_resize(driver, SIZES[i].width_px, SIZES[i].height_px);
        const PixelRect headline = find_words(driver, "WHITE’S MOVE")->shape;
        assert_true(headline.y + headline.h <= find_words(driver, "BLACK")->shape.y);
        assert_true(headline.y + headline.h <= find_words(driver, "WHITE")->shape.y);
        assert_false(driver_sees(driver, "%"));
    }
}

static void assert_waits_with(Driver *driver, const char *clock) {
    driver_wait(driver, 120000);
    driver_click(driver, "Resume");
    assert_false(game_is_over(driver_game(driver)));
    assert_sees(driver, clock);
}

static void a_timed_game_waits_for_the_player_however_it_is_opened(void **state) {
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--clock 1");
    driver_wait(driver, 20000);
    driver_restart(driver);
    driver_click(driver, "Continue");
    assert_waits_with(driver, "0:40");
    driver_launch(driver, "--continue");
    assert_waits_with(driver, "0:40");
    const LongText path = path_join(driver->folders.home.chars, "timed.ini");
    SavedGame saved = app_snapshot(driver->app);
    Error error;
    assert_true(save_file_write(path.chars, &saved, &error));
    driver_send(driver, (Event){.kind = EVENT_DROP, .text = path.chars});
    assert_waits_with(driver, "0:40");
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = "f5 d6"});
    assert_string_equal(driver_screen(driver), "play");
    driver_launch(driver, "--continue --clock 1");
    assert_waits_with(driver, "1:00");
}

static void on_a_phone_the_board_runs_from_edge_to_edge(void **state) {
    static const int PHONES[][2] = {{360, 640}, {390, 664}, {390, 844}, {844, 390}, {640, 360}};
    Driver *driver = *state;
    driver_launch(driver, FRIENDS "--clock 5");
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        driver_resize(driver, PHONES[i][0], PHONES[i][1]);
        /* Eight squares of whole pixels can leave seven over. */
        assert_true(driver_find(driver, PLAYFIELD_NAME)->rect.w >= (float)int_min(PHONES[i][0], PHONES[i][1]) - 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(on_a_phone_the_board_runs_from_edge_to_edge),
        DRIVER_TEST(a_press_counts_only_if_released_on_the_same_square),
        DRIVER_TEST(a_finger_plays_at_any_density),
        DRIVER_TEST(the_arrows_stop_at_the_edge_and_enter_plays),
        DRIVER_TEST(no_letter_of_a_square_is_a_shortcut),
        DRIVER_TEST(pointing_says_what_a_square_would_do_and_an_illegal_one_says_why),
        DRIVER_TEST(moves_made_during_an_animation_are_not_lost),
        DRIVER_TEST(an_idle_game_sleeps),
        DRIVER_TEST(a_pass_is_seen_and_heard_and_play_goes_on),
        DRIVER_TEST(the_result_stands_beside_the_final_board_and_offers_a_rematch),
        DRIVER_TEST(a_refused_undo_says_why_and_offers_free_undo_in_one_press),
        DRIVER_TEST(pressing_the_board_skips_the_wait_but_a_double_click_does_not),
        DRIVER_TEST(there_is_nothing_to_undo_when_the_computer_moved_first),
        DRIVER_TEST(changing_the_theme_or_the_window_keeps_the_redo_line),
        DRIVER_TEST(a_pause_stops_the_clocks_and_hides_the_board),
        DRIVER_TEST(losing_focus_pauses_only_a_timed_game_against_the_computer),
        DRIVER_TEST(resigning_asks_first_and_gives_the_game_away),
        DRIVER_TEST(the_computer_takes_part_in_reversis_setup),
        DRIVER_TEST(a_fourth_disc_that_would_end_the_game_is_questioned),
        DRIVER_TEST(a_long_think_shows_life_and_can_be_cut_short),
        DRIVER_TEST(volumes_are_separate_and_remembered),
        DRIVER_TEST(a_whole_game_can_be_played_with_a_gamepad),
        DRIVER_TEST(the_cursor_starts_on_a_centre_disc_and_suggests_no_move),
        DRIVER_TEST(friends_are_called_by_name_unless_it_is_long),
        DRIVER_TEST(the_headline_stands_above_both_players_and_no_share_of_discs_is_shown),
        DRIVER_TEST(a_timed_game_waits_for_the_player_however_it_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
