/* The ten best runs. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/panel.h"
#include "ui/screens/arcade/arcade_screens.h"
#include "ui/screens/arcade/badges.h"

static void run_scores(ScreenStack *stack, void *state) {
    const int *lit_place = state;
    Gui *gui = stack->gui;
    const Ladder *ladder = arcade_ladder(app_arcade(stack->app));
    const Rect room =
        screen_run_header(stack, _("High scores"), _("Your run takes your initials when it ends."), 0, NULL);
    const int columns = screen_is_low(gui) ? 2 : 1;
    const int rows = HIGH_SCORE_COUNT / columns;
    Rect rest = rect_around(rect_centre(room), fminf(room.w, gui_pick(gui, 680, 520) * (float)columns),
                            fminf(room.h, gui_pick(gui, 680, 580)));
    const Rect button =
        rect_inset(rect_cut_bottom(&rest, gui->page.row_height + 4, gui->page.gap * 1.3F), rest.w / 5, 0);
    panel_draw(gui, rest, 0);
    rest = rect_inset(rest, gui_pick(gui, 24, 12), gui_pick(gui, 20, 10));
    for (int place = 0; place < HIGH_SCORE_COUNT; place++) {
        const Rect column = rect_cell(rest, columns, 1, 10, place / rows);
        badges_draw_high_score(gui, rect_cell(column, 1, rows, gui_pick(gui, 6, 3), place % rows), ladder, place,
                               place == *lit_place);
    }
    if (button_run(gui, button, (Button){.label = N_("Done"), .is_main = true})) {
        screen_stack_close(stack);
    }
}

static const ScreenType SCORES = {.name = "high scores", .state_size = sizeof(int), .run = run_scores};

void scores_screen_open(ScreenStack *stack, int place) {
    *(int *)screen_stack_open(stack, &SCORES) = place;
}
