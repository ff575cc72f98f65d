/* A result counts exactly once, whatever happens around it. */
#include "app/launch.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/scratch.h"

#include <stdlib.h>

typedef struct Rig {
    Folders folders;
    App *app;
    int64_t now_ms;
} Rig;

static void start_app(Rig *rig) {
    rig->app = app_create(&rig->folders, 1, (Waker){0});
    app_fix_seed(rig->app, 1);
}

static void restart(Rig *rig) {
    app_destroy(rig->app);
    start_app(rig);
}

static int set_up(void **state) {
    Rig *rig = *state = memory_allocate(1, sizeof *rig);
    rig->folders = fixture_create_folders();
    start_app(rig);
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    app_destroy(rig->app);
    fixture_remove_folders(&rig->folders);
    free(rig);
    return 0;
}

static const Game *game_of(const Rig *rig) {
    return session_game(app_session(rig->app));
}

static Run run_of(const Rig *rig) {
    return arcade_ladder(app_arcade(rig->app))->run;
}

static int count_recorded(const Rig *rig) {
    arcade_refresh(app_arcade(rig->app));
    const ResultCounts counts = statistics_sum(arcade_statistics(app_arcade(rig->app)), STATISTICS_ALL, STATISTICS_ALL);
    return counts.of[RESULT_WIN] + counts.of[RESULT_DRAW] + counts.of[RESULT_LOSS];
}

static bool is_in_stage_game(const Rig *rig) {
    return arcade_stage_game(app_arcade(rig->app))->stage > 0;
}

/* Plays until that many moves stand or the board is finished, and leaves any last window for an undo open. */
static void play_until(Rig *rig, int played) {
    Session *session = app_session(rig->app);
    const Game *game = game_of(rig);
    session_set_paused(session, false, rig->now_ms);
    while (game->played < played && !game_is_over(game)) {
        if (session_phase(session) == PHASE_PERSON) {
            session_play(session, squares_nth(position_find_moves(&game->position, &game->record.variant), 0),
                         rig->now_ms);
        } else {
            session_await_computer(session);
            rig->now_ms += 10000;
        }
        app_update(rig->app, rig->now_ms);
    }
}

static void resign(Rig *rig) {
    session_resign(app_session(rig->app), rig->now_ms);
    app_update(rig->app, rig->now_ms);
}

static void enter(Rig *rig) {
    assert_true(app_start_stage(rig->app, run_of(rig).stage, rig->now_ms));
    assert_true(is_in_stage_game(rig));
}

static void start_plain_game(Rig *rig, UndoPolicy undo) {
    GameChoice choice = game_choice_default();
    choice.undo = (int)undo;
    app_start_choice(rig->app, &choice, rig->now_ms);
}

static void a_stage_that_was_left_is_waiting_as_it_stood(void **state) {
    Rig *rig = *state;
    enter(rig);
    play_until(rig, 6);
    const Position left = game_of(rig)->position;
    start_plain_game(rig, UNDO_OFF);
    restart(rig);
    enter(rig);
    assert_true(position_equals(&game_of(rig)->position, &left));
    restart(rig);
    assert_true(is_in_stage_game(rig));
    assert_int_equal(run_of(rig).continues, RUN_CONTINUES);
    assert_int_equal(count_recorded(rig), 0);
}

static void without_a_home_folder_a_stage_still_waits(void **state) {
    Rig *rig = *state;
    Rig homeless = {.folders = {.shipped = rig->folders.shipped}};
    start_app(&homeless);
    enter(&homeless);
    play_until(&homeless, 4);
    start_plain_game(&homeless, UNDO_OFF);
    enter(&homeless);
    assert_int_equal(game_of(&homeless)->played, 4);
    app_destroy(homeless.app);
}

static void a_loss_costs_one_continue_however_often_it_is_seen(void **state) {
    Rig *rig = *state;
    enter(rig);
    resign(rig);
    const SavedGame lost = app_snapshot(rig->app);
    restart(rig);
    enter(rig);
    app_load_game(rig->app, &lost, ORIGIN_LASTING, rig->now_ms);
    restart(rig);
    enter(rig);
    assert_int_equal(run_of(rig).continues, RUN_CONTINUES - 1);
    assert_int_equal(run_of(rig).state, RUN_CLIMBING);
    assert_int_equal(count_recorded(rig), 1);
}

