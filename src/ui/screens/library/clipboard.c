/* Games, positions and links on their way to the clipboard. */
#include "base/translate.h"
#include "formats/link.h"
#include "game/variations.h"
#include "ui/kit/dialog.h"
#include "ui/screens/library/library_screens.h"

/* A transcript is what other programs expect, but only a save can hold every variant. */
static void copy(ScreenStack *stack, const SavedGame *saved, const char *news) {
    Buffer text = {0};
    Error refusal;
    if (!game_file_export(saved, FORMAT_TRANSCRIPT, NULL, &text, &refusal)) {
        save_file_format(saved, &text);
    } else if (variations_exist(&saved->game)) {
        news = _("The game is on the clipboard, without its variations.");
    }
    screen_stack_copy(stack, buffer_text(&text));
    buffer_release(&text);
    notices_add(app_notices(stack->app), NOTICE_NEWS, "%s", news);
}

void clipboard_copy_game(ScreenStack *stack, const SavedGame *saved) {
    copy(stack, saved, _("The game is on the clipboard."));
}

/* The transcript of a game with no moves is a position line. */
void clipboard_copy_position(ScreenStack *stack, const Game *game) {
    const Record record = {.variant = game->record.variant, .start = game->position};
    copy(stack, &(SavedGame){.game = game_begin(&record, &(GameTerms){.undo = UNDO_FREE})},
         _("The position is on the clipboard."));
}

void clipboard_copy_current_game(ScreenStack *stack) {
    const SavedGame saved = app_snapshot(stack->app);
    clipboard_copy_game(stack, &saved);
}

void clipboard_copy_current_position(ScreenStack *stack) {
    clipboard_copy_position(stack, screen_game(stack));
}

void clipboard_copy_path(ScreenStack *stack, const char *path) {
    screen_stack_copy(stack, path);
    notices_add(app_notices(stack->app), NOTICE_NEWS, "The file’s path is on the clipboard.");
}

/* The link is still the text that was copied last. */
static void open_share_sheet(ScreenStack *stack, void *context) {
    (void)context;
    stack->has_copied_text = stack->wants_share = true;
}

void clipboard_share_link(ScreenStack *stack) {
    const SavedGame saved = export_snapshot(stack->app);
    const char *address = screen_stack_page_address(stack);
    Buffer link = {0};
    Error error;
    if (!link_write(&saved, address, &link, &error)) {
        dialog_tell(stack, _("No link for this game"), error.message);
        return;
    }
    screen_stack_copy(stack, buffer_text(&link));
    buffer_release(&link);
    const char *use =
        address[0] != '\0'
            ? _("Paste it into a message. Whoever opens it gets this game, as far as it is played.")
            : _("Paste it into a message. Whoever pastes it into Outflank gets this game, as far as it is played.");
    const LongText losses = export_describe_losses(&saved, FORMAT_LINK);
    const LongText text = text_format_long("%s%s%s", use, losses.chars[0] != '\0' ? "\n\n" : "", losses.chars);
    const bool has_share_sheet = stack->is_web_page && stack->gui->device == DEVICE_TOUCH;
    dialog_ask(stack, &(Question){.title = _("Link copied"),
                                  .text = text.chars,
                                  .yes = N_("Share"),
                                  .no = N_("OK"),
                                  .on_yes = has_share_sheet ? open_share_sheet : NULL});
}
