#include "ui/support/scenes.h"

static void paste(Driver *driver, const char *text) {
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = text});
}

static void reach_variants(Driver *driver) {
    driver_click(driver, "Two players");
    driver_click(driver, "Other variants");
}

static void reach_unsent(Driver *driver) {
    paste(driver, "#black=Ann&game=5&from=black&moves=f5");
    driver_wait(driver, 1000);
    driver_play(driver, "d6");
}

static void reach_sent(Driver *driver) {
    reach_unsent(driver);
    driver_click(driver, "Send");
    driver_wait(driver, 8000);
}

static void reach_doubt(Driver *driver) {
    reach_sent(driver);
    paste(driver, "#game=5&from=black&moves=f5d6c3d3c4");
}

static void reach_card(Driver *driver) {
    reach_sent(driver);
    paste(driver, "#black=Cy&game=6&from=black&moves=e6");
    driver_click(driver, "Menu");
    driver_click(driver, "Other games");
}

static void reach_rematch(Driver *driver) {
    driver_click(driver, "Two players");
    driver_click(driver, "Play");
    for (int i = 0; i < 2; i++) {
        driver_click(driver, "Menu");
        driver_click(driver, "Resign");
        driver_click(driver, "Resign");
        driver_click(driver, "Rematch");
        if (i == 0) {
            driver_click(driver, "Corner");
        }
    }
}

static void reach_finished(Driver *driver) {
    reach_rematch(driver);
    driver_press_ctrl(driver, 'o');
    driver_click(driver, "Finished");
}

static const Scene SCENES[] = {
    {"friends", "friends", reach_card},
    {"friends-variants", "variants", reach_variants},
    {"friends-unsent", "play", reach_unsent},
    {"friends-sent", "play", reach_sent},
    {"friends-doubt", "link", reach_doubt},
    {"friends-rematch", "rematch", reach_rematch},
    {"friends-finished", "finished", reach_finished},
};

const SceneList FRIENDS_SCENES = {SCENES, COUNT_OF(SCENES)};
