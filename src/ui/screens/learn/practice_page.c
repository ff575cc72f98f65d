#include "ui/screens/learn/practice_page.h"

#include "base/translate.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { PASS_BANNER_MS = 1700, DOUBLE_CLICK_MS = 500 };
enum { NARROW_TOOL_WIDTH = 64, STEPPER_WIDTH = 94, TIGHT_COUNT_WIDTH = 100 };

static void cut_buttons_in_column(const Gui *gui, Rect *rest, PracticePage *page) {
    page->main = rect_cut_bottom(rest, gui_pick(gui, 80, 46), gui->page.gap);
    const Rect tools = rect_cut_bottom(rest, gui->page.row_height, gui->page.gap);
    page->tools[0] = rect_cell(tools, 2, 1, gui->page.gap, 0);
    page->tools[1] = rect_cell(tools, 2, 1, gui->page.gap, 1);
}

static void cut_buttons_in_row(const Gui *gui, Rect *rest, PracticePage *page) {
    page->main = rect_cut_bottom(rest, 48, gui->page.gap);
    const float width = rest->w * 0.25F;
    page->tools[0] = rect_cut_left(&page->main, gui->page.is_phone ? NARROW_TOOL_WIDTH : width, gui->page.gap);
    page->tools[1] = rect_cut_left(&page->main, fmaxf(width, STEPPER_WIDTH), gui->page.gap);
}

static Rect place_count_in_card(Rect card) {
    return (Rect){card.x + card.w - TIGHT_COUNT_WIDTH - 6, card.y + 1, TIGHT_COUNT_WIDTH, 38};
}

static void lay_out_beside(const Gui *gui, PracticePage *page) {
    const float gap = gui->page.gap;
    const float narrowest_column = 232;
    Rect rest = screen_cut_header(gui, &page->head);
    page->board = rect_cut_left(&rest, fminf(rest.h, rest.w - narrowest_column - gap), gui_pick(gui, 28, gap));
    cut_buttons_in_column(gui, &rest, page);
    page->count = rect_cut_bottom(&rest, gui_pick(gui, 52, LEAST_TARGET), gui_pick(gui, 22, gap));
    page->card = rest;
}

static void lay_out_sideways(const Gui *gui, PracticePage *page) {
    Rect rest = page_cut_column(&gui->page, &page->head, &page->board);
    page->is_tight = true;
    if (rest.w >= 340) {
        cut_buttons_in_row(gui, &rest, page);
        page->count = place_count_in_card(rest);
    } else {
        cut_buttons_in_column(gui, &rest, page);
        page->count = page->tools[0];
        page->count.w = rest.w;
        page->tools[0] = rect_cut_left(&page->count, NARROW_TOOL_WIDTH, 5);
        page->tools[1] = rect_cut_right(&page->count, STEPPER_WIDTH, 5);
    }
    page->card = rest;
}

static void lay_out_upright(const Gui *gui, PracticePage *page) {
    const float gap = gui->page.gap;
    const float shortest_card = 144;
    Rect rest = screen_cut_header(gui, &page->head);
    const float width = page_reach_edges(&gui->page, rest).w;
    cut_buttons_in_row(gui, &rest, page);
    page->is_tight = gui->page.is_phone && rest.h - width < 250;
    if (!page->is_tight) {
        page->count = rect_cut_bottom(&rest, LEAST_TARGET, gap);
    }
    page->board = page_reach_edges(&gui->page, rect_cut_bottom(&rest, fminf(width, rest.h - shortest_card - gap), gap));
    page->card = rest;
    if (page->is_tight) {
        page->count = place_count_in_card(rest);
    }
}

PracticePage practice_page_lay_out(ScreenStack *stack, const char *title, const char *subtitle,
                                   float phone_beside_width) {
    Gui *gui = stack->gui;
    PracticePage page = {0};
    if (gui->page.shape == SHAPE_PORTRAIT) {
        lay_out_upright(gui, &page);
    } else {
        (gui->page.is_phone ? lay_out_sideways : lay_out_beside)(gui, &page);
    }
    page.beside = rect_cut_right(&page.head, gui->page.is_phone ? phone_beside_width : gui_pick(gui, 300, 150),
                                 gui->page.gap / 2);
    if (button_run_header(gui, page.head, title, subtitle)) {
        screen_stack_close(stack);
    }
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
    if (page->beside.w == 0) {
        Rect strip = page->head;
        rect_cut_left(&strip, LEAST_TARGET + 12, 0);
        gui_note_words(gui, strip, heading);
        panel_draw_pips(gui, rect_cut_bottom(&strip, 5, 0), lit, count);
        return;
    }
    Rect rest = rect_inset(page->beside, 2, 4);
    label_heading(gui, rect_cut_top(&rest, rest.h * 0.55F, 2), heading, ALIGN_RIGHT);
    panel_draw_pips(gui, rect_cut_top(&rest, gui_pick(gui, 14, 10), 0), lit, count);
}

