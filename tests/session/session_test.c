/* The running game, on a made-up clock. */
#include "session/session.h"

#include "base/clock.h"
#include "support/check.h"
#include "support/fixture.h"

enum { DELAY_MS = 1500 };

typedef struct Table {
    Folders folders;
    Notices notices;
    JobQueue *jobs;
    Session *session;
} Table;

static int set_up(void **state) {
    Table *table = test_calloc(1, sizeof *table);
    table->folders = (Folders){.shipped = text_long(OUTFLANK_SOURCE_DIR)};
    table->jobs = job_queue_create(&table->folders, 1, (Waker){0});
    table->session = session_create(table->jobs, &table->notices);
    session_set_reply_delay(table->session, DELAY_MS);
    *state = table;
    return 0;
}

static int tear_down(void **state) {
    Table *table = *state;
    session_destroy(table->session);
    job_queue_destroy(table->jobs);
    test_free(table);
    return 0;
}

#define APP_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static Session *start(void **state, Game game, int white_level, int minutes) {
    Session *session = ((Table *)*state)->session;
    game.terms.players[SIDE_WHITE].level = white_level;
    game_reset_clocks(&game, (TimeControl){.minutes = minutes});
    session_start(session, &game, 0);
    session_set_paused(session, false, 0);
    return session;
}

static void play(Session *session, const char *square, int64_t now_ms) {
    assert_int_equal(session_play(session, square_parse(square), now_ms), MOVE_LEGAL);
}

static void update_after_thinking(Session *session, int64_t now_ms) {
    session_await_computer(session);
    session_update(session, now_ms);
}

static Game giant_game(UndoPolicy policy) {
    const Variant giant = variant_standard(16, 16);
    const Record record = record_begin(&giant);
    return game_begin(&record, &(GameTerms){.undo = policy});
}

static void the_reply_waits_out_the_undo_window_with_no_clock_running(void **state) {
    Session *session = start(state, fixture_game(UNDO_BEFORE_REPLY, ""), 1, 5);
    const int64_t began_ms = clock_now_ms();
    play(session, "f5", 4000);
    update_after_thinking(session, 4010);
    assert_int_equal(session_phase(session), PHASE_WAITING);
    assert_int_equal(session_wake_ms(session), 4000 + DELAY_MS);
    assert_float_equal(session_undo_window(session, 4000 + DELAY_MS / 2), 0.5, 0.001);
    session_update(session, 4000 + DELAY_MS - 1);
    assert_int_equal(session_game(session)->played, 1);
    session_update(session, 4000 + DELAY_MS);
    assert_int_equal(session_game(session)->played, 2);
    assert_int_equal(session_clock_ms(session, SIDE_BLACK, 4000 + DELAY_MS), 296000);
    /* It pays for its thought, which took no longer than this test, and not for the made-up wait. */
    assert_in_range(session_clock_ms(session, SIDE_WHITE, 9000), 300000 - (clock_now_ms() - began_ms), 300000);
}

static void hurrying_skips_the_wait(void **state) {
    Session *session = start(state, fixture_game(UNDO_BEFORE_REPLY, ""), 1, 0);
    play(session, "f5", 0);
    session_hurry(session, 5);
    update_after_thinking(session, 5);
    assert_int_equal(session_game(session)->played, 2);
}

static void even_without_an_undo_window_the_reply_comes_at_a_readable_pace(void **state) {
    Session *session = start(state, fixture_game(UNDO_OFF, ""), 1, 0);
    play(session, "f5", 0);
    update_after_thinking(session, 500);
    assert_int_equal(session_game(session)->played, 1);
    assert_float_equal(session_undo_window(session, 500), 0, 0.001);
    session_update(session, 1000);
    assert_int_equal(session_game(session)->played, 2);
}

static void a_move_that_ends_the_game_has_the_same_window(void **state) {
    Session *session = start(state, fixture_game(UNDO_BEFORE_REPLY, "e6 f4 e3 f6 g5 d6 e7 f5"), 1, 0);
    play(session, "c5", 0);
    session_update(session, DELAY_MS - 1);
    assert_int_equal(session_phase(session), PHASE_CLOSING);
    assert_int_equal(session_undo(session, DELAY_MS - 1), UNDO_ALLOWED);
    play(session, "c5", 2000);
    session_update(session, 2000 + DELAY_MS);
    assert_int_equal(session_phase(session), PHASE_OVER);
    assert_int_equal(session_undo(session, 9000), UNDO_GAME_ENDED);
    session_allow_free_undo(session);
    assert_int_equal(session_undo(session, 9000), UNDO_ALLOWED);
    assert_int_equal(session_phase(session), PHASE_PERSON);
}

