#include "ui/support/scenes.h"

static void open_empty_board(Driver *driver) {
    driver_click(driver, "Learn");
    driver_click(driver, "Analysis board");
}

/* Black is to play move 57, where h5 wins and h8 was played. */
static void branch_in_ending(Driver *driver) {
    open_empty_board(driver);
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = LINE_TO_A_CLOSE_FINISH});
    for (int i = 0; i < 4; i++) {
        driver_click(driver, "Previous move");
    }
    driver_play(driver, "h5");
    driver_click(driver, "Previous move");
    driver_await_text(driver, ", proved");
    driver_wait(driver, 6000);
}

static void show_best_line(Driver *driver) {
    branch_in_ending(driver);
    driver_click(driver, "Best line");
}

static void open_menu(Driver *driver) {
    branch_in_ending(driver);
    driver_click(driver, "Menu");
}

static void set_up(Driver *driver) {
    open_menu(driver);
    driver_click(driver, "Set up");
}

static const Scene SCENES[] = {
    {"analysis-ending", "analysis", branch_in_ending},
    {"analysis-line", "analysis", show_best_line},
    {"analysis-menu", "analysis menu", open_menu},
    {"analysis-set-up", "set up", set_up},
};

const SceneList ANALYSIS_SCENES = {SCENES, COUNT_OF(SCENES)};
