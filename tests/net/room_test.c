/* The client against real rooms. */
#include "net/table.h"

#include "base/files.h"
#include "formats/link.h"

static Game make_timed_game(void) {
    Game game = fixture_game(UNDO_BEFORE_REPLY, "");
    game_reset_clocks(&game, (TimeControl){5, 0});
    return game;
}

static ShortText list_moves(const Device *device) {
    const Game *game = device_game(device);
    ShortText moves = {0};
    for (int i = 0; i < game->played; i++) {
        moves = text_format("%s%s", moves.chars, square_name(game->record.moves[i]).chars);
    }
    return moves;
}

static void settle_at(Table *table, const char *moves) {
    AWAIT(table, table_is_settled(table));
    assert_string_equal(list_moves(&table->ana).chars, moves);
}

static void undo(const Device *device) {
    assert_int_equal(session_undo(device_session(device), device_now_ms(device)), UNDO_ALLOWED);
}

/* Lets the heartbeat go unanswered, puts the cable back, and lets any call that was made without it run out. */
static void notice_silence(Table *table, Device *device) {
    device->ahead_ms += 10000;
    table_step(table);
    device->ahead_ms += 5000;
    table_step(table);
    assert_int_equal(device_status(device)->line, LINE_DOWN);
    device->cable = CABLE_IN;
    device->ahead_ms += 10000;
}

static void two_friends_play_before_a_spectator_and_then_swap_colours(void **state) {
    Table *table = *state;
    LiveLink link = table_begin(table, make_timed_game());
    assert_true(device_was_told(&table->ana, "Your friend has joined."));
    assert_string_equal(device_game(&table->ana)->terms.players[SIDE_WHITE].name.chars, "Ben; 100%s");
    table_join(table, &table->cy, &link);
    assert_true(device_was_told(&table->cy, "you are watching"));
    assert_true(game_is_watched(device_game(&table->cy)));

    table_play(table, LINE_TO_A_WIPE_OUT);
    assert_int_equal(session_phase(device_session(&table->ben)), PHASE_OVER);
    assert_in_range(device_game(&table->ben)->clock_ms[SIDE_BLACK], 270000, 299999);
    live_send_emote(app_live(table->ben.app), EMOTE_GOOD_GAME, device_now_ms(&table->ben));
    AWAIT(table, device_status(&table->cy)->emote.serial == 1);
    assert_int_equal(device_status(&table->cy)->emote.side, SIDE_WHITE);
    assert_int_equal(device_game(&table->cy)->played, 9);

    const Game first = *device_game(&table->ana);
    live_ask_for_rematch(app_live(table->ana.app), device_now_ms(&table->ana));
    live_ask_for_rematch(app_live(table->ben.app), device_now_ms(&table->ben));
    AWAIT(table, device_game(&table->ana)->played == 0 && table_is_settled(table));
    assert_true(game_is_you(device_game(&table->ben), SIDE_BLACK));
    session_resign(device_session(&table->ana), device_now_ms(&table->ana));
    assert_int_equal(session_phase(device_session(&table->ana)), PHASE_CLOSING);
    settle_at(table, "");
    assert_int_equal(game_outcome(device_game(&table->ben)).winner, SIDE_BLACK);

    /* The first game is only a record now, which the room must not replace. */
    app_start_game(table->ana.app, &first, device_now_ms(&table->ana));
    AWAIT(table, !device_status(&table->ben)->room.is_present[SIDE_WHITE]);
    assert_int_equal(device_game(&table->ana)->played, 9);
    assert_int_equal(session_phase(device_session(&table->ana)), PHASE_OVER);
}

static void any_variant_can_be_played(void **state) {
    Table *table = *state;
    Random random = {7};
    for (int round = 0; round < 4; round++) {
        const Variant variant = fixture_random_variant(&random, round == 0 ? 16 : 6);
        const Record start = record_begin(&variant);
        const Record record = record_play_randomly(&start, 6, &random);
        if (record.count == 0) {
            continue;
        }
        table_begin(table, game_begin(&start, &(GameTerms){0}));
        for (int i = 0; i < record.count; i++) {
            table_play(table, square_name(record.moves[i]).chars);
        }
        const Position expected = record_position(&record, record.count);
        assert_true(position_equals(&device_game(&table->ben)->position, &expected));
    }
}

static void a_move_can_be_taken_back_until_its_answer_reaches_the_server(void **state) {
    Table *table = *state;
    table_begin(table, make_timed_game());
    table_play(table, "f5");
    undo(&table->ana);
    settle_at(table, "");
    assert_true(device_was_told(&table->ben, "Your friend took a move back."));
    assert_false(game_can_redo(device_game(&table->ben)));
    assert_true(session_redo(device_session(&table->ana), device_now_ms(&table->ana)));
    settle_at(table, "f5");

    /* Each does something that the other has not heard of: first the answer is too late, and then the undo. */
    table->ben.cable = CABLE_OUT;
    device_play(&table->ben, "d6");
    undo(&table->ana);
    AWAIT(table, device_status(&table->ana)->room.step == 4);
    device_play(&table->ana, "f5");
    AWAIT(table, device_status(&table->ana)->room.step == 5);
    notice_silence(table, &table->ben);
    settle_at(table, "f5");

    table->ana.cable = CABLE_OUT;
    undo(&table->ana);
    device_play(&table->ben, "f6");
    AWAIT(table, device_status(&table->ben)->room.step == 6);
    notice_silence(table, &table->ana);
    settle_at(table, "f5f6");
    assert_true(device_was_told(&table->ana, "That move has been answered"));
}

