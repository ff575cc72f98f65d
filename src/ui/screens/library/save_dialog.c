/* Saving the game in progress under a name. */
#include "base/path.h"
#include "base/translate.h"
#include "session/describe.h"
#include "ui/kit/dialog.h"
#include "ui/screens/library/library_screens.h"

static ShortText suggest_title(const App *app) {
    const SavedGame saved = app_snapshot(app);
    const ShortText match = describe_match(&saved.game);
    ShortText title = saved.title.chars[0] != '\0' ? saved.title : match;
    for (int number = 2; app_is_title_taken(app, title.chars); number++) {
        title = text_format(_("Game %d"), number);
    }
    return title;
}

static void offer_copy(ScreenStack *stack, void *context) {
    (void)context;
    const SavedGame saved = app_snapshot(stack->app);
    Buffer text = {0};
    save_file_format(&saved, &text);
    screen_stack_offer_file(stack, text_format("%s.ini", path_safe_stem(saved.title.chars).chars).chars, &text);
    buffer_release(&text);
}

static void save(ScreenStack *stack, const char *title) {
    Error error;
    if (!app_save_game(stack->app, title, &error)) {
        dialog_tell(stack, _("The game was not saved"), error.message);
    } else if (stack->is_web_page) {
        const LongText text =
            text_format_long(_("“%s” is in this browser’s saved games. A copy can go anywhere."), title);
        dialog_ask(stack, &(Question){.title = _("Saved"),
                                      .text = text.chars,
                                      .yes = N_("Download a copy"),
                                      .no = N_("OK"),
                                      .on_yes = offer_copy});
    } else {
        notices_add(app_notices(stack->app), NOTICE_NEWS, "Saved as “%s”.", title);
    }
}

static void save_over(ScreenStack *stack, void *title) {
    save(stack, title);
}

static void save_as(ScreenStack *stack, void *context, const char *typed) {
    (void)context;
    const ShortText title = typed[0] != '\0' ? text_short(typed) : suggest_title(stack->app);
    if (!app_is_title_taken(stack->app, title.chars)) {
        save(stack, title.chars);
        return;
    }
    const LongText text = text_format_long(_("There is already a saved game called “%s”."), title.chars);
    dialog_ask(stack, &(Question){.title = _("Replace it?"),
                                  .text = text.chars,
                                  .yes = N_("Replace"),
                                  .no = N_("Cancel"),
                                  .subject = title.chars,
                                  .on_yes = save_over});
}

void save_dialog_open(ScreenStack *stack) {
    dialog_ask_text(stack, &(TextQuestion){.title = _("Save game"),
                                           .suggestion = suggest_title(stack->app).chars,
                                           .accept = N_("Save"),
                                           .on_text = save_as});
}
