#include "ui/support/gauntlet_player.h"

#include "base/files.h"
#include "base/path.h"
#include "engine/level.h"

void gauntlet_player_stand_at(Driver *driver, const char *lines) {
    const LongText text =
        text_format_long("[outflank]\nformat = gauntlet\nversion = 1\n[run]\nseed = 5\nrenown = 999\n%s", lines);
    Error error;
    assert_true(files_make_folder(driver->folders.data.chars, &error));
    assert_true(files_write(path_join(driver->folders.data.chars, "gauntlet.ini").chars, text.chars, strlen(text.chars),
                            &error));
    driver_restart(driver);
}

void gauntlet_player_enter(Driver *driver) {
    driver_click(driver, "Arcade");
    driver_click(driver, "Gauntlet");
}

static void wait_for_cards(Driver *driver) {
    gauntlet_wait(app_gauntlet(driver->app));
    driver_wait(driver, 400);
}

void gauntlet_player_click(Driver *driver, const char *name) {
    wait_for_cards(driver);
    driver_click(driver, name);
}

static bool is_fighting(const Driver *driver) {
    return text_equals(driver_screen(driver), "play");
}

static void wait_for_turn(Driver *driver) {
    for (int i = 0; i < 200 && is_fighting(driver) && session_phase(app_session(driver->app)) != PHASE_PERSON; i++) {
        driver_wait(driver, 400);
    }
}

void gauntlet_player_move(Driver *driver, int level) {
    wait_for_turn(driver);
    if (!is_fighting(driver)) {
        return;
    }
    Error error;
    Engine *engine = engine_create(&driver->folders, &(EngineOptions){.threads = 1, .table_mib = 1}, &error);
    const Game *game = driver_game(driver);
    assert_non_null(engine);
    const Square move =
        level_choose_move(engine, &game->record.variant, &game->position, &(MoveRequest){.level = level}, NULL).move;
    engine_destroy(engine);
    driver_play(driver, square_name(move).chars);
    wait_for_turn(driver);
}

void gauntlet_player_resign(Driver *driver) {
    driver_click(driver, "Menu");
    driver_click(driver, "Resign");
    driver_click(driver, "Resign");
    driver_wait(driver, 3000);
}

const GauntletRun *gauntlet_player_run(const Driver *driver, RunKind kind) {
    return &gauntlet_kept(app_gauntlet(driver->app), kind)->run;
}

void gauntlet_player_step(Driver *driver, RunKind kind, int level) {
    const GauntletRun *run = gauntlet_player_run(driver, kind);
    const PerkList *perks = gauntlet_perks(app_gauntlet(driver->app));
    if (is_fighting(driver)) {
        gauntlet_player_move(driver, level);
    } else if (run->phase == GAUNTLET_CHOOSING) {
        gauntlet_player_click(driver, "First fight");
    } else if (run->phase == GAUNTLET_PLACING) {
        const SquareSet targets = perk_find_targets(gauntlet_run_find_placing(run, perks), &run->board);
        wait_for_cards(driver);
        driver_play(driver, square_name(squares_nth(targets, 0)).chars);
    } else {
        const Perk *choices[PERK_CHOICES];
        assert_int_equal(run->phase, GAUNTLET_PICKING);
        assert_int_equal(gauntlet_run_list_choices(run, perks, choices), 3);
        gauntlet_player_click(driver, choices[0]->name.chars);
        if (text_equals(driver_screen(driver), "perk swap")) {
            driver_click(driver, gauntlet_run_find_perks(run, perks).perks[0]->name.chars);
        }
    }
}
