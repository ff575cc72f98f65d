/* The screens of live play, against a server whose answers the test writes. tests/net has the real one. */
#include "ui/support/pretend_server.h"

static void paste(Driver *driver, const char *text) {
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = text});
}

static void press_invite(Driver *driver) {
    driver_click(driver, "Two players");
    driver_click(driver, "Invite a friend");
}

static void the_window_listens_only_after_a_yes_and_until_the_game_is_left(void **state) {
    Driver *driver = *state;
    const PretendServer *server = pretend_server();
    press_invite(driver);
    assert_sees(driver, "Anyone on your network will be able to reach this computer at 192.168.1.20");
    assert_false(driver_sees(driver, "./run web"));
    driver_click(driver, "Cancel");
    assert_string_equal(server->hosted_at.chars, "");
    assert_int_equal(session_phase(app_session(driver->app)), PHASE_NO_GAME);

    driver_press(driver, KEY_ESCAPE);
    pretend_host(driver);
    assert_string_equal(server->hosted_at.chars, "192.168.1.20");
    driver_restart(driver);
    assert_sees(driver, "Host this game again?");
    assert_string_equal(server->hosted_at.chars, "");
    driver_click(driver, "Host");
    assert_string_equal(server->hosted_at.chars, "192.168.1.20");
    assert_int_equal(server->request.kind, REQUEST_JOIN);

    driver_click(driver, "Close");
    driver_click(driver, "Menu");
    driver_click(driver, "Title screen");
    assert_string_equal(server->hosted_at.chars, "");
    assert_int_equal(server->open_sockets, 0);
    driver_restart(driver);
    assert_string_equal(driver_screen(driver), "title");
}

static void the_offer_says_what_this_computer_lacks(void **state) {
    Driver *driver = *state;
    pretend_server()->page_folder = "";
    press_invite(driver);
    assert_sees(driver, "./run web");
    driver_click(driver, "Cancel");
    pretend_server()->private_address = "";
    driver_click(driver, "Invite a friend");
    assert_sees(driver, "not on a home network");
    assert_null(driver_find(driver, "Host"));

    driver_click(driver, "Use a server");
    driver_type(driver, "Games.Example/reversi");
    driver_press(driver, KEY_ENTER);
    assert_string_equal(app_settings(driver->app)->friends.server.chars, "https://games.example/reversi/");
    assert_sees(driver, "Calling games.example");
    assert_null(driver_find(driver, "Copy link"));
}

static void the_friend_and_the_spectators_get_different_links_and_neither_holds_the_key(void **state) {
    Driver *driver = *state;
    PretendServer *server = pretend_server();
    pretend_host(driver);
    const Request create = server->request;
    const ShortText watching = text_format("http://192.168.1.20:8064/#room=%s", strrchr(server->called.chars, '/') + 1);
    driver_click(driver, "Copy link");
    assert_string_equal(driver->clipboard.chars,
                        text_format("%s&invite=%s", watching.chars, create.invitation.chars).chars);
    const LongText invitation = driver->clipboard;
    driver_click(driver, "Other link");
    driver_click(driver, "Copy link");
    assert_string_equal(driver->clipboard.chars, watching.chars);

    paste(driver, invitation.chars);
    assert_sees(driver, "This link is for your friend");
    driver_click(driver, "Leave it");
    server->room.has_started = server->room.is_present[SIDE_WHITE] = true;
    pretend_show_room(driver);
    assert_string_equal(driver_screen(driver), "play");
    assert_sees(driver, "Your friend is here");
}

static void a_page_asks_its_host_whether_it_holds_rooms(void **state) {
    Driver *driver = *state;
    ui_become_web_page(driver->ui, "http://10.0.0.7/games/index.html");
    press_invite(driver);
    assert_string_equal(pretend_server()->called.chars, "live");
    pretend_send(driver, "<h1>Not found</h1>");
    assert_sees(driver, "This site has no live games");
    assert_non_null(driver_find(driver, "Play by link"));
    driver_click(driver, "Cancel");

    paste(driver, PRETEND_LINK);
    assert_sees(driver, "This game is at games.example");
    driver_click(driver, "OK");
    driver_click(driver, "Invite a friend");
    pretend_send(driver, LIVE_GREETING);
    assert_contains(pretend_server()->called.chars, "http://10.0.0.7/games/room/");
}

