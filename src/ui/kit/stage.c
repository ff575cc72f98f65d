#include "ui/kit/stage.h"

#include "base/memory.h"
#include "paint/command.h"
#include "ui/easing.h"
#include "ui/kit/button.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SLIDE_MS = 200, FADE_MS = 80, DIALOG_MS = 140 };

static void note_change(Stage *stage, const ScreenType *type, uint32_t focus) {
    Gui *gui = stage->gui;
    *(type->is_dialog ? &stage->dialog_changed_ms : &stage->screen_changed_ms) = gui->now_ms;
    gui->chosen_focus = focus;
    gui->pressed = 0;
    gui->needs_pass = true;
    /* Whatever is left of this pass belongs to a screen that is no longer on top. */
    gui->event.kind = EVENT_NONE;
}

static void retire(Stage *stage, OpenScreen screen) {
    assert(stage->closed_count < STAGE_MAX_SCREENS);
    stage->closed[stage->closed_count++] = screen;
}

static void close_down_to(Stage *stage, int depth) {
    while (stage->depth > depth) {
        const OpenScreen closed = stage->screens[--stage->depth];
        retire(stage, closed);
        note_change(stage, closed.type, stage->depth > 0 ? stage->screens[stage->depth - 1].focus : 0);
        if (!closed.type->is_dialog) {
            gui_cancel_sounds(stage->gui);
        }
    }
}

/* The stage's own depth if no such screen is open. */
static int find_depth(const Stage *stage, const ScreenType *type) {
    int depth = 0;
    while (depth < stage->depth && stage->screens[depth].type != type) {
        depth++;
    }
    return depth;
}

/* A shortcut can open a screen over a dialog, and that screen must outlive any dialog that it opens in turn. */
static void close_buried_dialog(Stage *stage, int depth) {
    const OpenScreen dialog = stage->screens[depth];
    memmove(&stage->screens[depth], &stage->screens[depth + 1], (size_t)(--stage->depth - depth) * sizeof dialog);
    retire(stage, dialog);
}

static void suspend_top(Stage *stage) {
    const OpenScreen *top = &stage->screens[stage->depth - 1];
    if (top->type->suspend != NULL) {
        top->type->suspend(stage, top->state);
    }
}

void *stage_open(Stage *stage, const ScreenType *type) {
    const int depth = find_depth(stage, type);
    if (type->is_dialog && depth < stage->depth - 1) {
        close_buried_dialog(stage, depth);
    } else {
        close_down_to(stage, depth);
    }
    if (stage->depth > 0) {
        suspend_top(stage);
        stage->screens[stage->depth - 1].focus = stage->gui->chosen_focus;
    }
    assert(stage->depth < STAGE_MAX_SCREENS);
    stage->screens[stage->depth] = (OpenScreen){.type = type, .state = memory_allocate(1, type->state_size + 1)};
    note_change(stage, type, 0);
    return stage->screens[stage->depth++].state;
}

void stage_close(Stage *stage) {
    close_down_to(stage, int_max(stage->depth - 1, 1));
}

void stage_go_home(Stage *stage) {
    stage->screens[0].focus = 0;
    close_down_to(stage, 1);
}

const ScreenType *stage_top(const Stage *stage) {
    return stage->screens[stage->depth - 1].type;
}

bool stage_has(const Stage *stage, const ScreenType *type) {
    return find_depth(stage, type) < stage->depth;
}

static void run_arriving(Stage *stage, OpenScreen screen, int64_t arrived_ms, int64_t duration_ms, Point from) {
    Gui *gui = stage->gui;
    const float progress = ease_out_cubic(gui_animate(gui, arrived_ms, gui->motion.is_reduced ? FADE_MS : duration_ms));
    const float distance = gui->motion.is_reduced ? 0 : 1 - progress;
    draw_push_fade(gui->list, float_mix(0.15F, 1, progress), (Point){from.x * distance, from.y * distance});
    screen.type->run(stage, screen.state);
    draw_pop(gui->list);
}

void stage_run(Stage *stage) {
    Gui *gui = stage->gui;
    const OpenScreen top = stage->screens[stage->depth - 1];
    int base = stage->depth - 1;
    while (stage->screens[base].type->is_dialog) {
        base--;
    }
    if (gui->event.kind == EVENT_FOCUS_LOST) {
        suspend_top(stage);
    }
    const Rect window = gui->page.window;
    draw_backdrop(gui->list, (Point){window.w * 0.62F, window.h * 0.42F});
    stage->first_live_command = 0;
    gui->is_inert = top.type->is_dialog;
    run_arriving(stage, stage->screens[base], stage->screen_changed_ms, SLIDE_MS, (Point){32, 0});
    gui->is_inert = false;
    if (top.type->is_dialog) {
        draw_box(gui->list, window, (BoxStyle){.fill = colour_fade(gui->theme->ink, 0.72F)});
        draw_list_commands(gui->list, &stage->first_live_command);
        run_arriving(stage, top, stage->dialog_changed_ms, DIALOG_MS, (Point){0, 16});
    }
}

void stage_sweep(Stage *stage) {
    for (int i = 0; i < stage->closed_count; i++) {
        if (stage->closed[i].type->release != NULL) {
            stage->closed[i].type->release(stage->closed[i].state);
        }
        free(stage->closed[i].state);
    }
    stage->closed_count = 0;
}

void stage_release(Stage *stage) {
    close_down_to(stage, 0);
    stage_sweep(stage);
    buffer_release(&stage->copied_text);
}

Rect stage_cut_header(const Gui *gui, Rect *head) {
    Rect rest = rect_inset(gui->page.area, gui->page.margin, gui_pick(gui, 24, gui->page.margin));
    *head = rect_cut_top(&rest, gui_pick(gui, 52, 44), gui_pick(gui, 24, 10));
    return rest;
}

Rect stage_run_header(Stage *stage, const char *title, const char *subtitle, float beside_width, Rect *beside) {
    Gui *gui = stage->gui;
    Rect head;
    const Rect rest = stage_cut_header(gui, &head);
    if (beside != NULL) {
        *beside = rect_cut_right(&head, beside_width, gui->page.gap);
    }
    if (button_run_header(gui, head, title, subtitle)) {
        stage_close(stage);
    }
    return rest;
}

void stage_copy(Stage *stage, const char *text) {
    buffer_release(&stage->copied_text);
    buffer_append_text(&stage->copied_text, text);
    stage->has_copied_text = true;
}
