/* The controls, for each kind of device. It opens on the one in use. */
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
    {"Mouse, touch",
     {{"Point, or hold", "See what a square would turn"},
      {"Click, or tap", "Play there"},
      {"Slide off first", "Change your mind"},
      {"Press the board", "Skip the wait for a reply"},
      {"Wheel, or drag", "Scroll a list"},
      {"Drop a file", "Open a game or a variant"}}},
    {"Keyboard",
     {{"f5, Enter", "Play a square by its name"},
      {"Arrows, Enter", "Move, and play or press"},
      {"Tab", "Go to the next button"},
      {"Ctrl+Z, Y; ?", "Undo, redo; a hint"},
      {"Space", "Skip the wait; move now"},
      {"Esc", "Pause, or go back"},
      {"Ctrl+N, S, O", "New game, save, open"},
      {"Ctrl+C, Ctrl+V", "Copy the game, paste one"},
      {"Ctrl+Shift+C", "Copy the position"},
      {"F11, Ctrl+M, Q", "Full screen, mute, quit"}}},
    {"Gamepad",
     {{"Pad, or stick", "Move; off the board to a button"},
      {"A", "Play, or press"},
      {"B", "Go back"},
      {"X", "Undo"},
      {"Y", "A hint; review a finished game"},
      {"Start", "Pause; or press the gold button"},
      {"LB, RB", "Turn the page"},
      {"Back", "Show these controls"}}},
};

static void draw_controls(Gui *gui, Rect rect, const HelpPage *page) {
    for (int i = 0; i < LINES && page->controls[i].input != NULL; i++) {
        Rect line = rect_cell(rect, 1, LINES, 0, i);
        if (i % 2 == 0) {
            panel_draw_well(gui, line);
        }
        line = rect_inset(line, 12, 0);
        const float size = gui_pick(gui, 17, 14);
        label_line(gui, rect_cut_left(&line, line.w * 0.38F, 8), page->controls[i].input,
                   label_style(FONT_BOLD, size, gui->theme->gold, ALIGN_LEFT));
        label_line(gui, line, page->controls[i].effect, label_style(FONT_MEDIUM, size, gui->theme->text, ALIGN_LEFT));
    }
}

static void run_help(ScreenStack *stack, void *state) {
    size_t *shown = state;
    Gui *gui = stack->gui;
    const float row = gui->page.row_height;
    Rect rest = dialog_draw_frame(gui, "Controls", gui_pick(gui, 620, 500),
                                  2 * (row + gui->page.gap) + LINES * gui_pick(gui, 38, 30));
    const Rect tabs = rect_cut_top(&rest, row - 4, gui->page.gap);
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        const Rect tab = rect_cell(tabs, COUNT_OF(PAGES), 1, 10, (int)i);
        *shown = button_run_choice(gui, tab, PAGES[i].name, *shown == i) ? i : *shown;
        label_line(gui, rect_inset(tab, 10, 0), PAGES[i].name,
                   label_style(FONT_BOLD, gui_pick(gui, 17, 14), gui->theme->text, ALIGN_CENTRE));
    }
    const Rect close = rect_inset(rect_cut_bottom(&rest, row, gui->page.gap), rest.w / 4, 0);
    draw_controls(gui, rest, &PAGES[*shown]);
    if (button_run(gui, close, (Button){.label = "Close", .is_main = true, .key = KEY_HELP})) {
        screen_stack_close(stack);
    }
}

static const ScreenType HELP = {.name = "help", .state_size = sizeof(size_t), .run = run_help, .is_dialog = true};

void help_dialog_open(ScreenStack *stack) {
    static const size_t PAGE_OF[] = {
        [DEVICE_MOUSE] = 0, [DEVICE_TOUCH] = 0, [DEVICE_KEYBOARD] = 1, [DEVICE_GAMEPAD] = 2};
    size_t *shown = screen_stack_open(stack, &HELP);
    *shown = PAGE_OF[stack->gui->device];
}