static void a_phone_shares_the_link_where_a_browser_can(void **state) {
    Driver *driver = *state;
    ui_become_web_page(driver->ui, "https://games.example/");
    driver_resize(driver, 390, 844);
    pretend_join(driver, "f5");
    driver_click(driver, "Menu");
    driver_click(driver, "Invite");
    driver_click(driver, "Share");
    assert_string_equal(driver->clipboard.chars, "https://games.example/#room=" PRETEND_ROOM);
}

static void the_game_in_progress_stays_until_the_room_answers_and_is_then_filed(void **state) {
    Driver *driver = *state;
    driver_launch(driver, "--white human");
    driver_play(driver, "d3 c3");
    paste(driver, PRETEND_LINK);
    pretend_report(driver, &(Report){.kind = REPORT_REFUSAL, .refusal = REFUSAL_VERSION});
    assert_sees(driver, "The server runs another version of Outflank.");
    driver_click(driver, "OK");
    assert_int_equal(driver_game(driver)->played, 2);

    pretend_join(driver, "f5");
    assert_string_equal(driver_screen(driver), "play");
    assert_sees(driver, "Your move");
    driver_press_ctrl(driver, 'o');
    assert_sees(driver, "Unfinished, Black against White");
}

static void no_help_is_to_be_had_until_the_game_ends(void **state) {
    Driver *driver = *state;
    Settings *settings = app_edit_settings(driver->app);
    settings->shows_move_values = settings->shows_risky_squares = settings->warns_of_blunders = true;
    app_commit_settings(driver->app);
    pretend_join(driver, "f5 f6 e6 d6 c7");
    assert_null(driver_find(driver, "Hint"));
    driver_type(driver, "?");
    driver_press_pad(driver, KEY_PAD_Y);
    driver_wait(driver, 1000);
    assert_int_equal(driver_game(driver)->hints_used, 0);
    driver_click(driver, "Menu");
    assert_null(driver_find(driver, "Review"));
    assert_null(driver_find(driver, "Coach"));
    const Route routes[] = {{.to = TO_REVIEW}, {.to = TO_REVIEW_OF, .game = fixture_game(UNDO_FREE, "f5 f6 e6 d6 c7")}};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        ui_follow(driver->ui, &routes[i]);
        assert_string_equal(driver_screen(driver), "pause");
    }

    game_resign(&pretend_server()->room.game, SIDE_BLACK);
    pretend_show_room(driver);
    driver_press(driver, KEY_ESCAPE);
    driver_click(driver, "Review");
    assert_string_equal(driver_screen(driver), "review");
}

static void the_clock_runs_under_a_dialog_and_only_the_server_ends_it(void **state) {
    Driver *driver = *state;
    RoomView *room = &pretend_server()->room;
    pretend_join(driver, "f5");
    room->is_clock_running = true;
    room->game.clock_ms[SIDE_WHITE] = 4000;
    pretend_show_room(driver);
    driver_send(driver, (Event){.kind = EVENT_FOCUS_LOST});
    assert_string_equal(driver_screen(driver), "play");
    driver_click(driver, "Menu");
    driver_wait(driver, 3000);
    assert_int_equal(session_clock_ms(app_session(driver->app), SIDE_WHITE, driver->now_ms), 1000);
    driver_click(driver, "Title screen");
    assert_contains(driver->frame.announcement, "The clocks keep running");
    driver_click(driver, "Continue");
    pretend_show_room(driver);
    driver_wait(driver, 5000);
    assert_false(game_is_over(driver_game(driver)));
    game_spend_time(&room->game, 4000);
    pretend_show_room(driver);
    driver_wait(driver, 1000);
    assert_sees(driver, "You ran out of time");
}