static void an_earlier_save_of_a_stage_is_only_practice(void **state) {
    Rig *rig = *state;
    enter(rig);
    play_until(rig, 2);
    const SavedGame early = app_snapshot(rig->app);
    app_load_game(rig->app, &early, ORIGIN_LASTING, rig->now_ms);
    assert_true(is_in_stage_game(rig));
    play_until(rig, 6);
    app_load_game(rig->app, &early, ORIGIN_LASTING, rig->now_ms);
    assert_false(is_in_stage_game(rig));
    resign(rig);
    assert_int_equal(count_recorded(rig), 0);
    enter(rig);
    assert_int_equal(game_of(rig)->played, 6);
    resign(rig);
    assert_int_equal(count_recorded(rig), 1);
}

static void flags_cannot_ease_a_stage(void **state) {
    Rig *rig = *state;
    enter(rig);
    Launch launch = launch_default();
    launch.should_continue = true;
    Error error;
    assert_true(launch_start(rig->app, &launch, 0, &error));
    assert_true(is_in_stage_game(rig));
    launch.undo = UNDO_FREE;
    assert_true(launch_start(rig->app, &launch, 0, &error));
    assert_false(is_in_stage_game(rig));
}

/* Nothing is written as an app is destroyed unless the game has changed, so that is as good as a kill. */
static void a_kill_during_the_last_undo_window_counts_the_result_once(void **state) {
    Rig *rig = *state;
    int finished = 0;
    for (enter(rig), play_until(rig, RECORD_MAX_MOVES); session_phase(app_session(rig->app)) != PHASE_CLOSING;
         finished++) {
        enter(rig);
        play_until(rig, RECORD_MAX_MOVES);
    }
    const Run before = run_of(rig);
    assert_int_equal(count_recorded(rig), finished);
    restart(rig);
    assert_true(arcade_stage_game(app_arcade(rig->app))->is_settled);
    const Run after = run_of(rig);
    assert_memory_not_equal(&after, &before, sizeof before);
    restart(rig);
    assert_int_equal(run_of(rig).score, after.score);
    assert_int_equal(count_recorded(rig), finished + 1);
}

static void two_copies_settle_a_stage_once_between_them(void **state) {
    Rig *rig = *state;
    Rig other = {.folders = rig->folders};
    start_app(&other);
    enter(rig);
    play_until(rig, 4);
    enter(&other);
    assert_int_equal(game_of(&other)->played, 4);
    resign(&other);
    enter(&other);
    resign(rig);
    assert_false(is_in_stage_game(rig));
    assert_int_equal(count_recorded(rig), 1);
    assert_int_equal(run_of(rig).state, RUN_CLIMBING);
    assert_int_equal(run_of(rig).continues, RUN_CONTINUES - 1);
    app_destroy(other.app);
}

static void undo_after_the_end_does_not_count_a_game_again(void **state) {
    Rig *rig = *state;
    start_plain_game(rig, UNDO_FREE);
    resign(rig);
    assert_int_equal(session_undo(app_session(rig->app), rig->now_ms), UNDO_ALLOWED);
    play_until(rig, 2);
    restart(rig);
    resign(rig);
    assert_int_equal(count_recorded(rig), 1);
}

static void games_with_the_same_seed_each_count_once(void **state) {
    Rig *rig = *state;
    Launch launch = launch_default();
    launch.seed = 7;
    Error error;
    for (int run = 0; run < 2; run++) {
        restart(rig);
        assert_true(launch_start(rig->app, &launch, 0, &error));
        play_until(rig, 2);
        const SavedGame early = app_snapshot(rig->app);
        resign(rig);
        app_load_game(rig->app, &early, ORIGIN_LASTING, rig->now_ms);
        restart(rig);
        resign(rig);
        start_plain_game(rig, UNDO_OFF);
        resign(rig);
        assert_int_equal(count_recorded(rig), 2 * (run + 1));
    }
}

static void a_game_that_was_over_when_it_was_loaded_never_counts(void **state) {
    Rig *rig = *state;
    SavedGame saved = {.game = fixture_game(UNDO_FREE, LINE_TO_A_WIPE_OUT)};
    saved.game.terms.players[SIDE_WHITE].level = LEVEL_COUNT;
    app_load_game(rig->app, &saved, ORIGIN_LASTING, 0);
    restart(rig);
    assert_int_equal(count_recorded(rig), 0);
}

