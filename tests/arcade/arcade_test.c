/* A result counts exactly once, whatever happens around it. */
#include "app/launch.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

typedef struct Cabinet {
    Folders folders;
    App *app;
    int64_t now_ms;
} Cabinet;

static void switch_on(Cabinet *cabinet) {
    Error error;
    cabinet->app = app_create(&cabinet->folders, 1, (Waker){0}, &error);
    assert_non_null(cabinet->app);
    app_fix_seed(cabinet->app, 1);
}

static void restart(Cabinet *cabinet) {
    app_destroy(cabinet->app);
    switch_on(cabinet);
}

static int set_up(void **state) {
    Cabinet *cabinet = *state = memory_allocate(1, sizeof *cabinet);
    cabinet->folders = fixture_create_folders();
    switch_on(cabinet);
    return 0;
}

static int tear_down(void **state) {
    Cabinet *cabinet = *state;
    app_destroy(cabinet->app);
    fixture_remove_folders(&cabinet->folders);
    free(cabinet);
    return 0;
}

static const Game *game_of(const Cabinet *cabinet) {
    return session_game(app_session(cabinet->app));
}

static Run run_of(const Cabinet *cabinet) {
    return arcade_ladder(app_arcade(cabinet->app))->run;
}

static int count_recorded(const Cabinet *cabinet) {
    arcade_refresh(app_arcade(cabinet->app));
    const ResultCounts counts =
        statistics_sum(arcade_statistics(app_arcade(cabinet->app)), STATISTICS_ALL, STATISTICS_ALL);
    return counts.of[RESULT_WIN] + counts.of[RESULT_DRAW] + counts.of[RESULT_LOSS];
}

static bool is_in_stage_game(const Cabinet *cabinet) {
    return arcade_stage_game(app_arcade(cabinet->app))->stage > 0;
}

/* Plays until that many moves stand or the board is finished, and leaves any last window for an undo open. */
static void play_until(Cabinet *cabinet, int played) {
    Session *session = app_session(cabinet->app);
    const Game *game = game_of(cabinet);
    session_set_paused(session, false, cabinet->now_ms);
    while (game->played < played && !game_is_over(game)) {
        if (session_phase(session) == PHASE_PERSON) {
            session_play(session, squares_nth(position_find_moves(&game->position, &game->record.variant), 0),
                         cabinet->now_ms);
        } else {
            session_await_computer(session);
            cabinet->now_ms += 10000;
        }
        app_update(cabinet->app, cabinet->now_ms);
    }
}

static void resign(Cabinet *cabinet) {
    session_resign(app_session(cabinet->app), cabinet->now_ms);
    app_update(cabinet->app, cabinet->now_ms);
}

static void enter(Cabinet *cabinet) {
    assert_true(app_start_stage(cabinet->app, run_of(cabinet).stage, cabinet->now_ms));
    assert_true(is_in_stage_game(cabinet));
}

static void start_plain_game(Cabinet *cabinet, UndoPolicy undo) {
    GameChoice choice = game_choice_default();
    choice.undo = (int)undo;
    app_start_choice(cabinet->app, &choice, cabinet->now_ms);
}

static void a_stage_that_was_left_is_waiting_as_it_stood(void **state) {
    Cabinet *cabinet = *state;
    enter(cabinet);
    play_until(cabinet, 6);
    const Position left = game_of(cabinet)->position;
    start_plain_game(cabinet, UNDO_OFF);
    restart(cabinet);
    enter(cabinet);
    assert_true(position_equals(&game_of(cabinet)->position, &left));
    restart(cabinet);
    assert_true(is_in_stage_game(cabinet));
    assert_int_equal(run_of(cabinet).continues, RUN_CONTINUES);
    assert_int_equal(count_recorded(cabinet), 0);
}

