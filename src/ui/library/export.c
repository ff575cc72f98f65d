/* The game in progress on its way to another program: through the clipboard, or as a file. */
#include "app/wording.h"
#include "base/files.h"
#include "base/path.h"
#include "formats/position_line.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/screens.h"

/* A transcript is what other programs expect, but only a save can say that the board is not the standard one. */
static GameFormat choose_clipboard_format(const Record *record) {
    const Variant standard = variant_standard(8, 8);
    const Position start = position_start(&standard);
    const bool is_standard = variant_plays_like(&record->variant, &standard) && position_equals(&record->start, &start);
    return is_standard && record->count > 0 ? FORMAT_TRANSCRIPT : FORMAT_SAVE;
}

void export_copy_game(Stage *stage) {
    const SavedGame saved = app_snapshot(stage->app);
    const Record played = game_played_record(&saved.game);
    Buffer text = {0};
    Error error;
    if (game_file_export(&saved, choose_clipboard_format(&played), &text, &error)) {
        stage_copy(stage, buffer_text(&text));
        notices_add(app_notices(stage->app), NOTICE_NEWS, "The game is on the clipboard.");
    } else {
        dialog_tell(stage, "Cannot copy this game", error.message);
    }
    buffer_release(&text);
}

void export_copy_position(Stage *stage) {
    const Game *game = session_game(app_session(stage->app));
    stage_copy(stage, position_line_format(&game->position, &game->record.variant).chars);
    notices_add(app_notices(stage->app), NOTICE_NEWS, "The position is on the clipboard.");
}

static LongText find_unused_path(const char *folder, const SavedGame *saved, const char *extension) {
    const ShortText title = saved->title.chars[0] != '\0' ? saved->title : wording_describe_match(&saved->game);
    const ShortText stem = path_safe_stem(title.chars);
    LongText path = path_join(folder, text_format("%s.%s", stem.chars, extension).chars);
    for (int number = 2; files_inspect(path.chars).exists; number++) {
        path = path_join(folder, text_format("%s %d.%s", stem.chars, number, extension).chars);
    }
    return path;
}

static void export_file(Stage *stage, GameFormat format, const char *extension) {
    SavedGame saved = app_snapshot(stage->app);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        /* Other formats have no levels, so a computer player goes by its name. */
        if (!game_is_person(&saved.game, side)) {
            saved.game.terms.players[side].name = wording_player_name(&saved.game, side);
        }
    }
    const LongText folder = path_join(app_folders(stage->app)->data.chars, "exports");
    const LongText path = find_unused_path(folder.chars, &saved, extension);
    Buffer text = {0};
    Error error;
    const bool has_folder =
        folder.chars[0] != '\0' || error_set(&error, NOWHERE, "There is no home folder to write in.");
    if (has_folder && game_file_export(&saved, format, &text, &error) && files_make_folder(folder.chars, &error) &&
        files_write(path.chars, text.bytes, text.length, &error)) {
        stage_close(stage);
        dialog_tell(stage, "Exported", path.chars);
    } else {
        dialog_tell(stage, "Nothing was written", error.message);
    }
    buffer_release(&text);
}

static void run_export(Stage *stage, void *state) {
    static const struct {
        const char *label, *caption, *extension;
        GameFormat format;
    } FORMATS[] = {{"Transcript", "The moves alone", "txt", FORMAT_TRANSCRIPT},
                   {"PGN", "Websites, archives", "pgn", FORMAT_PGN},
                   {"GGF", "NBoard, servers", "ggf", FORMAT_GGF},
                   {"SGF", "Quarry", "sgf", FORMAT_SGF},
                   {"OBF", "The position alone", "obf", FORMAT_OBF}};
    (void)state;
    Gui *gui = stage->gui;
    const Rect rest = dialog_draw_frame(gui, "Export as", gui_pick(gui, 500, 400),
                                        3 * (gui->page.row_height + 20) + 2 * gui->page.gap);
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (button_run(gui, rect_cell(rest, 2, 3, gui->page.gap, (int)i),
                       (Button){.label = FORMATS[i].label, .caption = FORMATS[i].caption})) {
            export_file(stage, FORMATS[i].format, FORMATS[i].extension);
        }
    }
    if (button_run(gui, rect_cell(rest, 2, 3, gui->page.gap, COUNT_OF(FORMATS)),
                   (Button){.label = "Cancel", .key = KEY_ESCAPE})) {
        stage_close(stage);
    }
}

static const ScreenType EXPORT = {.name = "export", .run = run_export, .is_dialog = true};

void export_dialog_open(Stage *stage) {
    stage_open(stage, &EXPORT);
}
