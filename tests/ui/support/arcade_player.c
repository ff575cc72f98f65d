#include "ui/support/arcade_player.h"

#include "base/files.h"
#include "base/path.h"

void arcade_player_stand_at(Driver *driver, int stage, const char *state, int continues) {
    static const char *const STARS[] = {"***", "*-*", "**-", "*--"};
    static const char *const NAMES[] = {"WWW", "KOA", "ACE", "Z", "OXO"};
    Buffer text = {0};
    buffer_print(&text, "[outflank]\nformat = arcade\nversion = 1\n[run]\nstate = %s\nstage = %d\nscore = %d\n", state,
                 stage, (stage - 1) * stage * 1230);
    buffer_print(&text, "continues = %d\n[stars]\n", continues);
    for (int i = 1; i < stage; i++) {
        buffer_print(&text, "stage%d = %s\n", i, STARS[(size_t)(i - 1) % COUNT_OF(STARS)]);
    }
    for (int i = 0; i < HIGH_SCORE_COUNT; i++) {
        buffer_print(&text, "[high score %d]\ninitials = %s\nscore = %d\nstage = %d\nchampion = %s\n", i + 1,
                     NAMES[(size_t)i % COUNT_OF(NAMES)], 196200 / (i * i + 1), LEVEL_COUNT - i, i == 0 ? "yes" : "no");
    }
    Error error;
    assert_true(files_make_folder(driver->folders.data.chars, &error));
    assert_true(
        files_write(path_join(driver->folders.data.chars, "arcade.ini").chars, text.bytes, text.length, &error));
    buffer_release(&text);
    driver_restart(driver);
}

void arcade_player_enter(Driver *driver) {
    driver_click(driver, "Arcade");
    driver_click(driver, "Challenge");
}

void arcade_player_begin_second_run(Driver *driver) {
    arcade_player_stand_at(driver, 10, "over", 0);
    arcade_player_enter(driver);
    driver_click(driver, "Enter initials");
    driver_type(driver, "al");
    driver_click(driver, "Done");
    driver_click(driver, "Done");
}

/* Without its own copy, the arcade takes the game on trust. */
static void replace_stage_game(Driver *driver, const Game *game) {
    Error error;
    assert_true(files_remove(path_join(driver->folders.data.chars, "arcade-stage.ini").chars, &error));
    app_start_game(driver->app, game, driver->now_ms);
    driver_resize(driver, driver->viewport.width_px, driver->viewport.height_px);
}

void arcade_player_wipe_out(Driver *driver) {
    arcade_player_stand_at(driver, 3, "climbing", 2);
    arcade_player_enter(driver);
    Game game = fixture_game(UNDO_BEFORE_REPLY, "e6 f4 e3 f6 g5 d6 e7 f5");
    game.terms = driver_game(driver)->terms;
    game.id = driver_game(driver)->id;
    replace_stage_game(driver, &game);
    driver_wait(driver, 6000);
    driver_play(driver, "c5");
    driver_wait(driver, 600);
}

void arcade_player_win(Driver *driver) {
    session_set_paused(app_session(driver->app), true, driver->now_ms);
    app_update(driver->app, driver->now_ms);
    Game game = *driver_game(driver);
    Random random = {3};
    const Record record = record_play_randomly(&game.record, squares_count(game.record.variant.squares) - 12, &random);
    for (int i = game.played; i < record.count; i++) {
        assert_int_equal(game_play(&game, record.moves[i]), MOVE_LEGAL);
    }
    game_resign(&game, side_other(game_viewpoint(&game)));
    replace_stage_game(driver, &game);
    driver_wait(driver, 4000);
}

void arcade_player_resign(Driver *driver) {
    driver_click(driver, "Menu");
    driver_click(driver, "Resign");
    driver_click(driver, "Resign");
    driver_wait(driver, 4000);
}