static void a_damaged_file_is_set_aside_and_the_arcade_still_plays(void **state) {
    Rig *rig = *state;
    static const char TEXT[] = "[outflank]\nformat = arcade\nversion = 1\n[run]\nstage = 13\n";
    Error error;
    assert_true(files_write(path_join(rig->folders.data.chars, "arcade.ini").chars, TEXT, strlen(TEXT), &error));
    restart(rig);
    Notice notice;
    assert_true(notices_take(app_notices(rig->app), &notice));
    assert_contains(notice.text.chars, "arcade.ini:5");
    assert_false(app_start_stage(rig->app, 2, 0));
    enter(rig);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void a_save_from_before_an_undo_cannot_hide_it(void **state) {
    Rig *rig = *state;
    enter(rig);
    play_until(rig, 1);
    const SavedGame unaided = app_snapshot(rig->app);
    play_until(rig, 2);
    assert_int_equal(session_undo(app_session(rig->app), rig->now_ms), UNDO_ALLOWED);
    app_load_game(rig->app, &unaided, ORIGIN_LASTING, rig->now_ms);
    assert_false(is_in_stage_game(rig));
}

static LongText path_of(const Rig *rig, const char *name) {
    return path_join(rig->folders.data.chars, name);
}

static void write_text(const Rig *rig, const char *name, const char *text) {
    Error error;
    assert_true(files_write(path_of(rig, name).chars, text, strlen(text), &error));
}

/* The only notice that is waiting, or with "" none. */
static void assert_told(const Rig *rig, const char *part) {
    Notices *notices = app_notices(rig->app);
    assert_int_equal(notices->count, part[0] != '\0');
    assert_contains(notices->waiting[0].text.chars, part);
    *notices = (Notices){0};
}

static int count_saved_moves(const Rig *rig, const char *title) {
    SavedGame saved;
    Error error;
    return save_file_read(app_save_path(rig->app, title).chars, &saved, &error) ? saved.game.played : -1;
}

static void leave_a_stage(Rig *rig, int stage) {
    assert_true(app_start_stage(rig->app, stage, rig->now_ms));
    play_until(rig, 6);
    start_plain_game(rig, UNDO_OFF);
    assert_told(rig, "Your stage will wait");
}

static void while_the_ladder_is_unreadable_the_waiting_stage_is_left_alone(void **state) {
    Rig *rig = *state;
    leave_a_stage(rig, 1);
    const LongText ladder = scratch_read(path_of(rig, "arcade.ini").chars);
    write_text(rig, "arcade.ini", "[outflank]\nname = \x8Aime\n");
    restart(rig);
    assert_told(rig, "Changes to arcade.ini will not be kept");
    enter(rig);
    play_until(rig, 2);
    start_plain_game(rig, UNDO_OFF);
    assert_told(rig, "kept in Saved games");
    write_text(rig, "arcade.ini", ladder.chars);
    restart(rig);
    enter(rig);
    assert_int_equal(game_of(rig)->played, 6);
}

static void a_stage_that_cannot_be_read_is_not_replaced_and_a_damaged_one_is_set_aside(void **state) {
    static const char *const UNREADABLE[] = {"[outflank]\nname = \x8Aime\n",
                                             "[outflank]\nformat = save\nversion = 99\n"};
    Rig *rig = *state;
    leave_a_stage(rig, 1);
    for (size_t i = 0; i < COUNT_OF(UNREADABLE); i++) {
        write_text(rig, "arcade-stage.ini", UNREADABLE[i]);
        assert_false(app_start_stage(rig->app, 1, 0));
        assert_told(rig, "left untouched");
        assert_string_equal(scratch_read(path_of(rig, "arcade-stage.ini").chars).chars, UNREADABLE[i]);
    }
    write_text(rig, "arcade-stage.ini", "oops");
    enter(rig);
    assert_told(rig, "set aside as arcade-stage.ini.damaged-1");
    write_text(rig, "arcade-stage.ini", UNREADABLE[0]);
    play_until(rig, 2);
    assert_string_equal(scratch_read(path_of(rig, "arcade-stage.ini").chars).chars, UNREADABLE[0]);
}

static void a_replay_that_another_displaces_goes_to_the_saved_games(void **state) {
    Rig *rig = *state;
    write_text(rig, "arcade.ini", "[outflank]\nformat = arcade\nversion = 1\n[run]\nstage = 3\nscore = 70\n");
    leave_a_stage(rig, 2);
    assert_true(app_start_stage(rig->app, 1, 0));
    assert_told(rig, "kept in Saved games");
    assert_int_equal(count_saved_moves(rig, "Unfinished, You against Dabble"), 6);
    assert_int_equal(arcade_stage_game(app_arcade(rig->app))->banked, 0);
    assert_true(app_start_stage(rig->app, 2, 0));
    assert_told(rig, "");
    play_until(rig, 2);
    assert_false(arcade_offers_rematch(app_arcade(rig->app), game_of(rig)));
    assert_true(app_start_stage(rig->app, 1, 0));
    assert_told(rig, "kept in Saved games");
    assert_int_equal(count_saved_moves(rig, "Unfinished 2, You against Dabble"), 2);
    enter(rig);
    assert_int_equal(arcade_stage_game(app_arcade(rig->app))->banked, 70);
}

static void a_win_is_settled_with_its_score_and_only_its_new_stars(void **state) {
    Rig *rig = *state;
    Arcade *arcade = app_arcade(rig->app);
    write_text(rig, "arcade.ini", "[outflank]\nformat = arcade\nversion = 1\n[stars]\nstage1 = *--\n");
    enter(rig);
    Game won = fixture_game(UNDO_BEFORE_REPLY, LINE_TO_A_WIPE_OUT);
    won.terms = game_of(rig)->terms;
    won.terms.players[SIDE_BLACK].level = LEVEL_PERSON;
    won.terms.players[SIDE_WHITE].level = 1;
    won.id = 5;
    Error error;
    assert_true(save_file_write(path_of(rig, "arcade-stage.ini").chars, &(SavedGame){.game = won}, &error));
    app_load_game(rig->app, &(SavedGame){.game = won}, ORIGIN_LASTING, 0);
    const StageGame *stage_game = arcade_stage_game(arcade);
    assert_true(stage_game->is_settled && stage_game->result == RESULT_WIN);
    assert_int_equal(stage_game->score.points[FEAT_MARGIN], 3200);
    assert_int_equal(run_of(rig).score, stage_game->score.total);
    assert_true(stars_has(stage_game->stars, 0) && !stars_has(stage_game->new_stars, 0));
    assert_int_equal(stage_game->new_stars + 1, arcade_ladder(arcade)->stars[0]);
    assert_true(arcade_offers_rematch(arcade, &won));
    restart(rig);
    assert_int_equal(run_of(rig).stage, 2);
}

static void giving_up_ends_only_a_fallen_run_and_closing_it_begins_the_next(void **state) {
    Rig *rig = *state;
    write_text(rig, "arcade.ini", "[outflank]\nformat = arcade\nversion = 1\n[run]\nstage = 2\nscore = 70\n");
    restart(rig);
    arcade_give_up(app_arcade(rig->app));
    enter(rig);
    resign(rig);
    arcade_give_up(app_arcade(rig->app));
    restart(rig);
    assert_int_equal(run_of(rig).state, RUN_OVER);
    assert_false(arcade_offers_rematch(app_arcade(rig->app), game_of(rig)));
    assert_int_equal(arcade_close_run(app_arcade(rig->app), initials_from("ZED")), 0);
    restart(rig);
    assert_int_equal(run_of(rig).stage, 1);
    assert_string_equal(arcade_ladder(app_arcade(rig->app))->last_initials.chars, "ZED");
}

static void the_player_is_told_when_a_game_will_not_count(void **state) {
    Rig *rig = *state;
    SavedGame saved = {.game = fixture_game(UNDO_FREE, "f5 d6")};
    app_load_game(rig->app, &saved, ORIGIN_LASTING, 0);
    arcade_tell_of_leaving(app_arcade(rig->app), &saved.game);
    assert_false(arcade_offers_rematch(app_arcade(rig->app), &saved.game));
    assert_told(rig, "");
    saved.game.terms.players[SIDE_WHITE].level = 1;
    app_load_game(rig->app, &saved, ORIGIN_LASTING, 0);
    assert_told(rig, "This game is practice");
    restart(rig);
    assert_told(rig, "");
    resign(rig);
    saved.game.terms.mode = (ModeTag){MODE_ARCADE, 1};
    app_load_game(rig->app, &saved, ORIGIN_LASTING, 0);
    assert_told(rig, "a copy of an arcade game");
    arcade_tell_of_leaving(app_arcade(rig->app), &saved.game);
    assert_told(rig, "outside the arcade");
    enter(rig);
    write_text(rig, "arcade.ini", "[outflank]\nformat = arcade\nversion = 1\n");
    arcade_refresh(app_arcade(rig->app));
    assert_told(rig, "The arcade has moved on");
    assert_false(is_in_stage_game(rig));
}

static void an_opponent_that_is_missing_is_reported_once_and_closes_its_stage(void **state) {
    Rig bare = {.folders = ((Rig *)*state)->folders};
    bare.folders.shipped = bare.folders.data;
    start_app(&bare);
    assert_false(app_start_stage(bare.app, 1, 0));
    assert_told(&bare, "An opponent could not be read");
    assert_null(arcade_opponent(app_arcade(bare.app), 1));
    assert_told(&bare, "");
    app_destroy(bare.app);
}

/* Release 1.0.0 wrote these files two moves into stage 11, which it played on 16x16. */
static void a_stage_under_way_on_a_former_board_is_played_out_there(void **state) {
    static const char *const NAMES[] = {"arcade.ini", "arcade-stage.ini"};
    Rig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const LongText path = path_join(OUTFLANK_SOURCE_DIR "/tests/fixtures/stage-under-way-v1", NAMES[i]);
        write_text(rig, NAMES[i], scratch_read(path.chars).chars);
    }
    restart(rig);
    Arcade *arcade = app_arcade(rig->app);
    Opponent opponent;
    assert_true(arcade_preview_stage(arcade, 11, &opponent));
    assert_string_equal(opponent.home.name.chars, "Giant 16×16");
    assert_int_equal(opponent.your_corners, 4);
    assert_int_equal(opponent.stars[1].amount, 144);
    enter(rig);
    assert_told(rig, "");
    assert_int_equal(game_of(rig)->played, 2);
    assert_int_equal(game_of(rig)->record.variant.width, 16);

    /* Forty discs would earn the second star on today's board. */
    Game won = *game_of(rig);
    while (position_count(&won.position, SIDE_BLACK) < 40) {
        game_play(&won, squares_nth(position_find_moves(&won.position, &won.record.variant), 0));
    }
    game_resign(&won, SIDE_WHITE);
    Error error;
    assert_true(files_remove(path_of(rig, "arcade-stage.ini").chars, &error));
    app_start_game(rig->app, &won, 0);
    assert_int_equal(arcade_stage_game(arcade)->stars & 3, 1);
    const Run run = {RUN_CLIMBING, 12, 98760 + arcade_stage_game(arcade)->score.total, 2, 1};
    restart(rig);
    const Ladder *ladder = arcade_ladder(app_arcade(rig->app));
    assert_memory_equal(&ladder->run, &run, sizeof run);
    assert_int_equal(ladder->stars[9], 5);
    assert_int_equal(ladder->high_scores[0].score, 24650);
    assert_true(arcade_preview_stage(app_arcade(rig->app), 11, &opponent));
    assert_string_equal(opponent.home.name.chars, "Crossroads");
}

