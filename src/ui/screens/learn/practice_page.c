#include "ui/screens/learn/practice_page.h"

#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { PASS_BANNER_MS = 1700, DOUBLE_CLICK_MS = 500 };

static void lay_out_beside(const Gui *gui, Rect rest, PracticePage *page) {
    const float gap = gui->page.gap;
    const float narrowest_column = 232;
    page->board = rect_cut_left(&rest, fminf(rest.h, rest.w - narrowest_column - gap), gui_pick(gui, 28, gap));
    page->main = rect_cut_bottom(&rest, gui_pick(gui, 80, 46), gap);
    page->tools = rect_cut_bottom(&rest, gui->page.row_height, gap);
    page->count = rect_cut_bottom(&rest, gui_pick(gui, 52, 40), gui_pick(gui, 22, 10));
    page->card = rest;
}

static void lay_out_above(const Gui *gui, Rect rest, PracticePage *page) {
    const float gap = gui->page.gap;
    const float shortest_card = 150;
    page->tools = rect_cut_bottom(&rest, 48, gap);
    page->main = rect_cut_right(&page->tools, page->tools.w * 0.46F, gap);
    page->count = rect_cut_bottom(&rest, 40, gap);
    page->board = rect_cut_bottom(&rest, fminf(rest.w, rest.h - shortest_card - gap), gap + 2);
    page->card = rest;
}

PracticePage practice_page_lay_out(ScreenStack *stack, const char *title, const char *subtitle) {
    const Gui *gui = stack->gui;
    PracticePage page = {0};
    const Rect rest = screen_run_header(stack, title, subtitle, gui_pick(gui, 300, 150), &page.beside);
    (gui->page.shape == SHAPE_PORTRAIT ? lay_out_above : lay_out_beside)(gui, rest, &page);
    return page;
}

void practice_page_draw_tick(Gui *gui, Point centre, float diameter) {
    const Theme *theme = gui->theme;
    draw_box(gui->list, rect_around(centre, diameter, diameter),
             (BoxStyle){.fill = theme->mint, .edge = theme->ink, .edge_width = diameter / 12, .radius = diameter / 2});
    draw_icon(gui->list, centre, diameter * 0.66F, "tick", theme->ink);
}

void practice_page_draw_plate(Gui *gui, Rect rect, const char *icon, const char *text, Colour colour) {
    rect = rect_inset(rect, rect.h * 0.1F, 2);
    panel_draw_plaque(gui, rect);
    const TextStyle style = label_style(FONT_HEADLINE, gui_pick(gui, 28, 18), colour, ALIGN_LEFT);
    const float icon_size = gui_pick(gui, 28, 18);
    const float width = fminf(icon_size + 7 + label_width(gui, text, style), rect.w - 12);
    Rect rest = rect_around(rect_centre(rect), width, rect.h);
    draw_icon(gui->list, rect_centre(rect_cut_left(&rest, icon_size, 6)), icon_size, icon, colour);
    label_line(gui, rest, text, style);
}

void practice_page_draw_meter(Gui *gui, const PracticePage *page, const char *heading, int lit, int count) {
    Rect rest = rect_inset(page->beside, 2, 4);
    label_heading(gui, rect_cut_top(&rest, rest.h * 0.55F, 2), heading, ALIGN_RIGHT);
    panel_draw_pips(gui, rect_cut_top(&rest, gui_pick(gui, 14, 10), 0), lit, count);
}

static void draw_count(Gui *gui, Rect rect, const Practice *practice) {
    const int64_t banner_gone_ms = practice->moved_ms + PASS_BANNER_MS;
    if (!practice->has_passed || gui->now_ms >= banner_gone_ms) {
        panel_draw_score(gui, rect_around(rect_centre(rect), fminf(rect.w, rect.h * 5.4F), rect.h),
                         &practice->position);
        return;
    }
    gui_wake_at(gui, banner_gone_ms);
    rect = rect_inset(rect, 4, 0);
    draw_box(gui->list, rect, (BoxStyle){.fill = gui->theme->coral, .radius = 3, .slant = PANEL_SLANT});
    label_line(gui, rect_inset(rect, 6, 0),
               text_format("%s has no move", SIDE_TITLES[side_other(practice->position.to_move)]).chars,
               label_style(FONT_HEADLINE, gui_pick(gui, 26, 18), gui->theme->ink, ALIGN_CENTRE));
}

static void run_stepper(Gui *gui, Rect *rest, Practice *practice) {
    const float width = gui_pick(gui, 76, 44);
    const Button back = {.label = "",
                         .name = "Move back",
                         .icon = "left",
                         .is_dimmed = practice->shown == 0,
                         .is_repeating = true,
                         .key = KEY_PAGE_UP};
    const Button on = {.label = "",
                       .name = "Move on",
                       .icon = "right",
                       .is_dimmed = practice->shown == practice->record.count,
                       .is_repeating = true,
                       .key = KEY_PAGE_DOWN};
    if (button_run(gui, rect_cut_left(rest, width, 6), back)) {
        practice_step(gui, practice, -1);
    }
    if (button_run(gui, rect_cut_right(rest, width, 6), on)) {
        practice_step(gui, practice, 1);
    }
}

void practice_page_run_card(Gui *gui, const PracticePage *page, Practice *practice, TaskCard card) {
    task_card_draw(gui, page->card, practice, card);
    Rect rest = page->count;
    if (practice_has_line(practice)) {
        run_stepper(gui, &rest, practice);
    }
    draw_count(gui, rect_inset(rest, 0, gui_pick(gui, 2, 4)), practice);
}

bool practice_page_run_tool(Gui *gui, const PracticePage *page, int index, Button button) {
    return button_run(gui, rect_cell(page->tools, 2, 1, gui->page.gap, index), button);
}

void practice_page_run_hint(Gui *gui, const PracticePage *page, Practice *practice) {
    const Button hint = {.label = "Hint",
                         .icon = "hint",
                         .fill = gui->theme->mint,
                         .is_dimmed = !practice_has_hint(practice),
                         .key = '?',
                         .pad_key = KEY_PAD_Y};
    if (practice_page_run_tool(gui, page, 1, hint)) {
        practice_show_hint(gui, practice);
    }
}

/* Told to try another square, a player's hand goes to the board and not to the button. */
static bool is_board_pressed(const Gui *gui, const PracticePage *page, const Practice *practice) {
    return !gui->is_inert && gui->event.kind == EVENT_POINTER_DOWN && rect_contains(page->board, gui->pointer) &&
           gui->now_ms >= practice->phase_ms + DOUBLE_CLICK_MS;
}

bool practice_page_run_until_done(Gui *gui, const PracticePage *page, Practice *practice) {
    if (practice->phase == PRACTICE_RIGHT || practice->phase == PRACTICE_SHOWING) {
        return true;
    }
    if (practice->phase == PRACTICE_WRONG) {
        if (button_run(gui, page->main, (Button){.label = "Try again", .icon = "undo", .is_main = true}) ||
            is_board_pressed(gui, page, practice)) {
            practice_reset(gui, practice);
        }
    } else if (practice_is_your_turn(practice)) {
        label_line(gui, page->main, practice->step.task == TASK_PICK ? "PICK A SQUARE" : "YOUR MOVE",
                   label_banner(gui, gui_pick(gui, 40, 26)));
    } else if (!position_is_over(&practice->position, &practice->record.variant)) {
        label_line(gui, page->main, text_format("%s to play", SIDE_TITLES[practice->position.to_move]).chars,
                   label_style(FONT_BOLD, gui_pick(gui, 22, 16), gui->theme->quiet_text, ALIGN_CENTRE));
    }
    return false;
}
