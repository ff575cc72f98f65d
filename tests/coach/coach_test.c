#include "app/app.h"
#include "base/clock.h"
#include "coach/coach.h"
#include "coach/reviewer.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

enum { MISSED_WIN_INDEX = 56, MUCH_LATER_MS = 60000 };

typedef struct Table {
    Folders folders;
    App *app;
    Session *session;
    Coach *coach;
} Table;

static int set_table(void **state) {
    Table *table = calloc(1, sizeof *table);
    assert_non_null(table);
    table->folders = fixture_create_folders();
    table->app = app_create(&table->folders, 1, (Waker){0});
    table->session = app_session(table->app);
    table->coach =
        coach_create(app_jobs(table->app), table->session, app_settings(table->app), app_notices(table->app));
    *state = table;
    return 0;
}

static int clear_table(void **state) {
    Table *table = *state;
    coach_destroy(table->coach);
    app_destroy(table->app);
    fixture_remove_folders(&table->folders);
    free(table);
    return 0;
}

/* A person has Black against level 1, after the first `count` moves of the close game. */
static Game make_game(int count, UndoPolicy policy) {
    Record record = fixture_game(policy, LINE_TO_A_CLOSE_FINISH).record;
    record.count = count;
    return game_begin(&record, &(GameTerms){.undo = policy, .players = {[SIDE_WHITE] = {.level = 1}}});
}

static void start(Table *table, UndoPolicy policy) {
    const Game game = make_game(MISSED_WIN_INDEX, policy);
    app_start_game(table->app, &game, 0);
    session_set_paused(table->session, false, 0);
}

static Advice settle(Table *table, int64_t now_ms) {
    coach_update(table->coach);
    session_await_computer(table->session);
    app_update(table->app, now_ms);
    coach_await(table->coach);
    app_update(table->app, now_ms);
    return coach_advise(table->coach);
}

static void start_with_warnings(Table *table, UndoPolicy policy, const char *move) {
    app_edit_settings(table->app)->warns_of_blunders = true;
    app_commit_settings(table->app);
    start(table, policy);
    assert_int_equal(session_play(table->session, square_parse(move), 0), MOVE_LEGAL);
}

static void run_until_stopped(const JobTools *tools, const void *question, void *answer) {
    (void)answer;
    while (*(const bool *)question && !atomic_load(tools->stop)) {
    }
}

static const JobType IDLE_JOB = {LANE_STUDY, sizeof(bool), sizeof(bool), run_until_stopped};

static Job *occupy_study_lane(Table *table) {
    return job_create(app_jobs(table->app), &IDLE_JOB, &session_game(table->session)->record.variant, &(bool){true});
}

static void wait_for_study_lane(Table *table) {
    Job *job =
        job_create(app_jobs(table->app), &IDLE_JOB, &session_game(table->session)->record.variant, &(bool){false});
    job_wait(job);
    job_destroy(job);
}

static void a_hint_comes_in_steps_and_counts_once(void **state) {
    Table *table = *state;
    start(table, UNDO_FREE);
    assert_null(settle(table, 0).hint);
    assert_int_equal(session_game(table->session)->hints_used, 0);
    for (HintStep step = 0; step < HINT_STEP_COUNT; step++) {
        coach_ask_for_hint(table->coach);
        const Advice advice = settle(table, 0);
        assert_int_equal(advice.step, step);
        assert_int_equal(advice.hint->best.move, square_parse("h5"));
    }
    coach_ask_for_hint(table->coach);
    assert_null(settle(table, 0).hint);
    assert_int_equal(session_game(table->session)->hints_used, 1);
}

static void a_hint_is_always_for_the_board_shown(void **state) {
    Table *table = *state;
    start(table, UNDO_FREE);
    coach_ask_for_hint(table->coach);
    coach_await(table->coach);
    assert_int_equal(session_undo(table->session, 0), UNDO_ALLOWED);
    assert_null(coach_advise(table->coach).hint);
    coach_ask_for_hint(table->coach);
    assert_int_equal(session_undo(table->session, 0), UNDO_ALLOWED);
    assert_false(settle(table, 0).wants_hint);
    coach_ask_for_hint(table->coach);
    assert_true(position_equals(&settle(table, 0).hint->position, &session_game(table->session)->position));
}

