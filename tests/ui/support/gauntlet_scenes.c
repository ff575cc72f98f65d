#include "ui/support/gauntlet_player.h"
#include "ui/support/scenes.h"

#define HALFWAY "score = 12480\npurse = 7480\nmargin1 = 12\nmargin2 = -3\nmargin3 = 0\n"
#define SCORING_PERKS "perk1 = stranglehold\nperk2 = bishop\nperk3 = rook\nperk4 = underdog\n"

static void continue_at(Driver *driver, const char *lines) {
    gauntlet_player_stand_at(driver, lines);
    gauntlet_player_enter(driver);
    driver_click(driver, "Continue");
    gauntlet_wait(app_gauntlet(driver->app));
}

static void leave_run(Driver *driver) {
    continue_at(driver, "rank = 2\nfight = 3\n");
    driver_click(driver, "Back");
}

static void browse_perks(Driver *driver) {
    gauntlet_player_enter(driver);
    driver_click(driver, "Perks");
}

static void begin_run(Driver *driver) {
    gauntlet_player_enter(driver);
    driver_click(driver, "New run");
    gauntlet_wait(app_gauntlet(driver->app));
}

static void meet_first_fight(Driver *driver) {
    continue_at(driver, "perk1 = bishop\n");
}

static void meet_two_twists(Driver *driver) {
    continue_at(driver, HALFWAY "fight = 5\nrank = 2\nhearts = 5\nperk1 = gilding\nperk2 = vault\n");
}

static void meet_last_boss(Driver *driver) {
    continue_at(driver, HALFWAY "fight = 7\n" SCORING_PERKS);
}

static void read_of_bosses(Driver *driver) {
    begin_run(driver);
    driver_click(driver, "The bosses");
}

static void place_piece(Driver *driver) {
    continue_at(driver, "perk1 = vault\n");
    gauntlet_player_click(driver, "First fight");
}

static void fight(Driver *driver) {
    continue_at(driver, HALFWAY "fight = 3\nhearts = 5\n" SCORING_PERKS);
    gauntlet_player_click(driver, "Second fight");
    for (int i = 0; i < 3; i++) {
        gauntlet_player_move(driver, 4);
    }
}

static void fight_boss(Driver *driver) {
    continue_at(driver, HALFWAY "fight = 4\n");
    gauntlet_player_click(driver, "First fight");
}

static void win_fight(Driver *driver) {
    continue_at(driver, HALFWAY);
    do {
        gauntlet_player_step(driver, RUN_OWN, 6);
    } while (gauntlet_player_run(driver, RUN_OWN)->phase == GAUNTLET_FIGHTING);
}

static void look_up_from_fight(Driver *driver) {
    fight(driver);
    driver_click(driver, "Menu");
    driver_click(driver, "Run and perks");
}

static void lose_fight(Driver *driver) {
    fight(driver);
    gauntlet_player_resign(driver);
    gauntlet_wait(app_gauntlet(driver->app));
}

static void pick_perk(Driver *driver) {
    continue_at(driver, HALFWAY "phase = picking\nfight = 4\nmargin4 = 9\n" SCORING_PERKS);
}

static void swap_perk(Driver *driver) {
    pick_perk(driver);
    const Perk *choices[PERK_CHOICES];
    gauntlet_run_list_choices(gauntlet_player_run(driver, RUN_OWN), gauntlet_perks(app_gauntlet(driver->app)), choices);
    gauntlet_player_click(driver, choices[0]->name.chars);
}

static void fall(Driver *driver) {
    continue_at(driver, HALFWAY "fight = 4\nhearts = 1\n" SCORING_PERKS "[player]\nrenown = 6\ncleared_rank = 1\n");
    gauntlet_player_click(driver, "First fight");
    gauntlet_player_resign(driver);
}

static const Scene SCENES[] = {
    {"gauntlet-front", "gauntlet", gauntlet_player_enter},
    {"gauntlet-waiting", "gauntlet", leave_run},
    {"gauntlet-perks", "perks", browse_perks},
    {"gauntlet-opening", "gauntlet run", begin_run},
    {"gauntlet-first", "gauntlet run", meet_first_fight},
    {"gauntlet-twists", "gauntlet run", meet_two_twists},
    {"gauntlet-last", "gauntlet run", meet_last_boss},
    {"gauntlet-bosses", "message", read_of_bosses},
    {"gauntlet-placing", "gauntlet run", place_piece},
    {"gauntlet-fight", "play", fight},
    {"gauntlet-fight-boss", "play", fight_boss},
    {"gauntlet-won", "gauntlet run", win_fight},
    {"gauntlet-resume", "gauntlet run", look_up_from_fight},
    {"gauntlet-lost", "gauntlet run", lose_fight},
    {"gauntlet-picking", "gauntlet run", pick_perk},
    {"gauntlet-swap", "perk swap", swap_perk},
    {"gauntlet-end", "gauntlet run", fall},
};

const SceneList GAUNTLET_SCENES = {SCENES, COUNT_OF(SCENES)};
