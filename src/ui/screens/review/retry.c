/* The way from a review back into play. */
#include "ui/screens/review/review_page.h"

#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/opponent_row.h"
#include "ui/kit/row.h"
#include "ui/screens/review/review_screen.h"

typedef struct Retry {
    const char *title;
    Game game; /* with the players that it has if the opponent is a friend */
    Side side; /* the player's */
    int level;
} Retry;

static void start(ScreenStack *stack, const Game *game) {
    app_start_game(stack->app, game, stack->gui->now_ms);
    navigate(stack, (Route){.to = TO_PLAY_AT_ONCE});
}

static void start_chosen(ScreenStack *stack, const Retry *retry) {
    Game game = retry->game;
    game.terms.seed = app_next_seed(stack->app);
    if (retry->level != LEVEL_PERSON) {
        game.terms.players[retry->side] = (Player){.level = LEVEL_PERSON};
        game.terms.players[side_other(retry->side)] = (Player){.level = retry->level};
    }
    start(stack, &game);
}

static void run_dialog(ScreenStack *stack, void *state) {
    Retry *retry = state;
    Gui *gui = stack->gui;
    const float row = gui->page.row_height;
    const float gap = gui->page.gap;
    Rect rest = dialog_draw_frame(gui, retry->title, gui_pick(gui, 460, 380), 3.5F * row + 2.5F * gap);
    const int step =
        row_run_stepper(gui, rect_cut_top(&rest, row, gap), N_("Your colour"), _(SIDE_TITLES[retry->side]));
    retry->side = (Side)row_cycle((int)retry->side, step, SIDE_COUNT);
    retry->level = opponent_row_run(stack, rect_cut_top(&rest, 1.5F * row, 1.5F * gap), retry->level);
    /* Play is the wider, so that Down leads to it. */
    if (button_run(gui, rect_cut_left(&rest, rest.w * 0.4F, gap), (Button){.label = N_("Cancel"), .key = KEY_ESCAPE})) {
        screen_stack_close(stack);
    }
    if (button_run(gui, rest, (Button){.label = N_("Play"), .is_main = true})) {
        start_chosen(stack, retry);
    }
}

static const ScreenType DIALOG = {.name = "retry", .state_size = sizeof(Retry), .run = run_dialog, .is_dialog = true};

void retry_dialog_open(ScreenStack *stack, const char *title, const Game *game, Side side) {
    *(Retry *)screen_stack_open(stack, &DIALOG) =
        (Retry){title, *game, side, app_settings(stack->app)->choice.opponent_level};
}

void retry_from_viewpoint(ScreenStack *stack, const Reviewer *reviewer) {
    if (reviewer_keeps_players(reviewer)) {
        const Game game = reviewer_make_retry(reviewer, LEVEL_PERSON, app_next_seed(stack->app));
        start(stack, &game);
        return;
    }
    /* Someone who has tried a better move for a side wants to go on with that side. */
    const Viewpoint *viewpoint = reviewer_viewpoint(reviewer);
    const Side side = record_position(&viewpoint->line, viewpoint->shared_count).to_move;
    const Game game = reviewer_make_retry(reviewer, LEVEL_PERSON, 0);
    retry_dialog_open(stack, _("Try again from here"), &game, side);
}
