/* The tree, as seen from the line that is being followed. */
#include "ui/screens/analysis/analysis_page.h"

#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { CHIP_GAP = 3, MOST_ROWS = 6 };

typedef struct Chip {
    int ply;
    Square move;
    Side mover;
    bool is_on_line, is_shown;
    int unseen; /* alternatives that have no room */
} Chip;

/* The main line is gold, and a variation is mint. */
static Colour choose_colour(const Gui *gui, const Explorer *explorer, int ply) {
    return ply < explorer_count_main_moves(explorer) ? gui->theme->gold : gui->theme->mint;
}

static bool run_chip(Gui *gui, Rect rect, Chip chip, Colour colour) {
    const Theme *theme = gui->theme;
    const SquareName name = square_name(chip.move);
    const Touch touch = gui_touch(gui, rect, text_format("Move %d, %s", chip.ply + 1, name.chars).chars, WIDGET_SILENT);
    gui_note_label(gui, text_format(_("Move %d, %s"), chip.ply + 1, name.chars).chars);
    const float radius = gui_pick(gui, 10, 7);
    const Colour fill = chip.is_shown ? colour : chip.is_on_line ? theme->button : theme->ink;
    draw_box(gui->list, rect,
             (BoxStyle){.fill = colour_mix(fill, COLOUR_WHITE, touch.is_hovered ? 0.1F : 0),
                        .edge = chip.is_on_line ? colour : theme->button,
                        .edge_width = chip.is_on_line ? 2 : 1,
                        .radius = radius});
    const Colour ink = chip.is_shown ? theme->ink : theme->text;
    Rect rest = rect_inset(rect, 4, gui_pick(gui, 5, 3));
    Rect top = rect_cut_top(&rest, rest.h * 0.42F, 0);
    const Point disc = rect_centre(rect_cut_left(&top, 13, 2));
    draw_box(gui->list, rect_around(disc, 11, 11),
             (BoxStyle){.fill = chip.mover == SIDE_BLACK ? theme->ink : COLOUR_WHITE,
                        .edge = chip.mover == SIDE_BLACK ? COLOUR_WHITE : theme->ink,
                        .edge_width = 1,
                        .radius = 5.5F});
    label_line(gui, top, text_format("%d", chip.ply + 1).chars,
               label_style(FONT_MEDIUM, gui_pick(gui, 14, 12), ink, ALIGN_RIGHT));
    if (chip.unseen > 0) {
        draw_icon(gui->list, rect_centre(rect_cut_right(&rest, 14, 0)), 16, "fork", ink);
    }
    label_line(gui, rest, name.chars, label_style(FONT_BOLD, gui_pick(gui, 20, 16), ink, ALIGN_CENTRE));
    if (touch.shows_focus) {
        panel_draw_focus(gui, rect_inset(rect, 2, 2), radius);
    }
    return touch.is_activated;
}

/* Which of a column's choices have room, and where. */
typedef struct Column {
    Choices choices;
    int first, count;
    int top_row;
} Column;

static float find_chip_height(const Gui *gui) {
    return gui_pick(gui, 54, LEAST_TARGET);
}

/* A column starts level with the move before it, so that a variation runs along its own row. */
static Column place_column(const Explorer *explorer, int ply, int rows, const Column *before) {
    Column column = {.choices = explorer_list_choices(explorer, ply)};
    column.count = int_min(column.choices.count, rows);
    column.first = int_clamp(column.choices.taken - column.count / 2, 0, column.choices.count - column.count);
    column.top_row = int_min(before->top_row + before->choices.taken - before->first, rows - column.count);
    return column;
}

/* Gives the move that was pressed, or SQUARE_NONE. */
static Square run_column(Gui *gui, const Explorer *explorer, Rect rect, const Column *column, int ply, Side mover) {
    const float height = find_chip_height(gui);
    const Choices *choices = &column->choices;
    rect_cut_top(&rect, (float)column->top_row * (height + CHIP_GAP), 0);
    Square pressed = SQUARE_NONE;
    for (int i = column->first; i < column->first + column->count; i++) {
        const Chip chip = {.ply = ply,
                           .move = choices->moves[i],
                           .mover = mover,
                           .is_on_line = i == choices->taken,
                           .is_shown = i == choices->taken && ply == explorer->shown - 1,
                           .unseen = i == choices->taken ? choices->count - column->count : 0};
        if (run_chip(gui, rect_cut_top(&rect, height, CHIP_GAP), chip, choose_colour(gui, explorer, ply))) {
            pressed = chip.move;
        }
    }
    return pressed;
}

