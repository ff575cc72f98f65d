/* Writing the game in progress as a file for another program. */
#include "base/files.h"
#include "base/path.h"
#include "formats/losses.h"
#include "profile/saved_games.h"
#include "session/describe.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/screens/library/library_screens.h"

#include <string.h>

typedef struct Offer {
    const char *label, *caption, *extension;
    GameFormat format;
} Offer;

static const Offer OFFERS[] = {{"Transcript", "The moves alone", "txt", FORMAT_TRANSCRIPT},
                               {"PGN", "Websites, archives", "pgn", FORMAT_PGN},
                               {"GGF", "NBoard, servers", "ggf", FORMAT_GGF},
                               {"SGF", "Game editors", "sgf", FORMAT_SGF},
                               {"OBF", "The position alone", "obf", FORMAT_OBF}};

typedef struct ExportDialog {
    SavedGame saved;
    bool can_hold[COUNT_OF(OFFERS)];
} ExportDialog;

static ShortText choose_stem(const SavedGame *saved) {
    const ShortText title = saved->title.chars[0] != '\0' ? saved->title : describe_match(&saved->game);
    return path_safe_stem(title.chars);
}

static LongText find_unused_path(const char *folder, const SavedGame *saved, const char *extension) {
    const ShortText stem = choose_stem(saved);
    LongText path = path_join(folder, text_format("%s.%s", stem.chars, extension).chars);
    for (int number = 2; files_inspect(path.chars).exists; number++) {
        path = path_join(folder, text_format("%s %d.%s", stem.chars, number, extension).chars);
    }
    return path;
}

static void copy_path(ScreenStack *stack, void *file_name) {
    screen_stack_copy(stack, path_join(saved_games_export_folder(app_folders(stack->app)).chars, file_name).chars);
    notices_add(app_notices(stack->app), NOTICE_NEWS, "The file’s path is on the clipboard.");
}

/* The path, and under it a paragraph of what the file leaves out. */
static LongText describe_export(const char *path, const SavedGame *saved, GameFormat format) {
    LongText losses = losses_describe(saved, format);
    for (char *end = losses.chars; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    return text_format_long("%s%s%s", path, losses.chars[0] != '\0' ? "\n\n" : "", losses.chars);
}

static void export_file(ScreenStack *stack, const SavedGame *saved, const Offer *offer) {
    const LongText folder = saved_games_export_folder(app_folders(stack->app));
    const LongText path = find_unused_path(folder.chars, saved, offer->extension);
    Buffer text = {0};
    Error error;
    const bool has_folder =
        folder.chars[0] != '\0' || error_set(&error, NOWHERE, "There is no home folder to write in.");
    if (has_folder && game_file_export(saved, offer->format, &text, &error) &&
        files_make_folder(folder.chars, &error) &&
        files_create(path.chars, text.bytes, text.length, &error) == FILE_CREATED) {
        const LongText report = describe_export(path.chars, saved, offer->format);
        screen_stack_close(stack);
        /* The folder is a hidden one, which another program's file chooser reaches most easily by a pasted path. */
        dialog_ask(stack, &(Question){.title = "Exported",
                                      .text = report.chars,
                                      .yes = "Copy the path",
                                      .no = "OK",
                                      .subject = path_name(path.chars),
                                      .on_yes = copy_path});
    } else {
        dialog_tell(stack, "Nothing was written", error.message);
    }
    buffer_release(&text);
}

static void offer_file(ScreenStack *stack, const SavedGame *saved, const Offer *offer) {
    const ShortText name = text_format("%s.%s", choose_stem(saved).chars, offer->extension);
    Buffer text = {0};
    Error error;
    if (game_file_export(saved, offer->format, &text, &error)) {
        const LongText report = describe_export(name.chars, saved, offer->format);
        screen_stack_offer_file(stack, name.chars, &text);
        screen_stack_close(stack);
        dialog_tell(stack, "Exported", report.chars);
    } else {
        dialog_tell(stack, "Nothing was written", error.message);
    }
    buffer_release(&text);
}

static void run_export(ScreenStack *stack, void *state) {
    const ExportDialog *dialog = state;
    Gui *gui = stack->gui;
    const Rect rest = dialog_draw_frame(gui, "Export as", gui_pick(gui, 500, 400),
                                        3 * (gui->page.row_height + 20) + 2 * gui->page.gap);
    for (size_t i = 0; i < COUNT_OF(OFFERS); i++) {
        const Button button = {.label = OFFERS[i].label,
                               .caption = dialog->can_hold[i] ? OFFERS[i].caption : "Not for this variant",
                               .is_dimmed = !dialog->can_hold[i]};
        if (button_run(gui, rect_cell(rest, 2, 3, gui->page.gap, (int)i), button)) {
            (stack->is_web_page ? offer_file : export_file)(stack, &dialog->saved, &OFFERS[i]);
        }
    }
    if (button_run(gui, rect_cell(rest, 2, 3, gui->page.gap, COUNT_OF(OFFERS)),
                   (Button){.label = "Cancel", .key = KEY_ESCAPE})) {
        screen_stack_close(stack);
    }
}

static const ScreenType EXPORT = {
    .name = "export", .state_size = sizeof(ExportDialog), .run = run_export, .is_dialog = true};

void export_dialog_open(ScreenStack *stack) {
    ExportDialog *dialog = screen_stack_open(stack, &EXPORT);
    dialog->saved = app_snapshot(stack->app);
    Game *game = &dialog->saved.game;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        /* Other formats have no levels, so a computer player goes by its name. */
        if (!game_is_played_here(game, side)) {
            game->terms.players[side].name = describe_player(game, side);
        }
    }
    for (size_t i = 0; i < COUNT_OF(OFFERS); i++) {
        Buffer trial = {0};
        Error refusal;
        dialog->can_hold[i] = game_file_export(&dialog->saved, OFFERS[i].format, &trial, &refusal);
        buffer_release(&trial);
    }
}
