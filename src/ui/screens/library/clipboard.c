#include "ui/screens/library/clipboard.h"

#include "ui/screens/library/library_screens.h"

/* A transcript is what other programs expect, but only a save can hold every variant. */
static void copy(ScreenStack *stack, const SavedGame *saved, const char *what) {
    Buffer text = {0};
    Error refusal;
    if (!game_file_export(saved, FORMAT_TRANSCRIPT, &text, &refusal)) {
        save_file_format(saved, &text);
    }
    screen_stack_copy(stack, buffer_text(&text));
    buffer_release(&text);
    notices_add(app_notices(stack->app), NOTICE_NEWS, "The %s is on the clipboard.", what);
}

void clipboard_copy_game(ScreenStack *stack, const SavedGame *saved) {
    copy(stack, saved, "game");
}

/* The transcript of a game with no moves is a position line. */
void clipboard_copy_position(ScreenStack *stack, const Game *game) {
    const Record record = {.variant = game->record.variant, .start = game->position};
    copy(stack, &(SavedGame){.game = game_begin(&record, &(GameTerms){.undo = UNDO_FREE})}, "position");
}

void clipboard_copy_current_game(ScreenStack *stack) {
    const SavedGame saved = app_snapshot(stack->app);
    clipboard_copy_game(stack, &saved);
}

void clipboard_copy_current_position(ScreenStack *stack) {
    clipboard_copy_position(stack, screen_game(stack));
}