void move_columns_run(ScreenStack *stack, AnalysisPage *page, Rect rect) {
    Gui *gui = stack->gui;
    const Explorer *explorer = &page->explorer;
    if (rect.h > 100) {
        panel_draw_well(gui, rect);
        rect = rect_inset(rect, gui_pick(gui, 10, 4), gui_pick(gui, 10, 4));
    }
    if (explorer->line.count == 0) {
        label_paragraph_centred(gui, rect, _("Play for both sides, or paste a game. Every line that you try is kept."),
                                label_style(FONT_MEDIUM, gui_pick(gui, 18, 14), gui->theme->text, ALIGN_CENTRE));
        return;
    }
    /* The columns stay where they are until the move shown, or its neighbour, would be out of sight. */
    const int columns = (int)((rect.w + CHIP_GAP) / (gui_pick(gui, 62, 48) + CHIP_GAP));
    const int first = int_clamp(page->first_column, explorer->shown + 2 - columns, explorer->shown - 2);
    page->first_column = int_clamp(first, 0, int_max(explorer->line.count - columns, 0));
    Side movers[RECORD_MAX_MOVES] = {0};
    record_list_movers(&explorer->line, movers);
    const int rows = int_clamp((int)((rect.h + CHIP_GAP) / (find_chip_height(gui) + CHIP_GAP)), 1, MOST_ROWS);
    Column column = {.count = 0};
    for (int ply = 0; ply < int_min(page->first_column + columns, explorer->line.count); ply++) {
        column = place_column(explorer, ply, rows, &column);
        if (ply < page->first_column) {
            continue;
        }
        const Rect cell = rect_cell(rect, columns, 1, CHIP_GAP, ply - page->first_column);
        const Square pressed = run_column(gui, explorer, cell, &column, ply, movers[ply]);
        if (pressed != SQUARE_NONE) {
            analysis_play(stack, page, ply, pressed);
        }
    }
}

static float locate_on_track(Rect track, const Explorer *explorer, int shown) {
    return track.x + track.w * (float)shown / (float)int_max(explorer->line.count, 1);
}

/* A notch marks each position from which several moves are known. */
static void draw_track(Gui *gui, Rect track, const Explorer *explorer) {
    const Theme *theme = gui->theme;
    const float middle = rect_centre(track).y;
    const int main_moves = explorer_count_main_moves(explorer);
    const float parting = locate_on_track(track, explorer, main_moves);
    draw_box(gui->list, (Rect){track.x, middle - 2, track.w, 4},
             (BoxStyle){.fill = main_moves < explorer->line.count ? theme->mint : theme->button, .radius = 2});
    draw_box(gui->list, (Rect){track.x, middle - 2, parting - track.x, 4},
             (BoxStyle){.fill = theme->gold, .radius = 2});
    for (int fork = -1; (fork = explorer_find_fork(explorer, fork + 1, 1)) >= 0;) {
        draw_box(gui->list, rect_around((Point){locate_on_track(track, explorer, fork), middle}, 3, track.h),
                 (BoxStyle){.fill = theme->mint, .radius = 1});
    }
    draw_box(gui->list, rect_around((Point){locate_on_track(track, explorer, explorer->shown), middle}, 12, 12),
             (BoxStyle){.fill = COLOUR_WHITE, .edge = theme->ink, .edge_width = 1.5F, .radius = 6});
}

/* A pointer drags along it, and a key goes to the next fork. */
static void run_track(Gui *gui, AnalysisPage *page, Rect rect) {
    const Explorer *explorer = &page->explorer;
    const bool is_pointer = gui->event.kind == EVENT_POINTER_UP;
    const Touch touch = gui_touch(gui, rect, N_("Next fork"), WIDGET_SILENT);
    Rect rest = rect_inset(rect, 12, gui_pick(gui, 6, 4));
    const Rect track = rect_cut_bottom(&rest, 14, 1);
    if (touch.is_pressed || (touch.is_activated && is_pointer)) {
        analysis_go_to(gui, page, (int)roundf((gui->pointer.x - track.x) / track.w * (float)explorer->line.count));
    } else if (touch.is_activated && explorer->shown == explorer->line.count) {
        analysis_go_to(gui, page, 0);
    } else if (touch.is_activated) {
        analysis_go_to_fork(gui, page, 1);
    }
    panel_draw_well(gui, rect);
    const bool is_main = explorer_count_main_moves(explorer) == explorer->line.count;
    const ShortText place = text_format(rest.w < 150 ? "%d/%d"
                                        : is_main    ? _("Main line · %d of %d")
                                                     : _("Variation · %d of %d"),
                                        explorer->shown, explorer->line.count);
    label_line(gui, rest, place.chars, label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->text, ALIGN_CENTRE));
    draw_track(gui, track, explorer);
    if (touch.shows_focus) {
        panel_draw_focus(gui, rect_inset(rect, 2, 2), panel_radius(gui));
    }
}

void move_columns_run_track(ScreenStack *stack, AnalysisPage *page, Rect rect) {
    Gui *gui = stack->gui;
    const float width = gui_pick(gui, 80, rect.w > 320 ? 64 : 48);
    Button arrow = {.label = "", .name = N_("Previous move"), .icon = "left", .is_repeating = true};
    arrow.pad_key = KEY_PAGE_UP;
    arrow.is_dimmed = page->explorer.shown == 0;
    if (button_run(gui, rect_cut_left(&rect, width, 6), arrow)) {
        analysis_step(stack, page, -1);
    }
    const Rect next = rect_cut_right(&rect, width, 6);
    run_track(gui, page, rect);
    arrow.name = N_("Next move");
    arrow.icon = "right";
    arrow.pad_key = KEY_PAGE_DOWN;
    arrow.is_dimmed = page->explorer.shown == page->explorer.line.count;
    if (button_run(gui, next, arrow)) {
        analysis_step(stack, page, 1);
    }
}
