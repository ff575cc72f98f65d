#include "ui/kit/toast.h"

#include "base/unicode.h"
#include "ui/kit/label.h"

enum { FADE_MS = 160, SHORTEST_MS = 1800, READING_MS_PER_CHARACTER = 40, LONGEST_MS = 12000 };

/* In layout units: what the icon and the margins add to the words' width, and how far apart places are tried. */
enum { TRIM_WIDTH = 64, SEARCH_STEP = 12 };

/* What each step down costs, since the top is where a player looks for it. */
#define ROW_NUISANCE 0.01F

void toast_show(Toast *toast, const Notice *notice, int waiting_count, int64_t now_ms) {
    const int64_t reading_ms =
        SHORTEST_MS + (int64_t)unicode_count_characters(notice->text.chars) * READING_MS_PER_CHARACTER;
    *toast = (Toast){.notice = *notice,
                     .shown_ms = now_ms,
                     .gone_ms = now_ms + int64_min(reading_ms, LONGEST_MS),
                     .is_held = notice->kind == NOTICE_PROBLEM || waiting_count > 0};
}

bool toast_is_busy(const Toast *toast, int64_t now_ms) {
    return toast->is_held && now_ms < toast->gone_ms;
}

/* How much `box` is in the way. Each button counts as 1, and one of the header's as more than all others.
 * A board or a scrolling list counts by the share that is hidden, so that scrolling does not move the toast. */
static float measure_nuisance(const Gui *gui, Rect box) {
    const float header_foot = gui->page.area.y + gui_pick(gui, 76, 54);
    float buttons = 0;
    float view = 0;
    for (const Widget *widget = gui->widgets; widget < gui->widgets + gui->widget_count; widget++) {
        const bool scrolls = widget->clip.h < gui->page.window.h;
        const Rect whole = scrolls ? widget->clip : widget->rect;
        const Rect hidden = rect_overlap(box, whole);
        if (hidden.w <= 0 || hidden.h <= 0) {
            continue;
        }
        if (scrolls || (widget->flags & WIDGET_BOARD) != 0) {
            view = fmaxf(view, hidden.w * hidden.h / (whole.w * whole.h));
        } else {
            buttons += whole.y < header_foot ? GUI_MAX_WIDGETS : 1;
        }
    }
    return buttons + view;
}

/* The highest and most central of the places that are least in the way. */
static Rect find_place(const Gui *gui, const char *text, TextStyle style) {
    static const float ACROSS[] = {0.5F, 0.35F, 0.65F, 0.2F, 0.8F, 0.02F, 0.98F};
    const Rect area = gui->page.area;
    const float natural = fminf(label_width(gui, text, style) + 2, fminf(area.w - 90, 640));
    const float widths[] = {natural, fminf(natural, area.w * 0.45F)};
    Rect best = {0};
    float least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        const float needed = label_paragraph_height(gui, widths[i], text, style);
        Rect box = {.w = widths[i] + TRIM_WIDTH, .h = fminf(needed, area.h / 3) + gui_pick(gui, 24, 12)};
        const int rows = i > 0 && needed > area.h / 3 ? 0 : (int)((area.h - box.h) / SEARCH_STEP);
        for (int place = 0; place < rows * (int)COUNT_OF(ACROSS); place++) {
            const int row = place / (int)COUNT_OF(ACROSS);
            box.x = area.x + (area.w - box.w) * ACROSS[place % (int)COUNT_OF(ACROSS)];
            box.y = area.y + gui_pick(gui, 8, 3) + (float)(row * SEARCH_STEP);
            const float nuisance = measure_nuisance(gui, box) + (float)row * ROW_NUISANCE;
            best = nuisance < least ? box : best;
            least = fminf(nuisance, least);
        }
    }
    return best;
}

void toast_draw(Gui *gui, const Toast *toast) {
    if (gui->now_ms >= toast->gone_ms) {
        return;
    }
    const Theme *theme = gui->theme;
    const bool is_problem = toast->notice.kind == NOTICE_PROBLEM;
    const char *text = toast->notice.text.chars;
    const TextStyle style = label_style(FONT_BOLD, gui_pick(gui, 17, 14), theme->ink, ALIGN_LEFT);
    Rect box = find_place(gui, text, style);

    gui_wake_at(gui, toast->gone_ms);
    const float opacity =
        gui_animate(gui, toast->shown_ms, FADE_MS) - gui_animate(gui, toast->gone_ms - FADE_MS, FADE_MS);
    draw_push_fade(gui->list, float_clamp(opacity, 0, 1), (Point){0, 0});
    draw_box(
        gui->list, box,
        (BoxStyle){.fill = is_problem ? theme->coral : theme->mint, .edge = theme->ink, .edge_width = 2, .radius = 14});
    box = rect_inset(box, 14, 4);
    draw_icon(gui->list, rect_centre(rect_cut_left(&box, 26, 8)), 24, is_problem ? "warning" : "tick", theme->ink);
    label_paragraph_centred(gui, box, text, style);
    draw_pop(gui->list);
}
