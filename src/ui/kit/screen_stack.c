#include "ui/kit/screen_stack.h"

#include "base/memory.h"
#include "base/translate.h"
#include "formats/link.h"
#include "paint/command.h"
#include "ui/kit/button.h"
#include "ui/kit/easing.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SLIDE_MS = 200, FADE_MS = 80, DIALOG_MS = 140 };

static void note_change(ScreenStack *stack, const ScreenType *type, uint32_t focus) {
    Gui *gui = stack->gui;
    *(type->is_dialog ? &stack->dialog_changed_ms : &stack->screen_changed_ms) = gui->now_ms;
    gui->chosen_focus = focus;
    gui->pressed = 0;
    gui->needs_pass = true;
    /* Whatever is left of this pass belongs to a screen that is no longer on top. */
    gui->event.kind = EVENT_NONE;
}

static void retire(ScreenStack *stack, OpenScreen screen) {
    assert(stack->closed_count < MAX_OPEN_SCREENS);
    stack->closed[stack->closed_count++] = screen;
}

static void close_down_to(ScreenStack *stack, int depth) {
    while (stack->depth > depth) {
        const OpenScreen closed = stack->screens[--stack->depth];
        retire(stack, closed);
        note_change(stack, closed.type, stack->depth > 0 ? stack->screens[stack->depth - 1].focus : 0);
        if (!closed.type->is_dialog) {
            gui_cancel_sounds(stack->gui);
        }
    }
}

/* The stack's own depth if no such screen is open. */
static int find_depth(const ScreenStack *stack, const ScreenType *type) {
    int depth = 0;
    while (depth < stack->depth && stack->screens[depth].type != type) {
        depth++;
    }
    return depth;
}

/* A shortcut can open a screen over a dialog, and that screen must outlive any dialog that it opens in turn. */
static void close_buried_dialog(ScreenStack *stack, int depth) {
    const OpenScreen dialog = stack->screens[depth];
    memmove(&stack->screens[depth], &stack->screens[depth + 1], (size_t)(--stack->depth - depth) * sizeof dialog);
    retire(stack, dialog);
}

static void suspend_top(ScreenStack *stack) {
    const OpenScreen *top = &stack->screens[stack->depth - 1];
    if (top->type->suspend != NULL) {
        top->type->suspend(stack, top->state);
    }
}

void navigate(ScreenStack *stack, Route route) {
    stack->route = route;
    stack->gui->needs_pass = true;
    stack->gui->event.kind = EVENT_NONE;
}

void *screen_stack_open(ScreenStack *stack, const ScreenType *type) {
    const int depth = find_depth(stack, type);
    if (type->is_dialog && depth < stack->depth - 1) {
        close_buried_dialog(stack, depth);
    } else {
        close_down_to(stack, depth);
    }
    if (stack->depth > 0) {
        suspend_top(stack);
        stack->screens[stack->depth - 1].focus = stack->gui->chosen_focus;
    }
    assert(stack->depth < MAX_OPEN_SCREENS);
    stack->screens[stack->depth] = (OpenScreen){.type = type, .state = memory_allocate(1, type->state_size + 1)};
    note_change(stack, type, 0);
    return stack->screens[stack->depth++].state;
}

void screen_stack_close(ScreenStack *stack) {
    close_down_to(stack, int_max(stack->depth - 1, 1));
}

void screen_stack_go_home(ScreenStack *stack) {
    stack->screens[0].focus = 0;
    close_down_to(stack, 1);
}

const ScreenType *screen_stack_top(const ScreenStack *stack) {
    return stack->screens[stack->depth - 1].type;
}

bool screen_stack_has_game(const ScreenStack *stack) {
    for (int i = 0; i < stack->depth; i++) {
        if (stack->screens[i].type->runs_game) {
            return true;
        }
    }
    return false;
}

bool screen_stack_forbids_help(const ScreenStack *stack) {
    bool is_forbidden = false;
    for (int i = 0; i < stack->depth; i++) {
        is_forbidden = is_forbidden || stack->screens[i].type->forbids_help;
    }
    return is_forbidden;
}

