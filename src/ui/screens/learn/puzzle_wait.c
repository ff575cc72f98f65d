/* The web page fetches the puzzles after its title, so a quick player may have to wait for them. */
#include "base/translate.h"
#include "ui/kit/dialog.h"
#include "ui/screens/learn/learn_screens.h"

static void run_wait(ScreenStack *stack, void *state) {
    if (!stack->gui->is_inert && learn_has_puzzle_file(app_learn(stack->app))) {
        screen_stack_close(stack);
        navigate(stack, *(const Route *)state);
        return;
    }
    dialog_run_question(stack, _("Fetching the puzzles…"), _("They need a connection the first time."),
                        (Answers){.no = N_("Cancel")});
}

static const ScreenType WAIT = {.name = "puzzle wait", .state_size = sizeof(Route), .run = run_wait, .is_dialog = true};

const PuzzleList *puzzle_wait_for_list(ScreenStack *stack, Route route) {
    Learn *learn = app_learn(stack->app);
    if (stack->is_web_page && !learn_has_puzzle_file(learn)) {
        *(Route *)screen_stack_open(stack, &WAIT) = route;
        return NULL;
    }
    learn_refresh(learn);
    return learn_puzzles(learn);
}