static void an_answer_for_another_board_is_dropped(void **state) {
    Session *session = start(state, giant_game(UNDO_BEFORE_REPLY), LEVEL_COUNT, 0);
    play(session, "h7", 0);
    assert_int_equal(session_undo(session, 1), UNDO_ALLOWED);
    update_after_thinking(session, 60000);
    assert_int_equal(session_game(session)->played, 0);

    play(session, "h7", 60000);
    start(state, fixture_game(UNDO_FREE, "f5 d6"), 1, 0);
    update_after_thinking(session, 120000);
    assert_int_equal(session_game(session)->played, 2);

    /* The teardown then quits while it thinks. */
    start(state, giant_game(UNDO_FREE), LEVEL_COUNT, 0);
    play(session, "h7", 0);
}

static void the_computer_does_not_move_during_a_pause(void **state) {
    Session *session = start(state, fixture_game(UNDO_BEFORE_REPLY, ""), 1, 0);
    play(session, "f5", 0);
    session_set_paused(session, true, 100);
    update_after_thinking(session, 50000);
    assert_int_equal(session_game(session)->played, 1);
    session_set_paused(session, false, 50000);
    update_after_thinking(session, 50001);
    assert_int_equal(session_check_undo(session), UNDO_ALLOWED);
    session_update(session, 50000 + DELAY_MS);
    assert_int_equal(session_game(session)->played, 2);
}

static void a_clock_does_not_depend_on_how_often_it_is_read(void **state) {
    static const int64_t STEPS_MS[] = {1, 17, 30000};
    for (size_t i = 0; i < COUNT_OF(STEPS_MS); i++) {
        Session *session = start(state, fixture_game(UNDO_FREE, ""), LEVEL_PERSON, 1);
        for (int64_t now_ms = 0; now_ms < 45000; now_ms += STEPS_MS[i]) {
            session_update(session, now_ms);
        }
        assert_int_equal(session_clock_ms(session, SIDE_BLACK, 45000), 15000);
        assert_int_equal(session_clock_ms(session, SIDE_WHITE, 45000), 60000);
        assert_int_equal(session_wake_ms(session), 60000);
        assert_int_equal(session_play(session, square_parse("f5"), 60000), MOVE_GAME_OVER);
        assert_int_equal(game_outcome(session_game(session)).ending, ENDING_TIME);
    }
}

static void the_computer_plays_on_while_a_person_must_pass(void **state) {
    Session *session = start(state, fixture_game(UNDO_BEFORE_REPLY, LINE_TO_A_PASS), 3, 0);
    assert_int_equal(session_phase(session), PHASE_THINKING);
    update_after_thinking(session, 5000);
    assert_int_equal(session_game(session)->played, 9);
}

static void a_pause_charges_the_time_up_to_it_and_none_after(void **state) {
    Session *session = start(state, fixture_game(UNDO_FREE, ""), LEVEL_PERSON, 1);
    session_set_paused(session, true, 7000);
    session_set_paused(session, false, 50000);
    assert_int_equal(session_clock_ms(session, SIDE_BLACK, 51000), 52000);
}

static void a_pause_stops_the_search(void **state) {
    Session *session = start(state, giant_game(UNDO_FREE), LEVEL_COUNT, 0);
    play(session, "h7", 0);
    session_set_paused(session, true, 0);
    session_await_computer(session);
    assert_int_equal(session_thinking_depth(session), 0);
}

static void whatever_a_person_does_first_charges_the_time_thought(void **state) {
    enum { UPDATE, PLAY, UNDO, RESIGN, PAUSE, REDO, ACTION_COUNT };
    for (int action = 0; action < ACTION_COUNT; action++) {
        Game game = fixture_game(UNDO_FREE, "f5 d6");
        game_undo(&game);
        Session *session = start(state, game, LEVEL_PERSON, 1);
        if (action == UPDATE) {
            session_update(session, 60000);
        } else if (action == PLAY) {
            session_play(session, square_parse("d6"), 60000);
        } else if (action == UNDO) {
            start(state, fixture_game(UNDO_BEFORE_REPLY, "f5"), LEVEL_PERSON, 1);
            assert_int_equal(session_undo(session, 60000), UNDO_GAME_ENDED);
        } else if (action == RESIGN) {
            session_resign(session, 60000);
        } else if (action == PAUSE) {
            session_set_paused(session, true, 60000);
        } else {
            assert_false(session_redo(session, 60000));
        }
        assert_int_equal(game_outcome(session_game(session)).ending, ENDING_TIME);
        assert_int_equal(session_last_change(session)->kind, CHANGE_FORFEIT);
        assert_int_equal(session_clock_ms(session, SIDE_WHITE, 70000), 0);
    }
}

