#include "ui/kit/scroll.h"

#define WHEEL_STEP 64.0F
#define DRAG_THRESHOLD 10.0F
#define BAR_WIDTH 4.0F
#define BAR_ROOM 12.0F

/* Room around the view for the outline of the focus. */
static float find_bleed(const Gui *gui) {
    return gui_pick(gui, 8, 4);
}

static float find_range(const Scroll *scroll) {
    return fmaxf(scroll->content_height - scroll->view.h, 0);
}

static float find_thumb_height(const Scroll *scroll) {
    return fmaxf(scroll->view.h * scroll->view.h / scroll->content_height, 24);
}

static void follow_drag(Gui *gui, Scroll *scroll, bool is_under) {
    const Rect view = scroll->view;
    if (gui->event.kind == EVENT_POINTER_DOWN) {
        const bool is_on_bar = gui->pointer.x >= view.x + view.w - BAR_ROOM;
        const float bar_rate = find_range(scroll) / fmaxf(view.h - find_thumb_height(scroll), 1);
        scroll->drag_rate = !is_under ? 0 : is_on_bar ? bar_rate : -1;
        scroll->grab_y = gui->pointer.y;
        scroll->grab_offset = scroll->offset;
    } else if (gui->event.kind == EVENT_POINTER_UP || gui->event.kind == EVENT_FOCUS_LOST) {
        scroll->drag_rate = 0;
    } else if (scroll->drag_rate != 0) {
        const float moved = gui->pointer.y - scroll->grab_y;
        if (gui->pressed == 0 || fabsf(moved) > DRAG_THRESHOLD) {
            gui->pressed = 0;
            scroll->offset = scroll->grab_offset + moved * scroll->drag_rate;
        }
    }
}

static void follow_input(Gui *gui, Scroll *scroll) {
    const bool is_under = gui->has_pointer && rect_contains(scroll->view, gui->pointer);
    follow_drag(gui, scroll, is_under);
    if (is_under && gui_take_event(gui, EVENT_WHEEL)) {
        scroll->offset += gui->event.wheel * WHEEL_STEP;
    } else if (gui_take_key(gui, KEY_PAGE_DOWN)) {
        scroll->offset += scroll->view.h * 0.9F;
    } else if (gui_take_key(gui, KEY_PAGE_UP)) {
        scroll->offset -= scroll->view.h * 0.9F;
    }
}

Rect scroll_begin(Gui *gui, Scroll *scroll, Rect view, float content_height) {
    scroll->view = view;
    scroll->content_height = content_height;
    scroll->first_widget = gui->widget_count;
    const bool overflows = find_range(scroll) > 0.5F;
    if (overflows && !gui->is_inert) {
        follow_input(gui, scroll);
    } else {
        scroll->drag_rate = 0;
    }
    scroll->offset = float_clamp(scroll->offset, 0, find_range(scroll));
    gui->clip = rect_inset(view, -find_bleed(gui), -find_bleed(gui));
    draw_push_clip(gui->list, gui->clip);
    return (Rect){view.x, view.y - scroll->offset, view.w - (overflows ? BAR_ROOM : 0), content_height};
}

static void follow_focus(Gui *gui, Scroll *scroll) {
    if (gui->is_inert || gui->focus == scroll->followed) {
        return;
    }
    scroll->followed = gui->focus;
    for (int i = scroll->first_widget; i < gui->widget_count && gui->shows_focus; i++) {
        if (gui->widgets[i].id == gui->focus) {
            scroll_reveal(gui, scroll, gui->widgets[i].rect);
        }
    }
}

void scroll_end(Gui *gui, Scroll *scroll) {
    draw_pop(gui->list);
    gui->clip = gui->page.window;
    follow_focus(gui, scroll);
    if (find_range(scroll) > 0.5F) {
        const Rect view = scroll->view;
        const Rect track = {view.x + view.w - BAR_WIDTH, view.y, BAR_WIDTH, view.h};
        const float height = find_thumb_height(scroll);
        const float top = view.y + (view.h - height) * scroll->offset / find_range(scroll);
        draw_box(gui->list, track, (BoxStyle){.fill = colour_fade(gui->theme->ink, 0.6F), .radius = BAR_WIDTH / 2});
        draw_box(gui->list, (Rect){track.x, top, BAR_WIDTH, height},
                 (BoxStyle){.fill = gui->theme->quiet_text, .radius = BAR_WIDTH / 2});
    }
}

bool scroll_is_near(const Scroll *scroll, Rect row) {
    const float reach = row.h + 40;
    return row.y + row.h > scroll->view.y - reach && row.y < scroll->view.y + scroll->view.h + reach;
}

void scroll_reveal(Gui *gui, Scroll *scroll, Rect row) {
    const float below = row.y + row.h - (scroll->view.y + scroll->view.h);
    const float above = scroll->view.y - row.y;
    const float offset = scroll->offset + (above > 0 ? -above : fmaxf(below, 0));
    const float reachable = float_clamp(offset, 0, find_range(scroll));
    gui->needs_pass = gui->needs_pass || reachable != scroll->offset;
    scroll->offset = reachable;
}