static void run_arriving(ScreenStack *stack, OpenScreen screen, int64_t arrived_ms, int64_t duration_ms, Point from) {
    Gui *gui = stack->gui;
    const float progress = ease_out_cubic(gui_animate(gui, arrived_ms, gui->motion.is_reduced ? FADE_MS : duration_ms));
    const float distance = gui->motion.is_reduced ? 0 : 1 - progress;
    draw_push_fade(gui->list, float_mix(0.15F, 1, progress), (Point){from.x * distance, from.y * distance});
    screen.type->run(stack, screen.state);
    draw_pop(gui->list);
}

void screen_stack_run(ScreenStack *stack) {
    Gui *gui = stack->gui;
    const OpenScreen top = stack->screens[stack->depth - 1];
    int base = stack->depth - 1;
    while (stack->screens[base].type->is_dialog) {
        base--;
    }
    if (gui->event.kind == EVENT_FOCUS_LOST) {
        suspend_top(stack);
    }
    const Rect window = gui->page.window;
    draw_backdrop(gui->list, (Point){window.w * 0.62F, window.h * 0.42F});
    stack->first_live_command = 0;
    gui->is_inert = top.type->is_dialog;
    run_arriving(stack, stack->screens[base], stack->screen_changed_ms, SLIDE_MS, (Point){32, 0});
    gui->is_inert = false;
    if (top.type->is_dialog) {
        draw_box(gui->list, window, (BoxStyle){.fill = colour_fade(gui->theme->ink, 0.72F)});
        draw_list_commands(gui->list, &stack->first_live_command);
        run_arriving(stack, top, stack->dialog_changed_ms, DIALOG_MS, (Point){0, 16});
    }
}

void screen_stack_sweep(ScreenStack *stack) {
    for (int i = 0; i < stack->closed_count; i++) {
        if (stack->closed[i].type->release != NULL) {
            stack->closed[i].type->release(stack->closed[i].state);
        }
        free(stack->closed[i].state);
    }
    stack->closed_count = 0;
}

void screen_stack_release(ScreenStack *stack) {
    close_down_to(stack, 0);
    screen_stack_sweep(stack);
    buffer_release(&stack->copied_text);
    buffer_release(&stack->offered_file.contents);
}

Rect screen_cut_header(const Gui *gui, Rect *head) {
    Rect rest = rect_inset(gui->page.area, gui->page.margin, gui_pick(gui, 24, gui->page.margin));
    *head = rect_cut_top(&rest, gui_pick(gui, 52, 44), gui_pick(gui, 24, 10));
    return rest;
}

Rect screen_run_header(ScreenStack *stack, const char *title, const char *subtitle, float beside_width, Rect *beside) {
    Gui *gui = stack->gui;
    Rect head;
    const Rect rest = screen_cut_header(gui, &head);
    if (beside != NULL) {
        *beside = rect_cut_right(&head, beside_width, gui->page.gap);
    }
    if (button_run_header(gui, head, title, subtitle)) {
        screen_stack_close(stack);
    }
    return rest;
}

void screen_stack_copy(ScreenStack *stack, const char *text) {
    buffer_release(&stack->copied_text);
    buffer_append_text(&stack->copied_text, text);
    stack->has_copied_text = true;
}

const char *screen_stack_page_address(const ScreenStack *stack) {
    return stack->is_web_page ? stack->page_address.chars : LINK_PAGE_ADDRESS;
}

void screen_stack_share(ScreenStack *stack, const char *text, const char *news) {
    screen_stack_copy(stack, text);
    stack->wants_share = stack->is_web_page && stack->gui->device == DEVICE_TOUCH;
    if (!stack->wants_share) {
        notices_add(app_notices(stack->app), NOTICE_NEWS, "%s", news);
    }
}

void screen_stack_share_result(ScreenStack *stack, const char *lines) {
    const char *address = screen_stack_page_address(stack);
    screen_stack_share(stack, lines, _("Your result is on the clipboard. It spoils nothing."));
    if (address[0] != '\0') {
        buffer_print(&stack->copied_text, "\n%s", address);
    }
}

void screen_stack_offer_file(ScreenStack *stack, const char *name, const Buffer *contents) {
    stack->offered_file.name = text_short(name);
    buffer_release(&stack->offered_file.contents);
    buffer_append(&stack->offered_file.contents, buffer_text(contents), contents->length);
}
