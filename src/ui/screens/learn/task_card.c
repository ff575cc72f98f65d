/* The card of words beside a practice board. */
#include "ui/screens/learn/practice_page.h"

#include "ui/kit/label.h"
#include "ui/kit/panel.h"

enum { REFUSAL_MS = 4500 };

static void draw_head(Gui *gui, Rect rect, const Practice *practice, TaskCard card) {
    const Theme *theme = gui->theme;
    const float size = gui_pick(gui, 68, 30);
    const Point centre = rect_centre(rect_cut_left(&rect, size, gui_pick(gui, 16, 7)));
    if (practice->phase == PRACTICE_RIGHT || practice->phase == PRACTICE_WRONG) {
        draw_box(gui->list, rect_around(centre, size, size), (BoxStyle){.fill = theme->ink, .radius = size / 2});
        draw_icon(gui->list, centre, size * 0.62F, practice->phase == PRACTICE_RIGHT ? "tick" : "cross", card.colour);
    } else if (card.portrait != NULL) {
        panel_draw_portrait(gui, centre, size, card.portrait, theme->text);
    } else {
        panel_draw_disc(gui, centre, size, practice->side);
    }
    label_line(gui, rect, card.heading, label_style(FONT_HEADLINE, gui_pick(gui, 34, 19), theme->ink, ALIGN_LEFT));
}

static float measure_head(const Gui *gui) {
    return gui_pick(gui, 96, 40);
}

static Rect place_words(const Gui *gui, Rect card) {
    rect_cut_top(&card, measure_head(gui), 0);
    return rect_inset(card, gui_pick(gui, 26, 10), gui_pick(gui, 20, 7));
}

static TextStyle style_words(const Gui *gui, Rect rect) {
    const bool is_roomy = gui->page.is_phone && rect.w > 340 && rect.h > 190;
    return label_style(FONT_MEDIUM, gui_pick(gui, roundf(24 * gui->text_scale), is_roomy ? 19 : 16), gui->theme->text,
                       ALIGN_LEFT);
}

const char *task_card_choose_words(const Gui *gui, const PracticePage *page, const char *full, const char *brief) {
    const Rect rect = place_words(gui, page->card);
    return label_choose_fitting(gui, rect, full, brief, style_words(gui, rect));
}

/* Where both do not fit, the feedback takes the words' place; but a refusal soon gives it back. Returns the height
 * that was used. */
static float draw_words(Gui *gui, Rect rect, const Practice *practice, TaskCard card) {
    const Theme *theme = gui->theme;
    const char *feedback = practice->phase == PRACTICE_WINNING ? "" : practice->feedback.chars;
    const bool is_refusal = practice->refused_ms != 0;
    const bool is_final = practice->phase == PRACTICE_RIGHT || practice->phase == PRACTICE_WRONG;
    const TextStyle style = style_words(gui, rect);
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

void task_card_draw(Gui *gui, const PracticePage *page, const Practice *practice, TaskCard card) {
    Rect rect = page->card;
    if (practice->phase == PRACTICE_RIGHT) {
        card.colour = gui->theme->mint;
    } else if (practice->phase == PRACTICE_WRONG) {
        card.colour = gui->theme->coral;
    }
    const float head_height = measure_head(gui);
    panel_draw(gui, rect, 0);
    draw_push_clip(gui->list, (Rect){rect.x, rect.y, rect.w, head_height});
    draw_box(gui->list, (Rect){rect.x, rect.y, rect.w, 2 * head_height},
             (BoxStyle){.fill = card.colour, .radius = panel_radius(gui)});
    draw_pop(gui->list);
    rect = rect_inset(rect, gui_pick(gui, 26, 10), 0);
    Rect head = rect_cut_top(&rect, head_height, 0);
    if (rect_contains(head, rect_centre(page->count))) {
        head.w = page->count.x - 4 - head.x;
    }
    draw_head(gui, head, practice, card);
    rect = place_words(gui, page->card);
    rect_cut_top(&rect, draw_words(gui, rect, practice, card), 0);
    draw_moves(gui, rect, practice);
}
