#include "ui/kit/focus.h"

static int find_focused(const Gui *gui) {
    int main = -1;
    for (int i = 0; i < gui->widget_count; i++) {
        if (gui->widgets[i].id == gui->chosen_focus) {
            return i;
        }
        if (main < 0 && (gui->widgets[i].flags & WIDGET_MAIN) != 0) {
            main = i;
        }
    }
    return int_max(main, 0);
}

/* The same rectangle in a frame where `key` points down, so that one piece of code serves four arrows. */
static Rect turn_to_face_down(Rect rect, Key key) {
    const Rect upright = key == KEY_LEFT || key == KEY_RIGHT ? (Rect){rect.y, rect.x, rect.h, rect.w} : rect;
    return key == KEY_UP || key == KEY_LEFT ? (Rect){upright.x, -upright.y - upright.h, upright.w, upright.h} : upright;
}

static bool share_a_list(const Widget *a, const Widget *b) {
    return a->clip.x == b->clip.x && a->clip.y == b->clip.y && a->clip.h == b->clip.h;
}

/* The wheel may have scrolled the focused widget out of sight, to behind the very things that come after its list. */
static Rect bring_into_view(const Widget *widget) {
    Rect rect = widget->rect;
    rect.y = float_clamp(rect.y, widget->clip.y, widget->clip.y + widget->clip.h - rect.h);
    return rect;
}

/* How far `to` is in the direction of `key`, with drifting sideways counted heavily; INFINITY if it is not there. */
static float measure_step(const Widget *from, const Widget *to, Key key) {
    const bool is_same_list = share_a_list(from, to);
    const Rect seen = is_same_list ? to->rect : rect_overlap(to->rect, to->clip);
    const Rect a = turn_to_face_down(is_same_list ? from->rect : bring_into_view(from), key);
    const Rect b = turn_to_face_down(seen, key);
    const float ahead = b.y - (a.y + a.h);
    if (seen.w <= 0 || seen.h <= 0 || ahead < -fminf(a.h, b.h) / 4) {
        return INFINITY;
    }
    const float aside = fmaxf(fmaxf(b.x - (a.x + a.w), a.x - (b.x + b.w)), 0);
    const float off_centre = fabsf(rect_centre(a).x - rect_centre(b).x);
    /* A list's hidden rows come before whatever lies below the list. */
    const bool leaves_list = !is_same_list && (key == KEY_UP || key == KEY_DOWN) && from->clip.h < to->clip.h;
    return ahead + (aside > 0 ? 200 + 3 * aside : 0) + off_centre / 8 + (leaves_list ? 1000.0F : 0);
}

int focus_find_neighbour(const Gui *gui, int from, Key key) {
    int nearest = from;
    float shortest = INFINITY;
    for (int i = 0; i < gui->widget_count; i++) {
        const float distance = i == from ? INFINITY : measure_step(&gui->widgets[from], &gui->widgets[i], key);
        if (distance < shortest) {
            shortest = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool take_step(Gui *gui, int *index) {
    const Key key = gui->event.key;
    if (gui_take_key(gui, KEY_TAB)) {
        *index = (*index + (gui->event.shift ? gui->widget_count - 1 : 1)) % gui->widget_count;
        return true;
    }
    if (key >= KEY_LEFT && key <= KEY_DOWN && gui_take_key(gui, key)) {
        *index = focus_find_neighbour(gui, *index, key);
        return true;
    }
    return false;
}

void focus_update(Gui *gui) {
    if (gui->widget_count == 0) {
        gui->focus = 0;
        return;
    }
    int index = find_focused(gui);
    if (take_step(gui, &index)) {
        gui->chosen_focus = gui->widgets[index].id;
        gui->shows_focus = true;
        if (gui->chosen_focus != gui->focus) {
            gui_play(gui, SOUND_FOCUS);
        }
    }
    gui->focus = gui->widgets[index].id;
}