static void assert_change(const Session *session, uint32_t serial, ChangeKind kind, int discs_before, int64_t at_ms) {
    const Change *change = session_last_change(session);
    assert_int_equal(change->serial, serial);
    assert_int_equal(change->kind, kind);
    assert_int_equal(squares_count(position_occupied(&change->before)), discs_before);
    assert_int_equal(change->at_ms, at_ms);
}

static void each_change_is_told_and_is_worth_an_autosave(void **state) {
    Session *session = ((Table *)*state)->session;
    session_set_paused(session, false, 0);
    assert_true(session_is_paused(session));
    start(state, fixture_game(UNDO_BEFORE_REPLY, ""), LEVEL_PERSON, 0);
    assert_change(session, 1, CHANGE_START, 4, 0);
    assert_true(session_wake_ms(session) == NEVER);
    assert_int_equal(session_play(session, square_parse("a1"), 5), MOVE_OUTFLANKS_NOTHING);
    play(session, "f5", 10);
    assert_change(session, 2, CHANGE_MOVE, 4, 10);
    assert_float_equal(session_undo_window(session, 11), 0, 0.001);
    session_undo(session, 20);
    assert_change(session, 3, CHANGE_UNDO, 5, 20);
    assert_true(session_redo(session, 30));
    assert_change(session, 4, CHANGE_REDO, 4, 30);
    session_count_hint(session);
    session_allow_free_undo(session);
    session_set_paused(session, true, 35);
    assert_int_equal(session_revision(session), 6);
    assert_int_equal(session_game(session)->hints_used, 1);
    session_resign(session, 40);
    session_resign(session, 50);
    assert_change(session, 5, CHANGE_FORFEIT, 5, 40);
    assert_int_equal(game_outcome(session_game(session)).winner, SIDE_BLACK);
    start(state, fixture_game(UNDO_OFF, ""), LEVEL_PERSON, 1);
    session_set_paused(session, true, 60);
    assert_int_equal(session_revision(session), 9);
    assert_true(session_wake_ms(session) == NEVER);
}

static void the_person_resigns_even_on_the_computers_turn(void **state) {
    Game game = fixture_game(UNDO_OFF, "f5");
    Session *session = start(state, game, 1, 0);
    assert_int_equal(session_play(session, square_parse("d6"), 0), MOVE_GAME_OVER);
    session_resign(session, 0);
    assert_int_equal(game_outcome(session_game(session)).winner, SIDE_WHITE);
    game.terms.players[SIDE_BLACK].level = 1;
    session_resign(start(state, game, 1, 0), 0);
    assert_false(game_is_over(session_game(session)));
}

static void a_reply_waits_longer_after_a_pass_a_pause_or_for_the_coach(void **state) {
    Session *session = start(state, fixture_game(UNDO_OFF, "d3 c3 b3 b2 f5 a3 a1"), 1, 0);
    update_after_thinking(session, 1);
    assert_int_equal(session_wake_ms(session), 700);
    session_set_paused(session, true, 100);
    session_set_paused(session, false, 5000);
    assert_int_equal(session_wake_ms(session), 5700);
    session_set_detained(session, true);
    session_update(session, 9000);
    assert_true(session_phase(session) == PHASE_WAITING && session_wake_ms(session) == NEVER);

    const Variant two_in_a_row = fixture_drawn_variant("XO.. .... .... XO..");
    const Record record = record_begin(&two_in_a_row);
    const Game game = game_begin(&record, &(GameTerms){.players[SIDE_BLACK].level = 1});
    start(state, game, 1, 0);
    update_after_thinking(session, 700);
    assert_int_equal(session_game(session)->played, 1);
    update_after_thinking(session, 701);
    assert_int_equal(session_wake_ms(session), 2300);
}

static void a_pause_closes_the_last_undo_window(void **state) {
    Session *session = start(state, fixture_game(UNDO_BEFORE_REPLY, "e6 f4 e3 f6 g5 d6 e7 f5"), 1, 0);
    play(session, "c5", 100);
    assert_int_equal(session_wake_ms(session), 1600);
    assert_float_equal(session_undo_window(session, 1225), 0.25, 0.001);
    assert_float_equal(session_undo_window(session, 1700), 0, 0.001);
    session_set_paused(session, true, 200);
    assert_int_equal(session_phase(session), PHASE_OVER);
}

