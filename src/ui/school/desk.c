#include "ui/school/desk.h"

#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { PASS_BANNER_MS = 1700, REFUSAL_MS = 4500 };

static void lay_out_beside(const Gui *gui, Rect rest, Desk *desk) {
    const float gap = gui->page.gap;
    const float narrowest_column = 232;
    desk->board = rect_cut_left(&rest, fminf(rest.h, rest.w - narrowest_column - gap), gui_pick(gui, 28, gap));
    desk->main = rect_cut_bottom(&rest, gui_pick(gui, 80, 46), gap);
    desk->tools = rect_cut_bottom(&rest, gui->page.row_height, gap);
    desk->count = rect_cut_bottom(&rest, gui_pick(gui, 52, 40), gui_pick(gui, 22, 10));
    desk->card = rest;
}

static void lay_out_above(const Gui *gui, Rect rest, Desk *desk) {
    const float gap = gui->page.gap;
    const float shortest_card = 150;
    desk->tools = rect_cut_bottom(&rest, 48, gap);
    desk->main = rect_cut_right(&desk->tools, desk->tools.w * 0.46F, gap);
    desk->count = rect_cut_bottom(&rest, 40, gap);
    desk->board = rect_cut_bottom(&rest, fminf(rest.w, rest.h - shortest_card - gap), gap + 2);
    desk->card = rest;
}

Desk desk_lay_out(Stage *stage, const char *title, const char *subtitle) {
    const Gui *gui = stage->gui;
    Desk desk = {0};
    const Rect rest = stage_run_header(stage, title, subtitle, gui_pick(gui, 300, 150), &desk.beside);
    (gui->page.shape == SHAPE_PORTRAIT ? lay_out_above : lay_out_beside)(gui, rest, &desk);
    return desk;
}

void desk_draw_tick(Gui *gui, Point centre, float diameter) {
    const Theme *theme = gui->theme;
    draw_box(gui->list, rect_around(centre, diameter, diameter),
             (BoxStyle){.fill = theme->mint, .edge = theme->ink, .edge_width = diameter / 12, .radius = diameter / 2});
    draw_icon(gui->list, centre, diameter * 0.66F, "tick", theme->ink);
}

void desk_draw_plate(Gui *gui, Rect rect, const char *icon, const char *text, Colour colour) {
    rect = rect_inset(rect, rect.h * 0.1F, 2);
    draw_box(gui->list, rect, (BoxStyle){.fill = colour_fade(gui->theme->ink, 0.8F), .radius = 3, .slant = 0.17F});
    const TextStyle style = label_style(FONT_HEADLINE, gui_pick(gui, 28, 18), colour, ALIGN_LEFT);
    const float icon_size = gui_pick(gui, 28, 18);
    const float width = fminf(icon_size + 7 + label_width(gui, text, style), rect.w - 12);
    Rect rest = rect_around(rect_centre(rect), width, rect.h);
    draw_icon(gui->list, rect_centre(rect_cut_left(&rest, icon_size, 6)), icon_size, icon, colour);
    label_line(gui, rest, text, style);
}

static void draw_head(Gui *gui, Rect rect, const Practice *practice, Card card) {
    const Theme *theme = gui->theme;
    const float size = gui_pick(gui, 68, 30);
    const Point centre = rect_centre(rect_cut_left(&rect, size, gui_pick(gui, 16, 7)));
    if (practice->phase == PRACTICE_RIGHT || practice->phase == PRACTICE_WRONG) {
        draw_box(gui->list, rect_around(centre, size, size), (BoxStyle){.fill = theme->ink, .radius = size / 2});
        draw_icon(gui->list, centre, size * 0.62F, practice->phase == PRACTICE_RIGHT ? "tick" : "cross", card.colour);
    } else if (card.portrait != NULL) {
        panel_draw_portrait(gui, centre, size, card.portrait, theme->text);
    } else {
        panel_draw_disc(gui, centre, size, practice->step.diagram.position.to_move);
    }
    label_line(gui, rect, card.heading, label_style(FONT_HEADLINE, gui_pick(gui, 34, 19), theme->ink, ALIGN_LEFT));
}

/* Where both do not fit, the feedback takes the words' place; but a refusal soon gives it back. Returns the height
 * that was used. */
static float draw_words(Gui *gui, Rect rect, const Practice *practice, Card card) {
    const Theme *theme = gui->theme;
    const char *feedback = practice->phase == PRACTICE_WINNING ? "" : practice->feedback.chars;
    const bool is_refusal = practice->refused_ms != 0;
    const bool is_final = practice->phase == PRACTICE_RIGHT || practice->phase == PRACTICE_WRONG;
    const TextStyle style =
        label_style(FONT_MEDIUM, gui_pick(gui, roundf(24 * gui->text_scale), 16), theme->text, ALIGN_LEFT);
    TextStyle news = style;
    news.colour = is_final ? theme->text : is_refusal ? theme->peach : theme->mint;
    const float above = label_paragraph_height(gui, rect.w, card.text, style) + gui->page.gap;
    const bool both_fit = above + label_paragraph_height(gui, rect.w, feedback, news) <= rect.h;
    const bool has_expired = is_refusal && !both_fit && gui->now_ms >= practice->refused_ms + REFUSAL_MS;
    if (feedback[0] == '\0' || has_expired) {
        return label_paragraph(gui, rect, card.text, style);
    }
    if (is_refusal && both_fit) {
        label_paragraph(gui, rect_cut_top(&rect, above, 0), card.text, style);
        return above + label_paragraph(gui, rect, feedback, news);
    }
    if (is_refusal) {
        gui_wake_at(gui, practice->refused_ms + REFUSAL_MS);
    }
    return label_paragraph(gui, rect, feedback, news);
}

