/* Drawing a board of one's own, to play at once or to keep as a variant file. */
#include "ui/new_game/new_game.h"

#include "base/files.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/kit/row.h"
#include "ui/new_game/drafts.h"
#include "ui/new_game/easel.h"
#include "ui/screens.h"

typedef struct Editor {
    App *app;
    Variant variant;
    Variant settled; /* as it was opened, last saved or given up */
    ShortText stem;  /* of the player's own file that it edits; empty for a new board */
    Choice choice;   /* the players and the clock, for playing at once */
    Easel easel;
    Drafts drafts;
    Scroll rows;
} Editor;

static bool is_changed(const Editor *editor) {
    return design_differs(&editor->variant, &editor->settled);
}

/* Under a new name it is a new board, and the one that it was drawn from stays. */
static bool is_replacing(const Editor *editor) {
    return editor->stem.chars[0] != '\0' && text_equals(editor->variant.name.chars, editor->settled.name.chars);
}

static bool keep(Stage *stage, Editor *editor, Error *error) {
    ShortText stem = text_short(is_replacing(editor) ? editor->stem.chars : "");
    /* Writing an unchanged board would only drop its file's comments, or an edit made there since. */
    if ((is_changed(editor) || !is_replacing(editor)) &&
        !design_save(app_folders(stage->app), &editor->variant, &stem, error)) {
        return false;
    }
    editor->stem = stem;
    editor->settled = editor->variant;
    choice_pick_variant(&editor->choice, editor->stem.chars, &editor->variant);
    app_edit_settings(stage->app)->choice = editor->choice;
    app_commit_settings(stage->app);
    notices_add(app_notices(stage->app), NOTICE_NEWS, "“%s” is now among the variants.", editor->variant.name.chars);
    return true;
}

static void save(Stage *stage, void *context) {
    Error error;
    if (keep(stage, context, &error)) {
        new_game_screen_open(stage);
    } else {
        dialog_tell(stage, "The board was not saved", error.message);
    }
}

static void start_game(Stage *stage, void *context) {
    Editor *editor = context;
    editor->settled = editor->variant;
    choice_pick_variant(&editor->choice, editor->stem.chars, &editor->variant);
    const Game game =
        choice_make_game(&editor->choice, &editor->variant, app_folders(stage->app), app_next_seed(stage->app));
    app_start_game(stage->app, &game, stage->gui->now_ms);
    play_screen_open(stage);
}

/* Playing closes the editor, so the drawing is kept too. */
static void play(Stage *stage, void *context) {
    Error error;
    if (!is_changed(context) || keep(stage, context, &error)) {
        start_game(stage, context);
        return;
    }
    dialog_ask(stage, &(Question){.title = "The board was not saved",
                                  .text = error.message,
                                  .yes = "Play anyway",
                                  .no = "Keep drawing",
                                  .on_yes = start_game,
                                  .context = context});
}

/* The way to `save` and `play`. */
static void finish(Stage *stage, Editor *editor, void (*action)(Stage *stage, void *context)) {
    Error error;
    if (!design_check(&editor->variant, &error)) {
        dialog_tell(stage, "This board is not ready", error.message);
    } else if (is_replacing(editor) && is_changed(editor)) {
        const LongText text = text_format_long("This will take the place of “%s”. To keep both, give it another name.",
                                               editor->variant.name.chars);
        dialog_ask(stage, &(Question){.title = "Replace it?",
                                      .text = text.chars,
                                      .yes = "Replace",
                                      .no = "Cancel",
                                      .on_yes = action,
                                      .context = editor});
    } else {
        action(stage, editor);
    }
}

static void delete_file(Stage *stage, void *context) {
    Editor *editor = context;
    Error error;
    if (files_remove(design_path(app_folders(stage->app), editor->stem.chars).chars, &error)) {
        editor->settled = editor->variant;
        new_game_screen_open(stage);
    } else {
        dialog_tell(stage, "Cannot delete that board", error.message);
    }
}

static void discard(Stage *stage, void *context) {
    Editor *editor = context;
    editor->settled = editor->variant;
    stage_close(stage);
}

static void leave(Stage *stage, Editor *editor) {
    if (!is_changed(editor)) {
        stage_close(stage);
        return;
    }
    dialog_ask(stage, &(Question){.title = "Leave without saving?",
                                  .text = "What you have drawn will be lost.",
                                  .yes = "Leave",
                                  .no = "Keep drawing",
                                  .on_yes = discard,
                                  .context = editor});
}

/* Puts any unsaved drawing in a new file, and returns whether the editor can now close without loss. */
static bool keep_draft(Editor *editor, Error *error) {
    if (!is_changed(editor)) {
        return true;
    }
    Variant draft = editor->variant;
    ShortText stem = text_short("");
    draft.name = text_format("%s (draft)", editor->variant.name.chars);
    /* A file with a blocked centre would not open again. */
    draft.opening = variant_check(&draft, NOWHERE, error) ? draft.opening : OPENING_DRAWN;
    if (!design_save(app_folders(editor->app), &draft, &stem, error)) {
        return false;
    }
    notices_add(app_notices(editor->app), NOTICE_NEWS, "“%s” is now among the variants.", draft.name.chars);
    editor->settled = editor->variant;
    return true;
}

