/* The whole move list, and the ways to take the game to another program. */
#include "ui/screens/play/play.h"

#include "ui/kit/dialog.h"

static void run_moves(ScreenStack *stack, void *state) {
    static const struct {
        const char *label;
        Destination to;
    } ACTIONS[] = {
        {"Copy game", TO_COPY_GAME}, {"Copy position", TO_COPY_POSITION}, {"Export", TO_EXPORT}, {"Close", TO_NOWHERE}};
    Gui *gui = stack->gui;
    const float buttons_height = 2 * gui->page.row_height + gui->page.gap;
    Rect rest = dialog_draw_frame(gui, "Moves", gui_pick(gui, 560, 460), buttons_height + gui_pick(gui, 330, 280));
    const Rect buttons = rect_cut_bottom(&rest, buttons_height, gui->page.gap);
    move_list_run(gui, state, rest, screen_game(stack));
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        const Button button = {.label = ACTIONS[i].label, .is_main = ACTIONS[i].to == TO_NOWHERE};
        if (button_run(gui, rect_cell(buttons, 2, 2, gui->page.gap, (int)i), button)) {
            if (button.is_main) {
                screen_stack_close(stack);
            }
            navigate(stack, (Route){.to = ACTIONS[i].to});
        }
    }
}

static const ScreenType MOVES = {.name = "moves", .state_size = sizeof(MoveList), .run = run_moves, .is_dialog = true};

void moves_dialog_open(ScreenStack *stack) {
    screen_stack_open(stack, &MOVES);
}