static void emotes_go_both_ways_and_a_rematch_brings_the_board_back(void **state) {
    Driver *driver = *state;
    PretendServer *server = pretend_server();
    pretend_join(driver, LINE_TO_A_WIPE_OUT);
    driver_click(driver, "Say");
    driver_click(driver, "Good game!");
    assert_int_equal(server->request.emote, EMOTE_GOOD_GAME);
    pretend_report(driver, &(Report){.kind = REPORT_EMOTE, .side = SIDE_BLACK, .emote = EMOTE_OOPS});
    assert_contains(driver->frame.announcement, "Ana: Oops!");
    driver_wait(driver, 4100);
    assert_false(driver_sees(driver, "Oops!"));

    driver_click(driver, "Rematch");
    assert_int_equal(server->request.kind, REQUEST_REMATCH);
    driver_click(driver, "Review");
    server->room.round = 2;
    server->room.side = SIDE_BLACK;
    server->room.game = fixture_game(UNDO_BEFORE_REPLY, "");
    pretend_show_room(driver);
    assert_string_equal(driver_screen(driver), "play");
    assert_sees(driver, "Your move");
}

static void a_game_whose_room_is_gone_can_be_finished_here(void **state) {
    Driver *driver = *state;
    pretend_join(driver, "f5");
    pretend_hang_up(driver);
    assert_sees(driver, "Reconnecting");
    driver_wait(driver, 300);
    pretend_report(driver, &(Report){.kind = REPORT_REFUSAL, .refusal = REFUSAL_NO_ROOM});
    assert_sees(driver, "This game is no longer on the server.");
    driver_click(driver, "Play here");
    driver_click(driver, "Resume");
    driver_play(driver, "d6 c3");
    assert_int_equal(driver_game(driver)->played, 3);
}

/* Were it believed, the engine would play for a seat, and the result would count as a stage of the arcade. */
static void a_server_cannot_make_the_game_anything_but_a_live_one(void **state) {
    Driver *driver = *state;
    pretend_join(driver, "f5");
    GameTerms *terms = &pretend_server()->room.game.terms;
    terms->players[SIDE_WHITE].level = 12;
    terms->mode = (ModeTag){MODE_ARCADE, 12};
    terms->undo = UNDO_FREE;
    pretend_show_room(driver);
    assert_true(game_is_live(driver_game(driver)));
    assert_true(game_is_you(driver_game(driver), SIDE_WHITE));
    assert_int_equal(driver_game(driver)->terms.undo, UNDO_BEFORE_REPLY);
    pretend_send(driver, "room seat=white step=1 round=1 started=1 running=0 present=both rematch=none spectators=0\n"
                         "[outflank]\nformat = save\nversion = 2\n[moves]\nline1 = a1\n");
    assert_sees(driver, "answer cannot be read");
    assert_int_equal(driver_game(driver)->played, 1);
}

static void an_idle_board_wakes_only_for_the_heartbeat(void **state) {
    Driver *driver = *state;
    pretend_join(driver, "f5");
    const int64_t heard_ms = driver->now_ms;
    driver_wait(driver, 6000);
    assert_int_equal(driver->frame.wake_ms, heard_ms + 10000);
    assert_int_equal(pretend_server()->request.kind, REQUEST_JOIN);
    driver_send(driver, (Event){.kind = EVENT_FOCUS_GAINED});
    assert_int_equal(pretend_server()->request.kind, REQUEST_PING);
    driver_wait(driver, 5100);
    assert_sees(driver, "Reconnecting");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_window_listens_only_after_a_yes_and_until_the_game_is_left),
        DRIVER_TEST(the_offer_says_what_this_computer_lacks),
        DRIVER_TEST(the_friend_and_the_spectators_get_different_links_and_neither_holds_the_key),
        DRIVER_TEST(a_page_asks_its_host_whether_it_holds_rooms),
        DRIVER_TEST(a_phone_shares_the_link_where_a_browser_can),
        DRIVER_TEST(the_game_in_progress_stays_until_the_room_answers_and_is_then_filed),
        DRIVER_TEST(no_help_is_to_be_had_until_the_game_ends),
        DRIVER_TEST(the_clock_runs_under_a_dialog_and_only_the_server_ends_it),
        DRIVER_TEST(emotes_go_both_ways_and_a_rematch_brings_the_board_back),
        DRIVER_TEST(a_game_whose_room_is_gone_can_be_finished_here),
        DRIVER_TEST(a_server_cannot_make_the_game_anything_but_a_live_one),
        DRIVER_TEST(an_idle_board_wakes_only_for_the_heartbeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