static void quit(Stage *stage, Editor *editor) {
    Error error;
    if (keep_draft(editor, &error)) {
        shortcuts_quit(stage);
    } else {
        leave(stage, editor);
    }
}

static void rename_board(Stage *stage, void *context, const char *text) {
    (void)stage;
    Editor *editor = context;
    editor->variant.name = text[0] != '\0' ? text_short(text) : editor->variant.name;
}

static int run_named(Gui *gui, Rect rect, const char *label, const char *const *names, int count, int value) {
    return row_cycle(value, row_run_stepper(gui, rect, label, names[value]), count);
}

static int run_size(Gui *gui, Rect rect, const char *label, int size) {
    return int_clamp(size + row_run_stepper(gui, rect, label, text_format("%d", size).chars), BOARD_MIN_SIZE,
                     BOARD_MAX_SIZE);
}

static void run_rows(Stage *stage, Editor *editor, Rect view) {
    enum { ROWS = 9 };
    static const char *const GOALS[GOAL_COUNT] = {"Most discs", "Fewest discs"};
    static const char *const EMPTIES[EMPTIES_COUNT] = {"To the winner", "To nobody"};
    static const char *const SUPPLIES[SUPPLY_COUNT] = {"Shared", "Half each"};
    Gui *gui = stage->gui;
    Variant *variant = &editor->variant;
    const float height = 41;
    const float gap = OPTION_ROW_GAP;
    Rect rest = scroll_begin(gui, &editor->rows, view, ROWS * (height + gap) - gap);
    editor->easel.is_mirrored ^=
        row_run_switch(gui, rect_cut_top(&rest, height, gap), "Mirror", editor->easel.is_mirrored);
    if (row_run_link(gui, rect_cut_top(&rest, height, gap), "Name", variant->name.chars)) {
        dialog_ask_text(stage, &(TextQuestion){"Name the board", variant->name.chars, "OK", rename_board, editor});
    }
    const int columns = run_size(gui, rect_cut_top(&rest, height, gap), "Width", variant->width);
    const int rows = run_size(gui, rect_cut_top(&rest, height, gap), "Height", variant->height);
    design_resize(variant, columns, rows);
    variant->opening = (Opening)run_named(gui, rect_cut_top(&rest, height, gap), "Opening", OPENING_LABELS,
                                          OPENING_COUNT, (int)variant->opening);
    variant->first =
        (Side)run_named(gui, rect_cut_top(&rest, height, gap), "Starts", SIDE_TITLES, SIDE_COUNT, (int)variant->first);
    variant->goal =
        (Goal)run_named(gui, rect_cut_top(&rest, height, gap), "Goal", GOALS, GOAL_COUNT, (int)variant->goal);
    variant->empties =
        (Empties)run_named(gui, rect_cut_top(&rest, height, gap), gui_is_wide(gui) ? "Empty squares" : "Empties",
                           EMPTIES, EMPTIES_COUNT, (int)variant->empties);
    variant->supply = (Supply)run_named(gui, rect_cut_top(&rest, height, gap), "Disc supply", SUPPLIES, SUPPLY_COUNT,
                                        (int)variant->supply);
    scroll_end(gui, &editor->rows);
}

static void draw_verdict(Gui *gui, const Editor *editor, Rect rect) {
    Error error;
    const bool can_start = design_check(&editor->variant, &error);
    const Colour colour = can_start ? gui->theme->mint : gui->theme->coral;
    const ShortText ready =
        text_format("A game can start on these %d squares.", squares_count(editor->variant.squares));
    panel_draw_well(gui, rect);
    rect = rect_inset(rect, 10, 2);
    draw_icon(gui->list, rect_centre(rect_cut_left(&rect, 24, 8)), 24, can_start ? "tick" : "warning", colour);
    label_paragraph_centred(gui, rect, can_start ? ready.chars : error.message,
                            label_style(FONT_BOLD, gui_pick(gui, 16, 13), colour, ALIGN_LEFT));
}

static void run_buttons(Stage *stage, Editor *editor, Rect row) {
    Gui *gui = stage->gui;
    const float gap = gui_pick(gui, 12, 6);
    if (editor->stem.chars[0] != '\0' &&
        button_run(gui, rect_cut_left(&row, row.h, gap), (Button){.label = "", .name = "Delete", .icon = "trash"})) {
        const LongText text = text_format_long(
            "“%s” will be gone for good. Games that were saved on it will still open.", editor->settled.name.chars);
        dialog_ask(stage, &(Question){.title = "Delete this board?",
                                      .text = text.chars,
                                      .yes = "Delete",
                                      .no = "Keep it",
                                      .on_yes = delete_file,
                                      .context = editor});
    }
    if (button_run(gui, rect_cell(row, 2, 1, gap, 0), (Button){.label = "Save", .icon = "save"}) ||
        gui_take_shortcut(gui, 's')) {
        finish(stage, editor, save);
    }
    if (button_run(gui, rect_cell(row, 2, 1, gap, 1), (Button){.label = "Play", .icon = "play", .is_main = true})) {
        finish(stage, editor, play);
    }
}