static void a_later_start_lasts_and_is_refused_once_the_run_has_begun(void **state) {
    Rig *rig = *state;
    write_text(rig, "arcade.ini", "[outflank]\nformat = arcade\nversion = 1\n[stars]\nstage3 = *--\n");
    assert_true(arcade_start_run_at(app_arcade(rig->app), 3));
    restart(rig);
    enter(rig);
    assert_int_equal(run_of(rig).first_stage, 3);
    assert_false(arcade_start_run_at(app_arcade(rig->app), 1));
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
        TEST(while_the_ladder_is_unreadable_the_waiting_stage_is_left_alone),
        TEST(a_stage_that_cannot_be_read_is_not_replaced_and_a_damaged_one_is_set_aside),
        TEST(a_replay_that_another_displaces_goes_to_the_saved_games),
        TEST(a_win_is_settled_with_its_score_and_only_its_new_stars),
        TEST(giving_up_ends_only_a_fallen_run_and_closing_it_begins_the_next),
        TEST(the_player_is_told_when_a_game_will_not_count),
        TEST(an_opponent_that_is_missing_is_reported_once_and_closes_its_stage),
        TEST(a_stage_under_way_on_a_former_board_is_played_out_there),
        TEST(a_later_start_lasts_and_is_refused_once_the_run_has_begun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
