#include "ui/kit/toast.h"

#include "ui/kit/label.h"

#include <string.h>

enum { FADE_MS = 160, SHORTEST_MS = 1800, READING_MS_PER_BYTE = 40, LONGEST_MS = 12000 };

void toast_show(Toast *toast, const Notice *notice, int64_t now_ms) {
    const int64_t reading_ms = SHORTEST_MS + (int64_t)strlen(notice->text.chars) * READING_MS_PER_BYTE;
    *toast = (Toast){.notice = *notice, .shown_ms = now_ms, .gone_ms = now_ms + int64_min(reading_ms, LONGEST_MS)};
}

bool toast_is_busy(const Toast *toast, int64_t now_ms) {
    return toast->notice.kind == NOTICE_PROBLEM && now_ms < toast->gone_ms;
}

void toast_draw(Gui *gui, const Toast *toast) {
    if (gui->now_ms >= toast->gone_ms) {
        return;
    }
    const Theme *theme = gui->theme;
    const bool is_problem = toast->notice.kind == NOTICE_PROBLEM;
    const char *text = toast->notice.text.chars;
    const TextStyle style = label_style(FONT_BOLD, gui_pick(gui, 17, 14), theme->ink, ALIGN_LEFT);
    const Rect area = gui->page.area;
    const float width = fminf(label_width(gui, text, style) + 2, fminf(area.w - 90, 640));
    const float height = fminf(label_paragraph_height(gui, width, text, style), area.h / 3) + gui_pick(gui, 24, 12);
    Rect box = {area.x + (area.w - width - 64) / 2, area.y + gui_pick(gui, 14, 3), width + 64, height};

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
