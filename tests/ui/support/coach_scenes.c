#include "ui/support/coach_games.h"
#include "ui/support/scenes.h"

#define WEDGE_GAME "-XXXXXX-O-XXOOO-OOXOXOOOOXOXOXOOOXXOXOOXOXOXOXOX-OXXXOX-OOOOOOOX X;H7A7H1H2B2A1"

static const Player VEXA = {.level = 5};

static void ask_for_idea(Driver *driver) {
    coach_games_start(driver, BEFORE_OPENED_CORNER, VEXA);
    driver_click(driver, "Hint");
    driver_await_text(driver, "Show square");
}

static void ask_for_square(Driver *driver) {
    ask_for_idea(driver);
    driver_click(driver, "Hint");
}

static void ask_for_line(Driver *driver) {
    ask_for_square(driver);
    driver_click(driver, "Hint");
    driver_wait(driver, 6000);
}

static void choose_help(Driver *driver) {
    coach_games_start(driver, BEFORE_MISSED_WIN - 12, VEXA);
    driver_click(driver, "Menu");
    driver_click(driver, "Coach");
    driver_click(driver, "Stable discs");
    driver_click(driver, "Risky squares");
}

static void show_overlays(Driver *driver) {
    choose_help(driver);
    driver_click(driver, "Value of each move");
    driver_click(driver, "Done");
    driver_click(driver, "Resume");
    driver_await_text(driver, "−");
}

static void blunder(Driver *driver) {
    app_edit_settings(driver->app)->warns_of_blunders = true;
    app_commit_settings(driver->app);
    coach_games_start(driver, BEFORE_MISSED_WIN, VEXA);
    driver_play(driver, "h8");
    driver_await_text(driver, "Undo that?");
}

static void review_game(Driver *driver) {
    coach_games_review_ending(driver, 36, VEXA);
}

static void review_named_game(Driver *driver) {
    coach_games_review_ending(driver, 44, (Player){.name = text_short(LONG_NAME)});
}

/* The first move is proved to lose to a wedge. */
static void review_wedge(Driver *driver) {
    driver_send(driver, (Event){.kind = EVENT_PASTE, .text = WEDGE_GAME "\n" WEDGE_GAME "\n"});
    driver_click(driver, "Review 1");
    driver_await_text(driver, "accuracy");
}

static void review_line(Driver *driver) {
    coach_games_review_ending(driver, 44, VEXA);
    driver_click(driver, "Show the lines");
}

static void explore_side_line(Driver *driver) {
    coach_games_review_ending(driver, BEFORE_MISSED_WIN, VEXA);
    driver_press(driver, KEY_HOME);
    driver_play(driver, "h5");
    driver_await_text(driver, "that is proved");
}

static void choose_retry(Driver *driver) {
    coach_games_review_ending(driver, BEFORE_MISSED_WIN, (Player){0});
    driver_click(driver, "Try again from here");
}

static void review_tiny_game(Driver *driver) {
    driver_launch(driver, "--variant tiny --black human --white human");
    driver_finish_game(driver);
    driver_click(driver, "Review");
    driver_await_text(driver, "Proved from move 1");
}

static void review_no_moves(Driver *driver) {
    driver_launch(driver, "--variant giant");
    driver_click(driver, "Menu");
    driver_click(driver, "Review");
}

static const Scene SCENES[] = {
    {"coach-idea", "play", ask_for_idea},
    {"coach-square", "play", ask_for_square},
    {"coach-line", "play", ask_for_line},
    {"coach-settings", "coach", choose_help},
    {"coach-overlays", "play", show_overlays},
    {"coach-warning", "play", blunder},
    {"review-game", "review", review_game},
    {"review-named", "review", review_named_game},
    {"review-wedge", "review", review_wedge},
    {"review-line", "review", review_line},
    {"review-side-line", "review", explore_side_line},
    {"review-retry", "retry", choose_retry},
    {"review-tiny", "review", review_tiny_game},
    {"review-empty", "review", review_no_moves},
};

const SceneList COACH_SCENES = {SCENES, COUNT_OF(SCENES)};
