/* Where the parts of the review screen go, on each shape of page. */
#include "ui/screens/review/review_page.h"

enum { WIDE_RIGHT_WIDTH = 632, LEGEND_HEIGHT = 26, SHORTEST_COMMENT = 102, TITLE_WIDTH = 168 };

static ReviewLayout fit_wide(const Gui *gui) {
    ReviewLayout layout = {0};
    Rect room = screen_cut_header(gui, &layout.head);
    Rect right = rect_cut_right(&room, WIDE_RIGHT_WIDTH, 32);
    layout.stepper = rect_cut_bottom(&room, 54, 6);
    layout.comment = rect_cut_bottom(&room, 78, 0);
    layout.legend = rect_cut_bottom(&room, LEGEND_HEIGHT, 14);
    layout.board = room;
    layout.graph = rect_cut_top(&right, 242, 16);
    layout.buttons = rect_cut_bottom(&right, 70, 20);
    layout.points = right;
    return layout;
}

static ReviewLayout fit_compact(const Gui *gui) {
    const Page *page = &gui->page;
    ReviewLayout layout = {0};
    Rect room = screen_cut_header(gui, &layout.head);
    const float below_board = page->row_height + LEGEND_HEIGHT + page->gap;
    Rect left = rect_cut_left(&room, fminf(room.w * 0.53F, room.h - below_board), page->gap + 2);
    layout.stepper = rect_cut_bottom(&left, page->row_height, page->gap / 2);
    layout.legend = rect_cut_bottom(&left, LEGEND_HEIGHT, page->gap / 2);
    layout.board = left;
    layout.graph = rect_cut_top(&room, room.h * 0.38F, page->gap + 2);
    layout.points = rect_cut_top(&room, page->row_height, page->gap);
    layout.buttons = rect_cut_bottom(&room, page->row_height, page->gap + 2);
    layout.comment = room;
    return layout;
}

/* Everything but the board, in what the board has left. */
static void fill_column(Rect room, ReviewLayout *layout) {
    const float gap = 6;
    layout->buttons = rect_cut_bottom(&room, LEAST_TARGET, gap);
    layout->stepper = rect_cut_bottom(&room, LEAST_TARGET, gap);
    layout->points = room.w >= 330 ? rect_cut_right(&layout->stepper, 3 * LEAST_TARGET + 16, 12)
                                   : rect_cut_bottom(&room, LEAST_TARGET, gap);
    layout->is_tight = room.h < 200;
    layout->legend = room.h >= 260 ? rect_cut_top(&room, LEGEND_HEIGHT, gap) : (Rect){0};
    layout->comment =
        layout->is_tight ? room : rect_cut_bottom(&room, fmaxf(room.h * 0.48F, SHORTEST_COMMENT), gap + 2);
    layout->graph = room;
}

static ReviewLayout fit_upright(const Gui *gui) {
    ReviewLayout layout = {0};
    Rect room = screen_cut_header(gui, &layout.head);
    const float width = page_reach_edges(&gui->page, room).w;
    const float below = gui->page.is_phone ? 100 + SHORTEST_COMMENT : room.h >= 720 ? 372 : 312;
    layout.board = page_reach_edges(&gui->page, rect_cut_top(&room, fminf(width, room.h - below - 6), 6));
    fill_column(room, &layout);
    return layout;
}

static ReviewLayout fit_sideways(const Gui *gui) {
    ReviewLayout layout = {0};
    fill_column(page_cut_column(&gui->page, &layout.head, &layout.board), &layout);
    return layout;
}

ReviewLayout review_layout_fit(const Gui *gui) {
    ReviewLayout layout = gui_is_wide(gui)                    ? fit_wide(gui)
                          : gui->page.shape == SHAPE_PORTRAIT ? fit_upright(gui)
                          : gui->page.is_phone                ? fit_sideways(gui)
                                                              : fit_compact(gui);
    layout.result = rect_cut_right(
        &layout.head, gui_pick(gui, WIDE_RIGHT_WIDTH, fmaxf(layout.head.w - TITLE_WIDTH - 24, 112)), gui->page.gap);
    return layout;
}