static void a_blunder_holds_the_reply_until_the_player_decides(void **state) {
    Table *table = *state;
    start_with_warnings(table, UNDO_BEFORE_REPLY, "h8");
    assert_int_equal(settle(table, MUCH_LATER_MS).blunder->best.move, square_parse("h5"));
    assert_int_equal(session_check_undo(table->session), UNDO_ALLOWED);
    assert_int_equal(session_wake_ms(table->session), NEVER);
    assert_int_equal(session_game(table->session)->hints_used, 1);
    coach_dismiss_warning(table->coach);
    assert_null(settle(table, MUCH_LATER_MS).blunder);
    assert_int_equal(session_game(table->session)->played, MISSED_WIN_INDEX + 2);
}

static void a_good_move_draws_no_warning_and_no_mark(void **state) {
    Table *table = *state;
    start_with_warnings(table, UNDO_BEFORE_REPLY, "h5");
    assert_null(settle(table, 0).blunder);
    assert_int_equal(session_game(table->session)->hints_used, 0);
}

static void a_move_that_cannot_be_taken_back_draws_no_warning(void **state) {
    Table *table = *state;
    start_with_warnings(table, UNDO_OFF, "h8");
    assert_null(settle(table, MUCH_LATER_MS).blunder);
    assert_int_equal(session_game(table->session)->played, MISSED_WIN_INDEX + 2);
}

static void overlays_follow_the_settings_and_mark_the_game(void **state) {
    Table *table = *state;
    start(table, UNDO_FREE);
    assert_true(squares_is_empty(settle(table, 0).stable));
    Settings *settings = app_edit_settings(table->app);
    settings->shows_move_values = settings->shows_stable_discs = true;
    app_commit_settings(table->app);
    const Advice advice = settle(table, 0);
    assert_true(squares_has(advice.stable, square_parse("a1")));
    assert_int_equal(advice.values->moves[0].move, square_parse("h5"));
    assert_int_equal(advice.values->moves[0].score, 6 * SCORE_PER_DISC);
    assert_int_equal(session_game(table->session)->hints_used, 1);
}

static void a_second_press_while_the_coach_thinks_does_not_skip_the_idea(void **state) {
    Table *table = *state;
    start(table, UNDO_FREE);
    Job *busy = occupy_study_lane(table);
    coach_ask_for_hint(table->coach);
    coach_ask_for_hint(table->coach);
    const Advice waiting = coach_advise(table->coach);
    job_destroy(busy);
    assert_true(waiting.wants_hint && waiting.hint == NULL);
    assert_int_equal(settle(table, 0).step, HINT_IDEA);
}

static void a_hint_goes_before_the_values(void **state) {
    Table *table = *state;
    start(table, UNDO_FREE);
    app_edit_settings(table->app)->shows_move_values = true;
    app_commit_settings(table->app);
    Job *busy = occupy_study_lane(table);
    coach_ask_for_hint(table->coach);
    job_destroy(busy);
    wait_for_study_lane(table);
    coach_update(table->coach);
    assert_non_null(coach_advise(table->coach).hint);
    assert_non_null(settle(table, 0).values);
}

static void each_overlay_marks_the_game_once_it_is_seen(void **state) {
    Table *table = *state;
    for (int overlay = 0; overlay < 3; overlay++) {
        Settings *settings = app_edit_settings(table->app);
        settings->shows_move_values = overlay == 0;
        settings->shows_stable_discs = overlay == 1;
        settings->shows_risky_squares = overlay == 2;
        app_commit_settings(table->app);
        const Game game = make_game(overlay == 2 ? 32 : MISSED_WIN_INDEX, UNDO_FREE);
        app_start_game(table->app, &game, 0);
        settle(table, 0);
        assert_int_equal(session_game(table->session)->hints_used, 0);
        session_set_paused(table->session, false, 0);
        const Advice advice = settle(table, 0);
        assert_int_equal(advice.values != NULL, overlay == 0);
        assert_int_equal(squares_is_empty(advice.stable), overlay != 1);
        assert_int_equal(squares_has(advice.risky, square_parse("b2")), overlay == 2);
        assert_int_equal(session_game(table->session)->hints_used, 1);
    }
}

