#include "ui/support/coach_games.h"

static void start(Driver *driver, const Record *record, Player white) {
    const GameTerms terms = {.players = {[SIDE_WHITE] = white}, .time = {.minutes = 5}};
    const Game game = game_begin(record, &terms);
    app_start_game(driver->app, &game, driver->now_ms);
    driver_launch(driver, "--continue");
    if (driver_find(driver, "Resume") != NULL) {
        driver_click(driver, "Resume");
    }
}

void coach_games_start(Driver *driver, int count, Player white) {
    Record record = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH).record;
    record.count = count;
    start(driver, &record, white);
}

void coach_games_review_ending(Driver *driver, int first, Player white) {
    Record record = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH).record;
    record.start = record_position(&record, first);
    record.count -= first;
    memmove(record.moves, record.moves + first, (size_t)record.count * sizeof record.moves[0]);
    start(driver, &record, white);
    driver_click(driver, "Review");
    driver_await_text(driver, "accuracy");
}
