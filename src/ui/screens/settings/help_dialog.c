/* The controls, for each kind of device. It opens on the one in use. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/settings/settings_screens.h"

enum { LINES = 10 };

typedef struct Control {
    const char *input, *effect;
} Control;

typedef struct HelpPage {
    const char *name;
    Control controls[LINES];
} HelpPage;

static const HelpPage PAGES[] = {
    [DEVICE_TOUCH] = {N_("Touch"),
                      {{N_("Tap"), N_("Play there")},
                       {N_("Hold"), N_("See what a square would turn")},
                       {N_("Slide off first"), N_("Change your mind")},
                       {N_("Tap the board"), N_("Skip the wait for a reply")},
                       {N_("Drag"), N_("Scroll a list")}}},
    [DEVICE_MOUSE] = {N_("Mouse"),
                      {{N_("Point"), N_("See what a square would turn")},
                       {N_("Click"), N_("Play there")},
                       {N_("Slide off first"), N_("Change your mind")},
                       {N_("Press the board"), N_("Skip the wait for a reply")},
                       {N_("Wheel, or drag"), N_("Scroll a list")},
                       {N_("Drop a file"), N_("Open a game or a variant")}}},
    [DEVICE_KEYBOARD] = {N_("Keyboard"),
                         {{N_("f5, Enter"), N_("Play a square by its name")},
                          {N_("Arrows, Enter"), N_("Move, and play or press")},
                          {N_("Tab"), N_("Go to the next button")},
                          {N_("Ctrl+Z, Y; ?"), N_("Undo, redo; a hint")},
                          {N_("Space"), N_("Skip the wait; move now")},
                          {N_("Esc"), N_("Pause, or go back")},
                          {N_("Ctrl+S, O, M"), N_("Save, open, mute")},
                          {N_("Ctrl+C, Ctrl+V"), N_("Copy the game, paste one")},
                          {N_("Ctrl+Shift+C"), N_("Copy the position")},
                          /* A browser keeps this last line's keys for itself. */
                          {N_("F11; Ctrl+N, Q"), N_("Full screen; new, quit")}}},
    [DEVICE_GAMEPAD] = {N_("Gamepad"),
                        {{N_("Pad, or stick"), N_("Move; off the board to a button")},
                         {N_("A"), N_("Play, or press")},
                         {N_("B"), N_("Go back")},
                         {N_("X"), N_("Undo")},
                         {N_("Y"), N_("A hint; review a finished game")},
                         {N_("Start"), N_("Pause; or press the gold button")},
                         {N_("LB, RB"), N_("Turn the page")},
                         {N_("Back"), N_("Show these controls")}}},
};

static void draw_controls(Gui *gui, Rect rect, const HelpPage *page, int count) {
    const int columns = screen_is_low(gui) ? 2 : 1;
    const int rows = LINES / columns;
    for (int i = 0; i < count && page->controls[i].input != NULL; i++) {
        Rect line = rect_cell(rect_cell(rect, columns, 1, 8, i / rows), 1, rows, 0, i % rows);
        if (i % rows % 2 == 0) {
            panel_draw_well(gui, line);
        }
        line = rect_inset(line, gui->page.is_phone ? 8 : 12, 0);
        const float size = gui_pick(gui, 17, 14);
        label_paragraph_centred(gui, rect_cut_left(&line, line.w * 0.38F, 8), _(page->controls[i].input),
                                label_style(FONT_BOLD, size, gui->theme->gold, ALIGN_LEFT));
        label_paragraph_centred(gui, line, _(page->controls[i].effect),
                                label_style(FONT_MEDIUM, size, gui->theme->text, ALIGN_LEFT));
    }
}

static void run_help(ScreenStack *stack, void *state) {
    Device *shown = state;
    Gui *gui = stack->gui;
    const float row = gui->page.row_height;
    Rect rest = dialog_draw_frame(gui, _("Controls"), gui_pick(gui, 620, screen_is_low(gui) ? 720 : 500),
                                  2 * (row + gui->page.gap) + LINES * gui_pick(gui, 38, gui->page.is_phone ? 38 : 30));
    const Rect tabs = rect_cut_top(&rest, gui_pick(gui, 54, row), gui->page.gap);
    for (Device device = 0; device < COUNT_OF(PAGES); device++) {
        const Rect tab = rect_cell(tabs, COUNT_OF(PAGES), 1, gui_pick(gui, 10, 6), (int)device);
        *shown = button_run_choice(gui, tab, PAGES[device].name, *shown == device) ? device : *shown;
        label_line(gui, rect_inset(tab, 5, 0), _(PAGES[device].name),
                   label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->text, ALIGN_CENTRE));
    }
    const Rect close = rect_inset(rect_cut_bottom(&rest, row, gui->page.gap), rest.w / 4, 0);
    draw_controls(gui, rest, &PAGES[*shown], stack->is_web_page ? LINES - 1 : LINES);
    if (button_run(gui, close, (Button){.label = N_("Close"), .is_main = true, .key = KEY_HELP})) {
        screen_stack_close(stack);
    }
}

static const ScreenType HELP = {.name = "help", .state_size = sizeof(Device), .run = run_help, .is_dialog = true};

void help_dialog_open(ScreenStack *stack) {
    *(Device *)screen_stack_open(stack, &HELP) = stack->gui->device;
}