static void a_coach_that_leaves_lets_the_reply_go(void **state) {
    Table *table = *state;
    start_with_warnings(table, UNDO_BEFORE_REPLY, "h8");
    assert_non_null(settle(table, MUCH_LATER_MS).blunder);
    coach_destroy(table->coach);
    table->coach = NULL;
    app_update(table->app, MUCH_LATER_MS);
    assert_int_equal(session_game(table->session)->played, MISSED_WIN_INDEX + 2);
}

static void a_blunder_draws_no_warning_unless_warnings_are_on(void **state) {
    Table *table = *state;
    start(table, UNDO_FREE);
    assert_int_equal(session_play(table->session, square_parse("h8"), 0), MOVE_LEGAL);
    assert_false(coach_can_hint(table->coach));
    assert_null(settle(table, 0).blunder);
}

static Reviewer *open_review(Table *table, const Game *game) {
    return reviewer_create(app_jobs(table->app), game);
}

/* The last four moves of the close game, on their own. */
static Game make_ending(void) {
    Game game = make_game(60, UNDO_FREE);
    game.record.start = record_position(&game.record, MISSED_WIN_INDEX);
    memmove(game.record.moves, game.record.moves + MISSED_WIN_INDEX, 4 * sizeof game.record.moves[0]);
    game.record.count = game.played = 4;
    return game;
}

static void a_side_line_is_analysed_and_leaves_the_record_alone(void **state) {
    const Game game = make_ending();
    Reviewer *reviewer = open_review(*state, &game);
    reviewer_go_to(reviewer, 0);
    assert_int_equal(reviewer_play(reviewer, square_parse("a1")), MOVE_OCCUPIED);
    assert_int_equal(reviewer_play(reviewer, square_parse("h5")), MOVE_LEGAL);
    assert_true(reviewer_is_on_side_line(reviewer));
    reviewer_await(reviewer);
    assert_int_equal(abs(reviewer_side_line_analysis(reviewer)->score), 6 * SCORE_PER_DISC);
    assert_true(review_is_complete(reviewer_review(reviewer)));
    assert_int_equal(reviewer_review(reviewer)->record.moves[0], square_parse("h8"));
    reviewer_step_back(reviewer);
    assert_int_equal(reviewer_play(reviewer, square_parse("h8")), MOVE_LEGAL);
    assert_false(reviewer_is_on_side_line(reviewer));
    assert_null(reviewer_side_line_analysis(reviewer));
    reviewer_destroy(reviewer);
}

static void a_side_line_can_be_left_again_and_again_while_it_is_analysed(void **state) {
    const Game game = make_ending();
    Reviewer *reviewer = open_review(*state, &game);
    for (int round = 0; round < 3; round++) {
        reviewer_go_to(reviewer, 0);
        assert_int_equal(reviewer_play(reviewer, square_parse("h5")), MOVE_LEGAL);
        reviewer_step_back(reviewer);
        reviewer_await(reviewer);
        assert_null(reviewer_side_line_analysis(reviewer));
    }
    assert_null(reviewer_problem(reviewer));
    reviewer_destroy(reviewer);
}

static void a_friend_at_another_device_gives_way_to_the_computer_in_a_retry(void **state) {
    Game game = make_ending();
    game.terms.players[SIDE_WHITE] = (Player){.level = LEVEL_PERSON, .is_remote = true};
    Reviewer *reviewer = open_review(*state, &game);
    reviewer_go_to(reviewer, 0);
    const Game retry = reviewer_make_retry(reviewer, 4, 1);
    reviewer_destroy(reviewer);
    assert_false(game_is_remote(&retry));
    assert_int_equal(retry.terms.players[SIDE_WHITE].level, 4);
}

