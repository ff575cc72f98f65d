#include "ui/kit/scroll.h"

#define WHEEL_STEP 64.0F
#define DRAG_THRESHOLD 10.0F
#define BAR_WIDTH 4.0F
#define BAR_ROOM 12.0F

/* A glide loses two thirds of its speed in GLIDE_MS. A finger's speed is its average over about FLING_MS. */
#define GLIDE_MS 325.0F
#define FLING_MS 40.0F
#define SLOWEST_GLIDE 0.05F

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

static void grab(Gui *gui, Scroll *scroll) {
    const Rect view = scroll->view;
    /* The bar is too thin for a finger to mean it. */
    const bool is_on_bar = gui->device != DEVICE_TOUCH && gui->pointer.x >= view.x + view.w - BAR_ROOM;
    scroll->drag_rate = is_on_bar ? find_range(scroll) / fmaxf(view.h - find_thumb_height(scroll), 1) : -1;
    scroll->grab_y = gui->pointer.y;
    scroll->grab_offset = scroll->offset;
    if (scroll->speed != 0) {
        /* The touch that stops a glide presses nothing. */
        gui_take_event(gui, EVENT_POINTER_DOWN);
        scroll->speed = 0;
    }
}

static void drag(Gui *gui, Scroll *scroll, float elapsed_ms) {
    const float moved = gui->pointer.y - scroll->grab_y;
    if (gui->pressed == 0 || fabsf(moved) > DRAG_THRESHOLD) {
        const float offset = float_clamp(scroll->grab_offset + moved * scroll->drag_rate, 0, find_range(scroll));
        const float span_ms = fmaxf(elapsed_ms, FLING_MS);
        scroll->speed = scroll->speed * (1 - elapsed_ms / span_ms) + (offset - scroll->offset) / span_ms;
        scroll->offset = offset;
        gui->pressed = 0;
    }
    if (gui->event.kind == EVENT_POINTER_UP || gui->event.kind == EVENT_FOCUS_LOST) {
        scroll->drag_rate = 0;
        scroll->speed = gui->device == DEVICE_TOUCH && !gui->motion.is_reduced ? scroll->speed : 0;
    }
}

static void glide(Gui *gui, Scroll *scroll, float elapsed_ms) {
    const float kept = expf(-elapsed_ms / GLIDE_MS);
    scroll->offset += scroll->speed * GLIDE_MS * (1 - kept);
    scroll->speed *= kept;
    if (fabsf(scroll->speed) < SLOWEST_GLIDE || scroll->offset <= 0 || scroll->offset >= find_range(scroll)) {
        scroll->speed = 0;
    } else {
        gui_wake_at(gui, gui->now_ms);
    }
}

static void follow_input(Gui *gui, Scroll *scroll) {
    const bool is_under = gui->has_pointer && rect_contains(scroll->view, gui->pointer);
    const float elapsed_ms = (float)(gui->now_ms - scroll->moved_ms);
    scroll->moved_ms = gui->now_ms;
    if (gui->event.kind == EVENT_POINTER_DOWN) {
        scroll->drag_rate = 0;
        if (is_under) {
            grab(gui, scroll);
        }
    } else if (scroll->drag_rate != 0) {
        drag(gui, scroll, elapsed_ms);
    } else {
        glide(gui, scroll, elapsed_ms);
    }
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
        scroll->drag_rate = scroll->speed = 0;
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
