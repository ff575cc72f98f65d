#include "ui/support/scenes.h"

static void reach_card(Driver *driver) {
    driver_click(driver, "Two players");
}

static void reach_variants(Driver *driver) {
    reach_card(driver);
    driver_click(driver, "Other variants");
}

static const Scene SCENES[] = {
    {"friends", "friends", reach_card},
    {"friends-variants", "variants", reach_variants},
};

const SceneList FRIENDS_SCENES = {SCENES, COUNT_OF(SCENES)};