static void a_timed_game_that_is_not_new_waits_for_the_go_ahead(void **state) {
    static const struct {
        const char *moves;
        int id, minutes, spent_ms, level;
        bool is_needed;
    } CASES[] = {{"", 1, 1, 0, 0, false},
                 {"", 0, 1, 0, 0, true},
                 {"", 1, 1, 1, 0, true},
                 {"f5", 1, 1, 0, 0, true},
                 {"f5", 1, 0, 0, 0, false},
                 {"f5", 1, 1, 0, 1, false},
                 {LINE_TO_A_WIPE_OUT, 1, 1, 0, 0, false}};
    Session *session = ((Table *)*state)->session;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Game game = fixture_game(UNDO_OFF, CASES[i].moves);
        game.id = CASES[i].id;
        game.terms.players[SIDE_BLACK].level = game.terms.players[SIDE_WHITE].level = CASES[i].level;
        game_reset_clocks(&game, (TimeControl){.minutes = CASES[i].minutes});
        game_spend_time(&game, CASES[i].spent_ms);
        session_start(session, &game, 0);
        assert_true(session_is_paused(session));
        assert_int_equal(session_needs_go_ahead(session), CASES[i].is_needed);
    }
}

static void nobody_moves_and_no_clock_runs_until_the_opening_is_dealt(void **state) {
    Game game = fixture_game(UNDO_FREE, "");
    game.is_deal_due = true;
    Session *session = start(state, game, LEVEL_PERSON, 1);
    assert_int_equal(session_play(session, square_parse("f5"), 500), MOVE_GAME_OVER);
    assert_int_equal(session_clock_ms(session, SIDE_BLACK, 500), 60000);
    update_after_thinking(session, 1000);
    assert_change(session, 2, CHANGE_DEAL, 4, 1000);
    assert_int_equal(session_game(session)->terms.dealt_moves, 8);
    assert_int_equal(session_phase(session), PHASE_PERSON);
    assert_int_equal(session_clock_ms(session, SIDE_BLACK, 1500), 59500);
}

static void without_its_weights_the_computer_says_so_once(void **state) {
    (void)state;
    Notices notices = {0};
    JobQueue *jobs = job_queue_create(&(Folders){0}, 1, (Waker){0});
    Table bare = {.session = session_create(jobs, &notices)};
    void *table = &bare;
    Game game = fixture_game(UNDO_FREE, "");
    game.is_deal_due = true;
    Session *session = start(&table, game, 1, 0);
    update_after_thinking(session, 0);
    play(session, "f5", 0);
    update_after_thinking(session, 0);
    assert_true(session_is_stuck(session));
    assert_contains(notices.waiting[0].text.chars, "No random opening");
    assert_contains(notices.waiting[1].text.chars, "The computer cannot play");
    notices.count = 0;
    session_update(session, 0);
    assert_int_equal(notices.count, 0);
    session_undo(session, 0);
    assert_false(session_is_stuck(session));
    session_destroy(session);
    job_queue_destroy(jobs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_reply_waits_out_the_undo_window_with_no_clock_running),
        APP_TEST(hurrying_skips_the_wait),
        APP_TEST(even_without_an_undo_window_the_reply_comes_at_a_readable_pace),
        APP_TEST(a_move_that_ends_the_game_has_the_same_window),
        APP_TEST(an_answer_for_another_board_is_dropped),
        APP_TEST(the_computer_does_not_move_during_a_pause),
        APP_TEST(a_clock_does_not_depend_on_how_often_it_is_read),
        APP_TEST(the_computer_plays_on_while_a_person_must_pass),
        APP_TEST(a_pause_charges_the_time_up_to_it_and_none_after),
        APP_TEST(a_pause_stops_the_search),
        APP_TEST(whatever_a_person_does_first_charges_the_time_thought),
        APP_TEST(each_change_is_told_and_is_worth_an_autosave),
        APP_TEST(the_person_resigns_even_on_the_computers_turn),
        APP_TEST(a_reply_waits_longer_after_a_pass_a_pause_or_for_the_coach),
        APP_TEST(a_pause_closes_the_last_undo_window),
        APP_TEST(a_timed_game_that_is_not_new_waits_for_the_go_ahead),
        APP_TEST(nobody_moves_and_no_clock_runs_until_the_opening_is_dealt),
        APP_TEST(without_its_weights_the_computer_says_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
