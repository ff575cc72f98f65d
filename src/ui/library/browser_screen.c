/* Folders and files, for opening a game from anywhere on the machine. */
#include "base/clock.h"
#include "base/files.h"
#include "base/path.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/scroll.h"
#include "ui/kit/text_field.h"
#include "ui/screens.h"

#include <stdlib.h>
#include <string.h>

typedef struct Browser {
    LongText folder;
    FolderList files;
    TextField filter;
    Scroll scroll;
} Browser;

static int compare_folders_first(const void *left, const void *right) {
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    return a->info.is_folder != b->info.is_folder ? b->info.is_folder - a->info.is_folder
                                                  : text_compare_ignoring_case(a->name.chars, b->name.chars);
}

static void enter(Stage *stage, Browser *browser, LongText folder) {
    FolderList files = {0};
    Error error;
    if (!files_list(folder.chars, &files, &error)) {
        dialog_tell(stage, "Cannot open that folder", error.message);
        return;
    }
    if (files.count > 0) {
        qsort(files.entries, files.count, sizeof files.entries[0], compare_folders_first);
    }
    files_release_list(&browser->files);
    *browser = (Browser){.folder = folder, .files = files};
    gui_set_focus(stage->gui, NULL);
}

static void open_path(Stage *stage, Browser *browser, LongText path) {
    if (files_inspect(path.chars).is_folder) {
        enter(stage, browser, path);
    } else {
        import_open_file(stage, path.chars);
    }
}

/* A file with no size is empty, or is a pipe or a device on which a read could wait for ever. */
static bool is_shown(const Browser *browser, const FolderEntry *entry) {
    return (entry->info.is_folder || entry->info.size > 0) &&
           text_contains_loosely(entry->name.chars, browser->filter.text.chars, strlen(browser->filter.text.chars));
}

static bool run_entry(Gui *gui, Rect row, const FolderEntry *entry, bool is_first) {
    const Theme *theme = gui->theme;
    const Touch touch =
        gui_touch(gui, row, text_format("File %s", entry->name.chars).chars, is_first ? WIDGET_MAIN : 0);
    panel_draw_well(gui, row);
    if (touch.is_hovered || touch.shows_focus) {
        draw_box(
            gui->list, row,
            (BoxStyle){
                .fill = theme->button, .edge = COLOUR_WHITE, .edge_width = touch.shows_focus ? 2.5F : 0, .radius = 10});
    }
    Rect rest = rect_inset(row, 12, 0);
    draw_icon(gui->list, rect_centre(rect_cut_left(&rest, 26, 10)), 24, entry->info.is_folder ? "folder" : "save",
              entry->info.is_folder ? theme->gold : theme->quiet_text);
    if (!entry->info.is_folder && rest.w > 480) {
        label_line(gui, rect_cut_right(&rest, 170, 10), clock_describe_date(entry->info.modified).chars,
                   label_style(FONT_MEDIUM, 14, theme->quiet_text, ALIGN_RIGHT));
    }
    label_line(gui, rest, entry->name.chars, label_style(FONT_BOLD, gui_pick(gui, 17, 15), theme->text, ALIGN_LEFT));
    return touch.is_activated;
}

/* Returns the entry that was pressed, or NULL. */
static const FolderEntry *run_entries(Gui *gui, Browser *browser, Rect view) {
    const float pitch = gui_pick(gui, 52, 45);
    int count = 0;
    for (size_t i = 0; i < browser->files.count; i++) {
        count += is_shown(browser, &browser->files.entries[i]);
    }
    Rect rest = scroll_begin(gui, &browser->scroll, view, (float)count * pitch - 4);
    const FolderEntry *pressed = NULL;
    for (size_t i = 0, placed = 0; i < browser->files.count; i++) {
        const FolderEntry *entry = &browser->files.entries[i];
        if (is_shown(browser, entry)) {
            const Rect row = rect_cut_top(&rest, pitch - 4, 4);
            pressed =
                scroll_is_near(&browser->scroll, row) && run_entry(gui, row, entry, placed == 0) ? entry : pressed;
            placed++;
        }
    }
    scroll_end(gui, &browser->scroll);
    if (count == 0) {
        label_paragraph_centred(gui, view,
                                browser->files.count == 0 ? "This folder is empty." : "No name here matches.",
                                label_style(FONT_MEDIUM, 17, gui->theme->quiet_text, ALIGN_CENTRE));
    }
    return pressed;
}

static void run_browser(Stage *stage, void *state) {
    Browser *browser = state;
    Gui *gui = stage->gui;
    Rect rest =
        stage_run_header(stage, "Open a file", "Transcripts, OBF, PGN, GGF, SGF, CSV, WTHOR and variants", 0, NULL);
    Rect bar = rect_cut_top(&rest, gui_pick(gui, 54, 44), gui->page.gap);
    if (button_run(gui, rect_cut_left(&bar, gui_pick(gui, 120, 84), gui->page.gap),
                   (Button){.label = "Up", .icon = "up"})) {
        enter(stage, browser, path_folder(browser->folder.chars));
    }
    text_field_run(gui, bar, &browser->filter, "Type part of a name, or a whole path");
    if (strpbrk(browser->filter.text.chars, "/\\") != NULL && gui_take_key(gui, KEY_ENTER)) {
        open_path(stage, browser, text_long(browser->filter.text.chars));
    }
    panel_draw(gui, rest, 0);
    rest = rect_inset(rest, gui_pick(gui, 16, 8), gui_pick(gui, 14, 8));
    label_line(gui, rect_inset(rect_cut_top(&rest, 22, 10), 8, 0), browser->folder.chars,
               label_style(FONT_BOLD, 14, gui->theme->quiet_text, ALIGN_LEFT));
    const FolderEntry *pressed = run_entries(gui, browser, rest);
    if (pressed != NULL) {
        open_path(stage, browser, path_join(browser->folder.chars, pressed->name.chars));
    }
}

static void release_browser(void *state) {
    files_release_list(&((Browser *)state)->files);
}

static const ScreenType BROWSER = {
    .name = "browser", .state_size = sizeof(Browser), .run = run_browser, .release = release_browser};

void browser_screen_open(Stage *stage) {
    const Folders *folders = app_folders(stage->app);
    enter(stage, stage_open(stage, &BROWSER),
          files_inspect(folders->home.chars).is_folder ? folders->home : folders->shipped);
}