/* Anything that would open another game, and so close the editor. */
static bool take_way_out(Gui *gui) {
    return gui_take_shortcut(gui, 'n') || gui_take_shortcut(gui, 'o') || gui_take_event(gui, EVENT_PASTE) ||
           gui_take_event(gui, EVENT_DROP);
}

static void run_undo(Gui *gui, Editor *editor, Rect rect) {
    Drafts *drafts = &editor->drafts;
    const Button undo = {.label = "Undo",
                         .icon = "undo",
                         .is_dimmed = drafts->current == drafts->oldest,
                         .key = 'u',
                         .pad_key = KEY_PAD_Y};
    const bool is_shifted = gui->event.shift;
    const int step = button_run(gui, rect, undo)   ? -1
                     : gui_take_shortcut(gui, 'z') ? (is_shifted ? 1 : -1)
                                                   : gui_take_shortcut(gui, 'y');
    if (step != 0 && !editor->easel.is_stroking) {
        editor->variant = *drafts_step(drafts, step);
    }
}

static void run_editor(Stage *stage, void *state) {
    Editor *editor = state;
    Gui *gui = stage->gui;
    const float gap = gui->page.gap;
    Rect rest = rect_inset(gui->page.area, gui->page.margin, gui_pick(gui, 24, gui->page.margin));
    const bool is_portrait = gui->page.shape == SHAPE_PORTRAIT;
    Rect desk = is_portrait ? rect_cut_bottom(&rest, rest.h * 0.42F, gap)
                            : rect_cut_right(&rest, gui_pick(gui, 460, 270), gap * 1.5F);
    Rect head = rect_cut_top(&rest, gui_pick(gui, 52, 44), gap);
    const Rect verdict = rect_cut_bottom(&rest, gui_pick(gui, 48, 44), gap);
    easel_run_board(gui, &editor->easel, rest, app_settings(stage->app), &editor->variant);
    /* A whole stroke is one step to undo. */
    if (!editor->easel.is_stroking) {
        drafts_note(&editor->drafts, &editor->variant);
    }
    draw_verdict(gui, editor, verdict);
    const Rect buttons = rect_cut_bottom(&desk, gui_pick(gui, 72, 48), gap);
    panel_draw(gui, desk, 0);
    desk = rect_inset(desk, gui_pick(gui, 20, 8), gui_pick(gui, 20, 10));
    if (gui_is_wide(gui)) {
        label_heading(gui, rect_cut_top(&desk, 24, 12), "Choose one, then paint the board", ALIGN_LEFT);
    }
    easel_run_brushes(gui, &editor->easel, rect_cut_top(&desk, gui_pick(gui, 104, 58), gui_pick(gui, 26, 10)));
    run_rows(stage, editor, desk);
    run_buttons(stage, editor, buttons);
    run_undo(gui, editor, rect_cut_right(&head, gui_pick(gui, 160, 100), gap));
    if (button_run_header(gui, head, "Editor", "Draw a board of your own") ||
        (is_changed(editor) && take_way_out(gui))) {
        leave(stage, editor);
    } else if (gui_take_event(gui, EVENT_QUIT) || gui_take_shortcut(gui, 'q')) {
        quit(stage, editor);
    }
}

/* A signal, or a shortcut while a dialog is up, closes the editor with no question. */
static void release_editor(void *state) {
    Editor *editor = state;
    Error error;
    if (!keep_draft(editor, &error)) {
        notices_add(app_notices(editor->app), NOTICE_PROBLEM, "The board was not saved. %s", error.message);
    }
}

static const ScreenType EDITOR = {
    .name = "editor", .state_size = sizeof(Editor), .run = run_editor, .release = release_editor};

void editor_screen_open(Stage *stage, const NewGame *from) {
    const CatalogEntry *entry = new_game_entry(from);
    const bool is_own = !entry->is_shipped && !entry->is_broken;
    Choice unhandicapped = from->choice;
    unhandicapped.handicap = 0;
    Variant variant = is_own ? entry->variant : choice_shape_variant(&unhandicapped, &entry->variant, SIDE_BLACK);
    if (!is_own) {
        variant.name = text_short("My board");
        variant.tagline = text_short("");
        variant.description = text_long("");
    }
    Editor *editor = stage_open(stage, &EDITOR);
    editor->app = stage->app;
    editor->variant = editor->settled = editor->drafts.kept[0] = variant;
    editor->stem = text_short(is_own ? entry->stem.chars : "");
    editor->choice = from->choice;
}
