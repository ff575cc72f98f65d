/* Before a fight, each perk's piece goes where the player points. */
#include "base/translate.h"
#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/panel.h"
#include "ui/screens/gauntlet/perk_look.h"
#include "ui/screens/gauntlet/run_page.h"

static void place(ScreenStack *stack, const RunPage *page, Square square) {
    GauntletRun next = page->run;
    gauntlet_run_place(&next, page->perks, square);
    run_page_step(stack, page, &next);
}

/* The board shows the piece on the square that is pointed at. */
static void run_board(ScreenStack *stack, RunPage *page, const Perk *perk, Rect rect) {
    Gui *gui = stack->gui;
    Variant board = page->run.board;
    const SquareSet targets = perk_find_targets(perk, &board);
    const BoardLayout layout = board_layout_fit(gui->list, rect, &board);
    Position start = position_start(&board);
    page->field.starred = targets;
    const Square chosen = playfield_run(gui, &page->field, &layout, &board, &start);
    SquareSet offered = targets;
    if (page->field.is_pointing && squares_has(targets, page->field.pointed)) {
        perk_place(perk, page->field.pointed, &board);
        squares_remove(&offered, page->field.pointed);
        start = position_start(&board);
    }
    BoardScene scene = playfield_make_scene(gui, &page->field, app_settings(stack->app), &board, &start, false);
    scene.marks[MARK_OFFERED] = offered;
    gui->board.legal = targets;
    playfield_draw(gui, &page->field, &layout, &scene);
    if (chosen == SQUARE_NONE || !run_page_is_dealt(gui, page)) {
        return;
    }
    gui_play(gui, squares_has(targets, chosen) ? SOUND_DROP : SOUND_ILLEGAL);
    if (squares_has(targets, chosen)) {
        place(stack, page, chosen);
    }
}

static Rect run_frame(ScreenStack *stack, const char *title, Rect *board) {
    const Page *page = &stack->gui->page;
    if (screen_is_low(stack->gui)) {
        Rect head;
        const Rect column = page_cut_column(page, &head, board);
        if (button_run_header(stack->gui, head, title, "")) {
            screen_stack_close(stack);
        }
        return column;
    }
    *board = screen_run_header(stack, title, "", 0, NULL);
    if (page->shape == SHAPE_PORTRAIT) {
        const Rect column = rect_cut_bottom(board, float_clamp(board->h - board->w, 210, 260), page->gap);
        *board = page_reach_edges(page, *board);
        return column;
    }
    const Rect column = rect_cut_right(board, gui_pick(stack->gui, 380, 220), 2 * page->gap);
    return rect_around(rect_centre(column), column.w, fminf(column.h, gui_pick(stack->gui, 520, 400)));
}

void placing_run(ScreenStack *stack, RunPage *page) {
    Gui *gui = stack->gui;
    const Perk *perk = gauntlet_run_find_placing(&page->run, page->perks);
    if (perk == NULL) {
        place(stack, page, SQUARE_NONE); /* its file has gone */
        return;
    }
    Rect board;
    const BossRule boss = gauntlet_run_plan(&page->run, page->run.offer).board.boss;
    Rect rest = run_frame(stack, boss != BOSS_NONE ? track_describe_boss(boss).name : _("Set up"), &board);
    run_board(stack, page, perk, board);
    label_line(gui, rect_cut_top(&rest, gui_pick(gui, 50, 32), gui->page.gap), _("PICK A LIT SQUARE"),
               label_banner(gui, gui_pick(gui, 34, 22)));
    const Rect skip = rect_cut_bottom(&rest, gui->page.row_height, gui->page.gap * 1.5F);
    panel_draw(gui, rest, perk_look_colour(gui->theme, perk));
    perk_look_draw_face(gui, rest, perk);
    if (button_run(gui, skip, (Button){.label = N_("Skip"), .icon = "right", .key = 's', .pad_key = KEY_PAD_X}) &&
        run_page_is_dealt(gui, page)) {
        place(stack, page, SQUARE_NONE);
    }
}