static void a_game_gets_the_review_of_a_new_engine_every_time(void **state) {
    Table *table = *state;
    const Game game = make_game(3, UNDO_FREE);
    Error error;
    Engine *engine = judgement_create_engine(&table->folders, 1, &error);
    Review *expected = review_create(&game.record, 8);
    while (review_advance(expected, engine, NULL)) {
    }
    for (int round = 0; round < 2; round++) {
        Reviewer *reviewer = open_review(table, &game);
        reviewer_await(reviewer);
        for (int i = 0; i < 3; i++) {
            const Judgement *judgement = &reviewer_review(reviewer)->judgements[i];
            assert_int_equal(judgement->played.score, expected->judgements[i].played.score);
            assert_int_equal(judgement->best.nodes, expected->judgements[i].best.nodes);
        }
        assert_null(reviewer_problem(reviewer));
        reviewer_destroy(reviewer);
    }
    review_destroy(expected);
    engine_destroy(engine);
}

static void the_viewpoint_stays_within_the_game(void **state) {
    const Game game = make_ending();
    Reviewer *reviewer = open_review(*state, &game);
    const Viewpoint *viewpoint = reviewer_viewpoint(reviewer);
    assert_int_equal(reviewer_game(reviewer)->played, 4);
    assert_int_equal(viewpoint->shared_count, 4);
    reviewer_go_to(reviewer, 5);
    assert_int_equal(viewpoint->line.count, 4);
    reviewer_step_back(reviewer);
    assert_int_equal(viewpoint->shared_count, 3);
    reviewer_go_to(reviewer, -1);
    assert_int_equal(viewpoint->line.count, 0);
    reviewer_step_back(reviewer);
    assert_int_equal(viewpoint->line.count, 0);
    assert_true(position_equals(&viewpoint->position, &game.record.start));
    reviewer_destroy(reviewer);
}

static void a_retry_between_friends_keeps_their_names_and_leaves_the_series(void **state) {
    Game game = make_game(4, UNDO_FREE);
    game.terms.players[SIDE_WHITE] = (Player){.name = {"Bo"}};
    game.terms.dealt_moves = 3;
    memset(&game.terms.series, 1, sizeof game.terms.series);
    Reviewer *reviewer = open_review(*state, &game);
    reviewer_go_to(reviewer, 1);
    const Game again = reviewer_make_retry(reviewer, LEVEL_PERSON, 77);
    const Game alone = reviewer_make_retry(reviewer, 4, 77);
    reviewer_destroy(reviewer);
    assert_string_equal(again.terms.players[SIDE_WHITE].name.chars, "Bo");
    assert_string_equal(alone.terms.players[SIDE_WHITE].name.chars, "");
    assert_int_equal(again.terms.seed, 77);
    assert_int_equal(again.terms.dealt_moves, 1);
    assert_memory_equal(&again.terms.series, &(Series){0}, sizeof(Series));
}

static void a_retry_keeps_the_opponent_or_takes_the_chosen_one(void **state) {
    Game game = make_game(60, UNDO_BEFORE_REPLY);
    game.terms.mode = (ModeTag){MODE_ARCADE, 1};
    Reviewer *reviewer = open_review(*state, &game);
    reviewer_go_to(reviewer, 32);
    Game retry = reviewer_make_retry(reviewer, 9, 1);
    reviewer_destroy(reviewer);
    assert_int_equal(retry.played, 32);
    assert_int_equal(retry.terms.players[SIDE_WHITE].level, 1);
    assert_int_equal(retry.terms.mode.kind, MODE_FREE_PLAY);
    assert_true(retry.is_practice);

    game.terms.players[SIDE_WHITE].level = LEVEL_PERSON;
    reviewer = open_review(*state, &game);
    reviewer_go_to(reviewer, 33);
    retry = reviewer_make_retry(reviewer, 9, 1);
    reviewer_destroy(reviewer);
    assert_true(game_is_played_here(&retry, SIDE_WHITE));
    assert_int_equal(retry.terms.players[SIDE_BLACK].level, 9);
}

