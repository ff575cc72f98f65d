#include "ui/screens/review/review_layout.h"

enum { WIDE_RIGHT_WIDTH = 632, LEGEND_HEIGHT = 26 };

float review_layout_result_width(const Gui *gui) {
    return gui_pick(gui, WIDE_RIGHT_WIDTH, gui->page.area.w - 230);
}

static ReviewLayout fit_wide(Rect room) {
    ReviewLayout layout;
    Rect right = rect_cut_right(&room, WIDE_RIGHT_WIDTH, 32);
    layout.stepper = rect_cut_bottom(&room, 54, 6);
    layout.comment = rect_cut_bottom(&room, 62, 0);
    layout.legend = rect_cut_bottom(&room, LEGEND_HEIGHT, 14);
    layout.board = room;
    layout.graph = rect_cut_top(&right, 242, 16);
    layout.buttons = rect_cut_bottom(&right, 70, 20);
    layout.points = right;
    return layout;
}

static ReviewLayout fit_compact(const Page *page, Rect room) {
    ReviewLayout layout;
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

static ReviewLayout fit_portrait(const Page *page, Rect room) {
    ReviewLayout layout;
    const bool is_tall = room.h >= 720;
    layout.buttons = rect_cut_bottom(&room, page->row_height, page->gap + 2);
    layout.comment = rect_cut_bottom(&room, 100, page->gap);
    layout.stepper = rect_cut_bottom(&room, page->row_height, page->gap + 2);
    layout.points = rect_cut_right(&layout.stepper, 3 * page->row_height + 2 * page->gap, 2 * page->gap);
    layout.graph = rect_cut_bottom(&room, is_tall ? 136 : 100, page->gap);
    layout.legend = rect_cut_bottom(&room, is_tall ? LEGEND_HEIGHT : 0, page->gap / 2);
    layout.board = room;
    return layout;
}

ReviewLayout review_layout_fit(const Gui *gui, Rect room) {
    if (gui_is_wide(gui)) {
        return fit_wide(room);
    }
    return gui->page.shape == SHAPE_COMPACT ? fit_compact(&gui->page, room) : fit_portrait(&gui->page, room);
}