static void without_a_home_folder_a_stage_still_waits(void **state) {
    Cabinet *cabinet = *state;
    Cabinet homeless = {.folders = {.shipped = cabinet->folders.shipped}};
    switch_on(&homeless);
    enter(&homeless);
    play_until(&homeless, 4);
    start_plain_game(&homeless, UNDO_OFF);
    enter(&homeless);
    assert_int_equal(game_of(&homeless)->played, 4);
    app_destroy(homeless.app);
}

static void a_loss_costs_one_continue_however_often_it_is_seen(void **state) {
    Cabinet *cabinet = *state;
    enter(cabinet);
    resign(cabinet);
    const SavedGame lost = app_snapshot(cabinet->app);
    restart(cabinet);
    enter(cabinet);
    app_load_game(cabinet->app, &lost, ORIGIN_LASTING, cabinet->now_ms);
    restart(cabinet);
    enter(cabinet);
    assert_int_equal(run_of(cabinet).continues, RUN_CONTINUES - 1);
    assert_int_equal(run_of(cabinet).state, RUN_CLIMBING);
    assert_int_equal(count_recorded(cabinet), 1);
}

static void an_earlier_save_of_a_stage_is_only_practice(void **state) {
    Cabinet *cabinet = *state;
    enter(cabinet);
    play_until(cabinet, 2);
    const SavedGame early = app_snapshot(cabinet->app);
    app_load_game(cabinet->app, &early, ORIGIN_LASTING, cabinet->now_ms);
    assert_true(is_in_stage_game(cabinet));
    play_until(cabinet, 6);
    app_load_game(cabinet->app, &early, ORIGIN_LASTING, cabinet->now_ms);
    assert_false(is_in_stage_game(cabinet));
    resign(cabinet);
    assert_int_equal(count_recorded(cabinet), 0);
    enter(cabinet);
    assert_int_equal(game_of(cabinet)->played, 6);
    resign(cabinet);
    assert_int_equal(count_recorded(cabinet), 1);
}

static void flags_cannot_ease_a_stage(void **state) {
    Cabinet *cabinet = *state;
    enter(cabinet);
    Launch launch = launch_default();
    launch.should_continue = true;
    Error error;
    assert_true(launch_start(cabinet->app, &launch, 0, &error));
    assert_true(is_in_stage_game(cabinet));
    launch.undo = UNDO_FREE;
    assert_true(launch_start(cabinet->app, &launch, 0, &error));
    assert_false(is_in_stage_game(cabinet));
}

/* Nothing is written as an app is destroyed unless the game has changed, so that is as good as a kill. */
static void a_kill_during_the_last_undo_window_counts_the_result_once(void **state) {
    Cabinet *cabinet = *state;
    int finished = 0;
    for (enter(cabinet), play_until(cabinet, RECORD_MAX_MOVES);
         session_phase(app_session(cabinet->app)) != PHASE_CLOSING; finished++) {
        enter(cabinet);
        play_until(cabinet, RECORD_MAX_MOVES);
    }
    const Run before = run_of(cabinet);
    assert_int_equal(count_recorded(cabinet), finished);
    restart(cabinet);
    assert_true(arcade_stage_game(app_arcade(cabinet->app))->is_settled);
    const Run after = run_of(cabinet);
    assert_memory_not_equal(&after, &before, sizeof before);
    restart(cabinet);
    assert_int_equal(run_of(cabinet).score, after.score);
    assert_int_equal(count_recorded(cabinet), finished + 1);
}

static void two_copies_settle_a_stage_once_between_them(void **state) {
    Cabinet *cabinet = *state;
    Cabinet other = {.folders = cabinet->folders};
    switch_on(&other);
    enter(cabinet);
    play_until(cabinet, 4);
    enter(&other);
    assert_int_equal(game_of(&other)->played, 4);
    resign(&other);
    enter(&other);
    resign(cabinet);
    assert_false(is_in_stage_game(cabinet));
    assert_int_equal(count_recorded(cabinet), 1);
    assert_int_equal(run_of(cabinet).state, RUN_CLIMBING);
    assert_int_equal(run_of(cabinet).continues, RUN_CONTINUES - 1);
    app_destroy(other.app);
}