static void the_analysis_of_a_side_line_is_never_of_a_position_that_was_left(void **state) {
    const Game game = make_ending();
    Reviewer *reviewer = open_review(*state, &game);
    const Position *position = &reviewer_viewpoint(reviewer)->position;
    reviewer_go_to(reviewer, 0);
    reviewer_play(reviewer, square_parse("h5"));
    while (!position_is_over(position, &game.record.variant)) {
        reviewer_play(reviewer, squares_nth(position_find_moves(position, &game.record.variant), 0));
    }
    reviewer_await(reviewer);
    const Square move = reviewer_side_line_analysis(reviewer)->move;
    reviewer_destroy(reviewer);
    assert_int_equal(move, SQUARE_NONE);
}

static void without_its_weights_the_coach_says_so(void **state) {
    Table *table = *state;
    Folders bare = table->folders;
    bare.shipped = bare.data;
    coach_destroy(table->coach);
    app_destroy(table->app);
    table->app = app_create(&bare, 1, (Waker){0});
    table->session = app_session(table->app);
    table->coach =
        coach_create(app_jobs(table->app), table->session, app_settings(table->app), app_notices(table->app));
    start(table, UNDO_FREE);
    *app_notices(table->app) = (Notices){0};
    coach_ask_for_hint(table->coach);
    assert_false(settle(table, 0).wants_hint);
    Notice notice;
    assert_true(notices_take(app_notices(table->app), &notice));
    assert_contains(notice.text.chars, "The coach cannot think.");
    assert_contains(notice.text.chars, "standard.net");
    settle(table, 0);
    assert_false(notices_take(app_notices(table->app), &notice));
    coach_ask_for_hint(table->coach);
    settle(table, 0);
    assert_true(notices_take(app_notices(table->app), &notice));

    Reviewer *reviewer = open_review(table, session_game(table->session));
    reviewer_play(reviewer, square_parse("h5"));
    reviewer_await(reviewer);
    assert_contains(reviewer_problem(reviewer), "standard.net");
    assert_null(reviewer_side_line_analysis(reviewer));
    reviewer_destroy(reviewer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_hint_comes_in_steps_and_counts_once, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_hint_is_always_for_the_board_shown, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_blunder_holds_the_reply_until_the_player_decides, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_good_move_draws_no_warning_and_no_mark, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_move_that_cannot_be_taken_back_draws_no_warning, set_table, clear_table),
        cmocka_unit_test_setup_teardown(overlays_follow_the_settings_and_mark_the_game, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_second_press_while_the_coach_thinks_does_not_skip_the_idea, set_table,
                                        clear_table),
        cmocka_unit_test_setup_teardown(a_hint_goes_before_the_values, set_table, clear_table),
        cmocka_unit_test_setup_teardown(each_overlay_marks_the_game_once_it_is_seen, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_coach_that_leaves_lets_the_reply_go, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_blunder_draws_no_warning_unless_warnings_are_on, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_side_line_is_analysed_and_leaves_the_record_alone, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_friend_at_another_device_gives_way_to_the_computer_in_a_retry, set_table,
                                        clear_table),
        cmocka_unit_test_setup_teardown(a_side_line_can_be_left_again_and_again_while_it_is_analysed, set_table,
                                        clear_table),
        cmocka_unit_test_setup_teardown(a_game_gets_the_review_of_a_new_engine_every_time, set_table, clear_table),
        cmocka_unit_test_setup_teardown(the_viewpoint_stays_within_the_game, set_table, clear_table),
        cmocka_unit_test_setup_teardown(a_retry_between_friends_keeps_their_names_and_leaves_the_series, set_table,
                                        clear_table),
        cmocka_unit_test_setup_teardown(a_retry_keeps_the_opponent_or_takes_the_chosen_one, set_table, clear_table),
        cmocka_unit_test_setup_teardown(the_analysis_of_a_side_line_is_never_of_a_position_that_was_left, set_table,
                                        clear_table),
        cmocka_unit_test_setup_teardown(without_its_weights_the_coach_says_so, set_table, clear_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