static void a_move_survives_a_dead_line_whether_or_not_it_got_through(void **state) {
    Table *table = *state;
    table_begin(table, make_timed_game());
    table->ana.cable = CABLE_OUT;
    device_play(&table->ana, "f5");
    notice_silence(table, &table->ana);
    settle_at(table, "f5");

    table->ben.cable = CABLE_ONLY_SENDS;
    device_play(&table->ben, "d6");
    AWAIT(table, device_game(&table->ana)->played == 2);
    device_play(&table->ana, "c3");
    AWAIT(table, device_status(&table->ana)->room.step == 3);
    notice_silence(table, &table->ben);
    settle_at(table, "f5d6c3");
    assert_int_equal(session_last_change(device_session(&table->ben))->kind, CHANGE_MOVE);
}

static void the_last_move_survives_a_restart_of_both_the_server_and_the_game(void **state) {
    Table *table = *state;
    table_begin(table, make_timed_game());
    table_play(table, "e6 f4 e3 f6 g5 d6 e7 f5");
    table_stop_server(table);
    AWAIT(table, device_status(&table->ana)->line == LINE_DOWN);
    device_play(&table->ana, "c5");
    device_restart(&table->ana);
    table_step(table);
    assert_int_equal(session_phase(device_session(&table->ana)), PHASE_CLOSING);
    assert_true(app_has_unfinished_game(table->ana.app));
    table_start_server(table);
    settle_at(table, "e6f4e3f6g5d6e7f5c5");
    assert_int_equal(session_phase(device_session(&table->ana)), PHASE_OVER);
}

static void a_seat_is_found_again_by_its_link_or_its_save(void **state) {
    Table *table = *state;
    const LiveLink link = table_begin(table, make_timed_game());
    const GameChoice choice = game_choice_default();
    app_start_choice(table->ana.app, &choice, device_now_ms(&table->ana));
    app_start_choice(table->ben.app, &choice, device_now_ms(&table->ben));
    table_step(table);
    table_join(table, &table->ben, &link);
    assert_true(game_is_you(device_game(&table->ben), SIDE_WHITE));

    SavedGame saved;
    Error error;
    assert_true(
        save_file_read(app_save_path(table->ana.app, "Unfinished, Ana against Ben; 100%s").chars, &saved, &error));
    app_load_game(table->ana.app, &saved, ORIGIN_LASTING, device_now_ms(&table->ana));
    table_play(table, "f5 d6");

    /* A save that was passed on gives no seat. */
    app_load_game(table->cy.app, &saved, ORIGIN_LASTING, device_now_ms(&table->cy));
    live_set_at_board(app_live(table->cy.app), true);
    table_step(table);
    assert_string_equal(device_status(&table->cy)->trouble, "This device has no seat in that live game.");
}

static void a_key_goes_nowhere_but_to_its_own_server(void **state) {
    Table *table = *state;
    LiveLink link = table_begin(table, make_timed_game());
    table_play(table, "f5");
    const Ticket ticket = device_status(&table->ben)->ticket;
    const SavedGame saved = app_snapshot(table->ben.app);
    Buffer shared = {0};
    Error error;
    save_file_format(&saved, &shared);
    assert_true(link_write(&saved, "", &shared, &error));
    LongText backup;
    assert_true(backup_write(&table->ben.folders, &backup, &error));
    assert_true(files_read(backup.chars, BACKUP_MAX_BYTES, &shared, &error));
    assert_null(strstr(shared.bytes, ticket.key.chars));
    assert_null(strstr(shared.bytes, ticket.link.room.chars));
    buffer_release(&shared);

    /* By another name it is another server, as far as anyone can tell; and it seats only a key that it knows. */
    assert_true(live_address_parse(text_format("localhost:%d", link.server.port).chars, &link.server, &error));
    table_join(table, &table->ben, &link);
    assert_false(device_status(&table->ben)->room.is_seated);
}

static void a_room_that_is_gone_is_not_made_again(void **state) {
    Table *table = *state;
    table_begin(table, make_timed_game());
    table_play(table, "f5");
    table_stop_server(table);
    fixture_remove_folders(&table->folders);
    table->folders = fixture_create_folders();
    table_start_server(table);
    AWAIT(table, device_status(&table->ana)->line == LINE_ENDED);
    assert_string_equal(device_status(&table->ana)->trouble, "This game is no longer on the server.");
    assert_string_equal(list_moves(&table->ana).chars, "f5");
    assert_int_equal(app_wake_ms(table->ana.app), NEVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(two_friends_play_before_a_spectator_and_then_swap_colours),
        TABLE_TEST(any_variant_can_be_played),
        TABLE_TEST(a_move_can_be_taken_back_until_its_answer_reaches_the_server),
        TABLE_TEST(a_move_survives_a_dead_line_whether_or_not_it_got_through),
        TABLE_TEST(the_last_move_survives_a_restart_of_both_the_server_and_the_game),
        TABLE_TEST(a_seat_is_found_again_by_its_link_or_its_save),
        TABLE_TEST(a_key_goes_nowhere_but_to_its_own_server),
        TABLE_TEST(a_room_that_is_gone_is_not_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
