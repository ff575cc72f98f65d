/* The player's saved games and the examples, and the way to any other file. */
#include "app/shelf.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/path.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/library/game_list.h"
#include "ui/screens.h"

typedef struct Saves {
    Shelf shelf;
    GameList list;
    size_t doomed; /* while the player is asked about deleting it */
} Saves;

static bool read_save(const void *context, size_t index, SavedGame *out, Error *error) {
    return save_file_read(shelf_path(context, index).chars, out, error);
}

static GameTag tag_save(const void *context, size_t index) {
    const ShelfEntry *entry = &((const Shelf *)context)->entries[index];
    return (GameTag){.title = path_stem(entry->file_name.chars),
                     .note = entry->is_example ? text_short("Example") : clock_describe_date(entry->modified),
                     .can_delete = !entry->is_example};
}

static void reload(Stage *stage, Saves *saves) {
    shelf_release(&saves->shelf);
    saves->shelf = shelf_load(stage->app);
    saves->list = (GameList){.scroll = saves->list.scroll};
}

static void delete_doomed(Stage *stage, void *context) {
    Saves *saves = context;
    Error error;
    if (!files_remove(shelf_path(&saves->shelf, saves->doomed).chars, &error)) {
        dialog_tell(stage, "Cannot delete that game", error.message);
    }
    reload(stage, saves);
}

static void ask_to_delete(Stage *stage, Saves *saves) {
    const LongText text =
        text_format_long("“%s” will be gone for good.", tag_save(&saves->shelf, saves->doomed).title.chars);
    dialog_ask(stage, &(Question){.title = "Delete this game?",
                                  .text = text.chars,
                                  .yes = "Delete",
                                  .no = "Keep it",
                                  .on_yes = delete_doomed,
                                  .context = saves});
}

static void run_saves(Stage *stage, void *state) {
    Saves *saves = state;
    Gui *gui = stage->gui;
    Rect beside;
    const Rect rest = stage_run_header(stage, "Saved games", "Or drop a file here, or paste a game with Ctrl+V",
                                       gui_pick(gui, 220, 140), &beside);
    if (button_run(gui, beside, (Button){.label = "Other files", .icon = "folder"})) {
        browser_screen_open(stage);
    }
    const GameSource source = {saves->shelf.count, read_save, tag_save, &saves->shelf};
    if (game_list_run(stage, &saves->list, rest, &source, &saves->doomed)) {
        ask_to_delete(stage, saves);
    }
    if (source.count == 0) {
        label_paragraph_centred(gui, rest, "No games yet. In a game, choose Save from the menu.",
                                label_style(FONT_MEDIUM, 18, gui->theme->quiet_text, ALIGN_CENTRE));
    }
}

static void release_saves(void *state) {
    shelf_release(&((Saves *)state)->shelf);
}

static const ScreenType SAVES = {
    .name = "saves", .state_size = sizeof(Saves), .run = run_saves, .release = release_saves};

void saves_screen_open(Stage *stage) {
    reload(stage, stage_open(stage, &SAVES));
}