static void draw_move(Gui *gui, Rect rect, const Practice *practice, int index, Side mover) {
    const Theme *theme = gui->theme;
    const bool is_mistake = practice->phase == PRACTICE_WRONG && index == practice->chosen_at;
    BoxStyle style = {.fill = is_mistake       ? theme->coral
                              : theme->is_flat ? theme->button
                                               : colour_fade(theme->ink, 0.6F),
                      .radius = rect.h / 2};
    if (index + 1 == practice->shown) {
        style.edge = theme->text;
        style.edge_width = 2;
    }
    draw_box(gui->list, rect, style);
    const Point centre = rect_centre(rect_cut_left(&rect, rect.h, 0));
    panel_draw_disc(gui, centre, rect.h * 0.74F, mover);
    const Colour colour = is_mistake ? theme->ink : index < practice->shown ? theme->text : theme->quiet_text;
    label_line(gui, rect,
               text_format("%s%s", square_name(practice->record.moves[index]).chars, is_mistake ? "?" : "").chars,
               label_style(FONT_BOLD, gui_pick(gui, 17, 13), colour, ALIGN_LEFT));
}

/* The moves, along the foot of `rect`, if they fit there. A reply that is still to come is not given away. */
static void draw_moves(Gui *gui, Rect rect, const Practice *practice) {
    const int count = practice_has_line(practice) ? practice->record.count : practice->shown;
    const float gap = gui_pick(gui, 6, 3);
    const int columns = (int)((rect.w + gap) / gui_pick(gui, 90, 66));
    const int rows = (count + columns - 1) / columns;
    const float height = (float)rows * (gui_pick(gui, 32, 22) + gap) - gap;
    if (practice->record.count < 2 || height + gap > rect.h) {
        return;
    }
    Side movers[RECORD_MAX_MOVES];
    record_list_movers(&practice->record, movers);
    const Rect foot = rect_cut_bottom(&rect, height, 0);
    for (int i = 0; i < count; i++) {
        draw_move(gui, rect_cell(foot, columns, rows, gap, i), practice, i, movers[i]);
    }
}

static void draw_card(Gui *gui, Rect rect, const Practice *practice, Card card) {
    if (practice->phase == PRACTICE_RIGHT) {
        card.colour = gui->theme->mint;
    } else if (practice->phase == PRACTICE_WRONG) {
        card.colour = gui->theme->coral;
        card.heading = "Not quite";
    }
    const float head_height = gui_pick(gui, 96, 40);
    panel_draw(gui, rect, 0);
    draw_push_clip(gui->list, (Rect){rect.x, rect.y, rect.w, head_height});
    draw_box(gui->list, (Rect){rect.x, rect.y, rect.w, 2 * head_height},
             (BoxStyle){.fill = card.colour, .radius = panel_radius(gui)});
    draw_pop(gui->list);
    rect = rect_inset(rect, gui_pick(gui, 26, 10), 0);
    draw_head(gui, rect_cut_top(&rect, head_height, 0), practice, card);
    rect = rect_inset(rect, 0, gui_pick(gui, 20, 7));
    rect_cut_top(&rect, draw_words(gui, rect, practice, card), 0);
    draw_moves(gui, rect, practice);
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
    draw_box(gui->list, rect, (BoxStyle){.fill = gui->theme->coral, .radius = 3, .slant = 0.17F});
    label_line(gui, rect_inset(rect, 6, 0),
               text_format("%s passes", SIDE_TITLES[side_other(practice->position.to_move)]).chars,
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

void desk_run_card(Gui *gui, const Desk *desk, Practice *practice, Card card) {
    draw_card(gui, desk->card, practice, card);
    Rect rest = desk->count;
    if (practice_has_line(practice)) {
        run_stepper(gui, &rest, practice);
    }
    draw_count(gui, rect_inset(rest, 0, gui_pick(gui, 2, 4)), practice);
}

bool desk_run_tool(Gui *gui, const Desk *desk, int index, Button button) {
    return button_run(gui, rect_cell(desk->tools, 2, 1, gui->page.gap, index), button);
}

void desk_run_hint(Gui *gui, const Desk *desk, Practice *practice) {
    const Button hint = {.label = "Hint",
                         .icon = "hint",
                         .fill = gui->theme->mint,
                         .is_dimmed = !practice_has_hint(practice),
                         .key = '?',
                         .pad_key = KEY_PAD_Y};
    if (desk_run_tool(gui, desk, 1, hint)) {
        practice_show_hint(gui, practice);
    }
}

bool desk_run_until_done(Gui *gui, const Desk *desk, Practice *practice, const char *reset_label) {
    if (practice->phase == PRACTICE_RIGHT || practice->phase == PRACTICE_SHOWING) {
        return true;
    }
    if (practice->phase == PRACTICE_WRONG) {
        if (button_run(gui, desk->main, (Button){.label = reset_label, .icon = "undo", .is_main = true})) {
            practice_reset(gui, practice);
        }
    } else if (practice_is_your_turn(practice)) {
        label_line(gui, desk->main, practice->step.task == TASK_PICK ? "PICK A SQUARE" : "YOUR MOVE",
                   label_banner(gui, gui_pick(gui, 40, 26)));
    } else if (!position_is_over(&practice->position, &practice->record.variant)) {
        label_line(gui, desk->main, text_format("%s to play", SIDE_TITLES[practice->position.to_move]).chars,
                   label_style(FONT_BOLD, gui_pick(gui, 22, 16), gui->theme->quiet_text, ALIGN_CENTRE));
    }
    return false;
}
