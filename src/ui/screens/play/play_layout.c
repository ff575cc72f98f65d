#include "ui/screens/play/play.h"

#include "session/describe.h"

static PlayLayout fit_wide(const Page *page, const Game *game, Side near) {
    PlayLayout layout = {0};
    Rect rest = rect_inset(page->area, 24, 22);
    Rect left = rect_cut_left(&rest, 240, 24);
    Rect right = rect_cut_right(&rest, 240, 24);
    const float card_height = game_is_timed(game) ? 354 : 294;
    layout.cards[near] = rect_cut_top(&left, card_height, 24);
    layout.cards[side_other(near)] = rect_cut_top(&right, card_height, 26);
    layout.controls = left;
    layout.moves = (Rect){right.x, right.y, right.w, right.h - 4};
    layout.headline = rect_moved(rect_cut_top(&rest, 46, 0), 0, -11);
    layout.board = rest;
    return layout;
}

static PlayLayout fit_compact(const Page *page, Side near) {
    PlayLayout layout = {0};
    Rect rest = rect_inset(page->area, 8, 8);
    Rect column = rect_cut_right(&rest, float_clamp(rest.w - rest.h - 8, 168, 280), 8);
    layout.board = rest;
    layout.headline = rect_cut_top(&column, 32, 6);
    layout.cards[side_other(near)] = rect_cut_top(&column, 76, 8);
    layout.cards[near] = rect_cut_top(&column, 76, 10);
    if (column.h >= 362 && column.w >= 200) {
        layout.moves = rect_cut_top(&column, column.h - 226, 10);
    }
    layout.controls = column;
    return layout;
}

static PlayLayout fit_portrait(const Page *page, Side near) {
    PlayLayout layout = {0};
    Rect rest = rect_inset(page->area, 8, 8);
    layout.headline = rect_cut_top(&rest, 34, 6);
    const float spare = fmaxf(rest.h - rest.w - 260, 0);
    const float card_height = 50 + fminf(spare / 6, 18);
    layout.cards[side_other(near)] = rect_cut_top(&rest, card_height, 8);
    layout.controls = rect_cut_bottom(&rest, 116 + fminf(spare / 3, 56), 8);
    layout.cards[near] = rect_cut_bottom(&rest, card_height, 10);
    layout.board = rest;
    return layout;
}

PlayLayout play_layout_fit(const Gui *gui, const Game *game) {
    /* The near card is on the left, or at the bottom. */
    const Side near = game_viewpoint(game);
    switch (gui->page.shape) {
    case SHAPE_WIDE:
        return fit_wide(&gui->page, game, near);
    case SHAPE_COMPACT:
        return fit_compact(&gui->page, near);
    case SHAPE_PORTRAIT:
        break;
    }
    return fit_portrait(&gui->page, near);
}
