#include "ui/kit/gui.h"

#include "base/clock.h"
#include "base/translate.h"
#include "ui/kit/focus.h"

#include <stdio.h>

uint32_t gui_widget_id(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name != '\0'; name++) {
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    }
    return hash | 1U;
}

const char *gui_translate(const char *name) {
    /* To gettext, "" means the catalogue's own header. */
    return name[0] != '\0' ? _(name) : name;
}

static bool is_pointer_event(EventKind kind) {
    return kind == EVENT_POINTER_MOVE || kind == EVENT_POINTER_DOWN || kind == EVENT_POINTER_UP || kind == EVENT_WHEEL;
}

void gui_observe(Gui *gui, const Event *event) {
    if (is_pointer_event(event->kind)) {
        gui->device = event->device;
        gui->pointer = (Point){event->at.x / gui->page.scale, event->at.y / gui->page.scale};
        gui->has_pointer = true;
    } else if (event->kind == EVENT_KEY) {
        gui->device = event->device == DEVICE_GAMEPAD ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
        gui->shows_focus = gui->shows_focus || gui->device == DEVICE_GAMEPAD;
    } else if (event->kind == EVENT_CHOOSE) {
        gui->device = DEVICE_KEYBOARD;
        gui->focus = gui->chosen_focus = event->widget;
        gui->shows_focus = true;
    } else if (event->kind == EVENT_POINTER_LEAVE) {
        gui->has_pointer = false;
    } else if (event->kind == EVENT_FOCUS_LOST) {
        gui->pressed = 0;
    }
}

void gui_begin_pass(Gui *gui, const Event *event) {
    gui->event = *event;
    gui->event.at = gui->pointer;
    gui->widget_count = 0;
    gui->typing = (Typing){0};
    gui->board = (ShownBoard){0};
    buffer_release(&gui->words);
    gui->clip = gui->page.window;
    gui->wake_ms = NEVER;
    gui->needs_pass = event->kind != EVENT_NONE;
    if (event->kind == EVENT_POINTER_DOWN) {
        gui->pressed = gui->chosen_focus = 0;
        gui->shows_focus = false;
    }
}

void gui_end_pass(Gui *gui) {
    if (gui->event.kind == EVENT_POINTER_UP) {
        gui->pressed = 0;
        /* A lifted finger points at nothing. */
        gui->has_pointer = gui->device != DEVICE_TOUCH;
    }
    if (!gui->typing.has_field) {
        gui->composition = (ShortText){0};
    }
    const uint32_t drawn_focus = gui->focus;
    focus_update(gui);
    gui->needs_pass = gui->needs_pass || gui->focus != drawn_focus;
}

static bool take_press(Gui *gui, bool has_focus, unsigned flags) {
    const bool may_press = !gui->event.is_repeat || (flags & WIDGET_REPEATS) != 0;
    return may_press && ((has_focus && gui_take_key(gui, KEY_ENTER)) ||
                         ((flags & (WIDGET_MAIN | WIDGET_BOARD)) == WIDGET_MAIN && gui_take_key(gui, KEY_PAD_START)));
}

Touch gui_touch(Gui *gui, Rect rect, const char *name, unsigned flags) {
    if (gui->is_inert || gui->widget_count == GUI_MAX_WIDGETS) {
        return (Touch){0};
    }
    Widget *widget = &gui->widgets[gui->widget_count++];
    *widget = (Widget){.id = gui_widget_id(name),
                       .label = text_short(gui_translate(name)),
                       .rect = rect,
                       .clip = gui->clip,
                       .flags = flags};
    snprintf(widget->name, sizeof widget->name, "%s", name);

    const bool is_under = gui->has_pointer && rect_contains(rect_overlap(rect, gui->clip), gui->pointer);
    if (is_under && gui->event.kind == EVENT_POINTER_DOWN) {
        gui->pressed = widget->id;
    }
    Touch touch = {.is_pressed = is_under && gui->pressed == widget->id, .has_focus = gui->focus == widget->id};
    touch.is_hovered = touch.is_pressed || (is_under && gui->device == DEVICE_MOUSE && gui->pressed == 0);
    touch.shows_focus = touch.has_focus && gui->shows_focus;
    touch.is_activated =
        (touch.is_pressed && gui->event.kind == EVENT_POINTER_UP) || take_press(gui, touch.has_focus, flags);
    if (touch.is_activated && (flags & WIDGET_SILENT) == 0) {
        gui_play(gui, SOUND_PRESS);
    }
    /* Whoever presses with a key will want the focus on the next screen, and should not have to ask for it. */
    if (touch.is_activated && gui->device == DEVICE_KEYBOARD && (flags & WIDGET_BOARD) == 0) {
        gui->shows_focus = true;
    }
    return touch;
}

