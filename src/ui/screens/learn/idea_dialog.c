/* The way from one of the coach's comments to the lesson and the puzzles on its idea. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/screens/learn/learn_screens.h"

static void run_idea(ScreenStack *stack, void *state) {
    const Idea idea = *(const Idea *)state;
    Gui *gui = stack->gui;
    const bool is_known = progress_has_finished(learn_progress(app_learn(stack->app)), IDEAS[idea].lesson);
    const float row = gui->page.row_height;
    const float gap = gui->page.gap;
    Rect rest = dialog_draw_frame(gui, _(IDEAS[idea].name), gui_pick(gui, 480, 340), 3.6F * row + 2 * gap);
    const Button lesson = {
        .label = N_("Lesson"), .caption = _("See how it works"), .icon = "cap", .is_main = !is_known};
    const Button puzzles = {
        .label = N_("Puzzles"), .caption = _("Meet it again"), .icon = "puzzle", .is_main = is_known};
    if (button_run(gui, rect_cut_top(&rest, 1.3F * row, gap), lesson)) {
        screen_stack_close(stack);
        lesson_screen_open_aside(stack, IDEAS[idea].lesson);
    }
    if (button_run(gui, rect_cut_top(&rest, 1.3F * row, gap), puzzles)) {
        screen_stack_close(stack);
        puzzle_screen_open_idea(stack, idea);
    }
    if (button_run(gui, rest, (Button){.label = N_("Close"), .key = KEY_ESCAPE})) {
        screen_stack_close(stack);
    }
}

static const ScreenType IDEA = {.name = "idea", .state_size = sizeof(Idea), .run = run_idea, .is_dialog = true};

void idea_dialog_open(ScreenStack *stack, const Route *route) {
    if (puzzle_wait_for_list(stack, *route) != NULL) {
        *(Idea *)screen_stack_open(stack, &IDEA) = (Idea)route->number;
    }
}