static void undo_after_the_end_does_not_count_a_game_again(void **state) {
    Cabinet *cabinet = *state;
    start_plain_game(cabinet, UNDO_FREE);
    resign(cabinet);
    assert_int_equal(session_undo(app_session(cabinet->app), cabinet->now_ms), UNDO_ALLOWED);
    play_until(cabinet, 2);
    restart(cabinet);
    resign(cabinet);
    assert_int_equal(count_recorded(cabinet), 1);
}

static void games_with_the_same_seed_each_count_once(void **state) {
    Cabinet *cabinet = *state;
    Launch launch = launch_default();
    launch.seed = 7;
    Error error;
    for (int run = 0; run < 2; run++) {
        restart(cabinet);
        assert_true(launch_start(cabinet->app, &launch, 0, &error));
        play_until(cabinet, 2);
        const SavedGame early = app_snapshot(cabinet->app);
        resign(cabinet);
        app_load_game(cabinet->app, &early, ORIGIN_LASTING, cabinet->now_ms);
        restart(cabinet);
        resign(cabinet);
        start_plain_game(cabinet, UNDO_OFF);
        resign(cabinet);
        assert_int_equal(count_recorded(cabinet), 2 * (run + 1));
    }
}

static void a_game_that_was_over_when_it_was_loaded_never_counts(void **state) {
    Cabinet *cabinet = *state;
    SavedGame saved = {.game = fixture_game(UNDO_FREE, LINE_TO_A_WIPE_OUT)};
    saved.game.terms.players[SIDE_WHITE].level = LEVEL_COUNT;
    app_load_game(cabinet->app, &saved, ORIGIN_LASTING, 0);
    restart(cabinet);
    assert_int_equal(count_recorded(cabinet), 0);
}

static void a_damaged_file_is_set_aside_and_the_arcade_still_plays(void **state) {
    Cabinet *cabinet = *state;
    static const char TEXT[] = "[outflank]\nformat = arcade\nversion = 1\n[run]\nstage = 13\n";
    Error error;
    assert_true(files_write(path_join(cabinet->folders.data.chars, "arcade.ini").chars, TEXT, strlen(TEXT), &error));
    restart(cabinet);
    Notice notice;
    assert_true(notices_take(app_notices(cabinet->app), &notice));
    assert_contains(notice.text.chars, "arcade.ini:5");
    assert_false(app_start_stage(cabinet->app, 2, 0));
    enter(cabinet);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void a_save_from_before_an_undo_cannot_hide_it(void **state) {
    Cabinet *cabinet = *state;
    enter(cabinet);
    play_until(cabinet, 1);
    const SavedGame unaided = app_snapshot(cabinet->app);
    play_until(cabinet, 2);
    assert_int_equal(session_undo(app_session(cabinet->app), cabinet->now_ms), UNDO_ALLOWED);
    app_load_game(cabinet->app, &unaided, ORIGIN_LASTING, cabinet->now_ms);
    assert_false(is_in_stage_game(cabinet));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_stage_that_was_left_is_waiting_as_it_stood),
        TEST(without_a_home_folder_a_stage_still_waits),
        TEST(a_loss_costs_one_continue_however_often_it_is_seen),
        TEST(an_earlier_save_of_a_stage_is_only_practice),
        TEST(flags_cannot_ease_a_stage),
        TEST(a_kill_during_the_last_undo_window_counts_the_result_once),
        TEST(two_copies_settle_a_stage_once_between_them),
        TEST(undo_after_the_end_does_not_count_a_game_again),
        TEST(games_with_the_same_seed_each_count_once),
        TEST(a_game_that_was_over_when_it_was_loaded_never_counts),
        TEST(a_damaged_file_is_set_aside_and_the_arcade_still_plays),
        TEST(a_save_from_before_an_undo_cannot_hide_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