void gui_note_label(Gui *gui, const char *label) {
    if (!gui->is_inert && label[0] != '\0') {
        gui->widgets[gui->widget_count - 1].label = text_short(label);
    }
}

void gui_note_words(Gui *gui, Rect rect, const char *text) {
    Widget *widget = gui->widget_count > 0 ? &gui->widgets[gui->widget_count - 1] : NULL;
    if (gui->is_inert || text[0] == '\0') {
        return;
    }
    if (widget == NULL || (widget->flags & WIDGET_BOARD) != 0 || !rect_contains(widget->rect, rect_centre(rect))) {
        buffer_print(&gui->words, "%s\n", text);
    } else if (!text_equals_ignoring_case(text, widget->label.chars)) {
        widget->words = text_format("%s%s%s", widget->words.chars, widget->words.chars[0] != '\0' ? ", " : "", text);
    }
}

void gui_announce(Gui *gui, const char *sentence) {
    const char *before = gui->announcement.chars;
    gui->announcement = text_format_long("%s%s%s", before, before[0] != '\0' ? " " : "", sentence);
}

void gui_set_focus(Gui *gui, const char *name) {
    if (!gui->is_inert) {
        gui->chosen_focus = name != NULL ? gui_widget_id(name) : 0;
    }
}

bool gui_take_event(Gui *gui, EventKind kind) {
    if (gui->is_inert || gui->event.kind != kind) {
        return false;
    }
    gui->event.kind = EVENT_NONE;
    return true;
}

bool gui_take_key(Gui *gui, Key key) {
    /* Holding Esc would open and close a menu many times a second. */
    const bool is_bounce = gui->event.is_repeat && (key == KEY_ESCAPE || key >= KEY_HELP);
    return key != KEY_NONE && gui->event.key == key && !gui->event.ctrl && !is_bounce && gui_take_event(gui, EVENT_KEY);
}

bool gui_take_shortcut(Gui *gui, char letter) {
    return gui->event.key == (Key)letter && gui->event.ctrl && gui_take_event(gui, EVENT_KEY);
}

char gui_typed_key(const Gui *gui) {
    const Key key = gui->event.key;
    const bool is_typed = !gui->is_inert && gui->event.kind == EVENT_KEY && !gui->event.ctrl;
    return is_typed && ((key >= 'a' && key <= 'z') || (key >= '0' && key <= '9')) ? (char)key : '\0';
}

void gui_wake_at(Gui *gui, int64_t at_ms) {
    gui->wake_ms = int64_min(gui->wake_ms, at_ms);
}

void gui_animate_until(Gui *gui, int64_t until_ms) {
    if (gui->now_ms < until_ms) {
        gui_wake_at(gui, gui->now_ms);
    }
}

float gui_animate(Gui *gui, int64_t began_ms, int64_t duration_ms) {
    const int64_t scaled_ms = (int64_t)((float)duration_ms / gui->motion.speed);
    if (gui->now_ms < began_ms + scaled_ms) {
        gui_wake_at(gui, int64_max(began_ms, gui->now_ms));
    }
    return ease_progress(began_ms, scaled_ms, gui->now_ms);
}

void gui_play(Gui *gui, Sound sound) {
    gui_play_at(gui, (Cue){.sound = sound}, gui->now_ms);
}

void gui_play_at(Gui *gui, Cue cue, int64_t at_ms) {
    if (gui->cue_count < GUI_MAX_CUES) {
        gui->cues[gui->cue_count++] = (TimedCue){cue, at_ms};
    }
}

void gui_cancel_sounds(Gui *gui) {
    int kept = 0;
    for (int i = 0; i < gui->cue_count; i++) {
        if (gui->cues[i].at_ms <= gui->now_ms) {
            gui->cues[kept++] = gui->cues[i];
        }
    }
    gui->cue_count = kept;
}

int gui_take_due_cues(Gui *gui, Cue *out, int capacity) {
    int taken = 0;
    int kept = 0;
    for (int i = 0; i < gui->cue_count; i++) {
        if (gui->cues[i].at_ms <= gui->now_ms && taken < capacity) {
            out[taken++] = gui->cues[i].cue;
        } else {
            gui_wake_at(gui, gui->cues[i].at_ms);
            gui->cues[kept++] = gui->cues[i];
        }
    }
    gui->cue_count = kept;
    return taken;
}
