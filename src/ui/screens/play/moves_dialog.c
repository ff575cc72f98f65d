/* The whole move list, and the ways to take the game to another program. */
#include "ui/screens/play/play.h"

#include "ui/kit/dialog.h"
#include "ui/screens.h"

static void run_moves(ScreenStack *stack, void *state) {
    static const struct {
        const char *label;
        void (*run)(ScreenStack *stack);
    } ACTIONS[] = {{"Copy game", clipboard_copy_current_game},
                   {"Copy position", clipboard_copy_current_position},
                   {"Export", export_dialog_open},
                   {"Close", screen_stack_close}};
    Gui *gui = stack->gui;
    const float buttons_height = 2 * gui->page.row_height + gui->page.gap;
    Rect rest = dialog_draw_frame(gui, "Moves", gui_pick(gui, 560, 460), buttons_height + gui_pick(gui, 330, 280));
    const Rect buttons = rect_cut_bottom(&rest, buttons_height, gui->page.gap);
    move_list_run(gui, state, rest, screen_game(stack));
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        const Button button = {.label = ACTIONS[i].label, .is_main = ACTIONS[i].run == screen_stack_close};
        if (button_run(gui, rect_cell(buttons, 2, 2, gui->page.gap, (int)i), button)) {
            ACTIONS[i].run(stack);
        }
    }
}

static const ScreenType MOVES = {.name = "moves", .state_size = sizeof(MoveList), .run = run_moves, .is_dialog = true};

void moves_dialog_open(ScreenStack *stack) {
    screen_stack_open(stack, &MOVES);
}