/* For a moment after a pass, the words for it; otherwise NULL. */
static const char *tell_of_pass(Gui *gui, const Practice *practice) {
    const int64_t gone_ms = practice->moved_ms + PASS_BANNER_MS;
    if (!practice->has_passed || gui->now_ms >= gone_ms) {
        return NULL;
    }
    gui_wake_at(gui, gone_ms);
    return practice->position.to_move == SIDE_BLACK ? _("White has no move") : _("Black has no move");
}

static void run_stepper(Gui *gui, Rect *rest, Practice *practice) {
    const float width = gui_pick(gui, 76, LEAST_TARGET);
    const Button back = {.label = "",
                         .name = N_("Move back"),
                         .icon = "left",
                         .is_dimmed = practice->shown == 0,
                         .is_repeating = true,
                         .key = KEY_PAGE_UP};
    const Button on = {.label = "",
                       .name = N_("Move on"),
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
    const char *pass = tell_of_pass(gui, practice);
    if (pass != NULL && page->is_tight) {
        card.heading = pass;
    } else if (practice->phase == PRACTICE_WRONG) {
        card.heading = _("Not quite");
    }
    task_card_draw(gui, page, practice, card);
    Rect rest = page->count;
    if (practice_has_line(practice) && !page->is_tight) {
        run_stepper(gui, &rest, practice);
    }
    rest = rect_inset(rest, 0, gui_pick(gui, 2, 6));
    if (pass == NULL || page->is_tight) {
        panel_draw_score(gui,
                         rect_around(rect_centre(rest), fminf(rest.w, rest.h * 5.4F), fminf(rest.h, rest.w / 4.4F)),
                         &practice->record.variant, &practice->position);
        return;
    }
    draw_box(gui->list, rect_inset(rest, 4, 0),
             (BoxStyle){.fill = gui->theme->coral, .radius = 3, .slant = PANEL_SLANT});
    label_line(gui, rect_inset(rest, 10, 0), pass,
               label_style(FONT_HEADLINE, gui_pick(gui, 26, 18), gui->theme->ink, ALIGN_CENTRE));
}

bool practice_page_run_tool(Gui *gui, const PracticePage *page, Button button) {
    button.is_tile = gui->page.is_phone;
    return button_run(gui, page->tools[0], button);
}

void practice_page_run_hint(Gui *gui, const PracticePage *page, Practice *practice) {
    const Button hint = {.label = N_("Hint"),
                         .icon = "hint",
                         .fill = gui->theme->mint,
                         .is_tile = gui->page.is_phone,
                         .is_dimmed = !practice_has_hint(practice),
                         .key = '?',
                         .pad_key = KEY_PAD_Y};
    Rect place = page->tools[1];
    if (page->is_tight && practice_has_line(practice)) {
        run_stepper(gui, &place, practice);
    } else if (button_run(gui, place, hint)) {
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
        if (button_run(gui, page->main, (Button){.label = N_("Try again"), .icon = "undo", .is_main = true}) ||
            is_board_pressed(gui, page, practice)) {
            practice_reset(gui, practice);
        }
    } else if (practice_is_your_turn(practice)) {
        label_line(gui, page->main, practice->step.task == TASK_PICK ? _("PICK A SQUARE") : _("YOUR MOVE"),
                   label_banner(gui, gui_pick(gui, 40, 26)));
    } else if (!position_is_over(&practice->position, &practice->record.variant)) {
        label_line(gui, page->main, practice->position.to_move == SIDE_BLACK ? _("Black to play") : _("White to play"),
                   label_style(FONT_BOLD, gui_pick(gui, 22, 16), gui->theme->quiet_text, ALIGN_CENTRE));
    }
    return false;
}
