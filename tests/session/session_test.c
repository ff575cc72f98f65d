/* The running game, on a made-up clock. */
#include "session/session.h"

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
    play(session, "f5", 4000);
    update_after_thinking(session, 4010);
    assert_int_equal(session_phase(session), PHASE_WAITING);
    assert_int_equal(session_wake_ms(session), 4000 + DELAY_MS);
    const int64_t computers_ms = session_clock_ms(session, SIDE_WHITE, 4010);
    assert_float_equal(session_undo_window(session, 4000 + DELAY_MS / 2), 0.5, 0.001);
    session_update(session, 4000 + DELAY_MS - 1);
    assert_int_equal(session_game(session)->played, 1);
    session_update(session, 4000 + DELAY_MS);
    assert_int_equal(session_game(session)->played, 2);
    assert_int_equal(session_clock_ms(session, SIDE_BLACK, 4000 + DELAY_MS), 296000);
    assert_int_equal(session_clock_ms(session, SIDE_WHITE, 9000), computers_ms);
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
    const int depth = session_thinking_depth(session);
    session_await_computer(session);
    assert_int_equal(session_thinking_depth(session), depth);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
