/* Where the board goes, and the parts around it, on each shape of page. */
#include "ui/screens/play/play.h"

enum { GAP = 6 };

/* The near card is on the left, or at the bottom. */
typedef struct Wishes {
    Side near;
    bool is_timed, has_mode_panel, is_brisk;
    bool may_face; /* it does not depend on the device, so that no first touch moves the board */
    bool is_facing;
} Wishes;

static PlayLayout fit_wide(const Page *page, Wishes wishes) {
    PlayLayout layout = {0};
    Rect rest = rect_inset(page->area, 24, 22);
    Rect left = rect_cut_left(&rest, 240, 24);
    Rect right = rect_cut_right(&rest, 240, 24);
    const float card_height = wishes.is_timed ? 354 : 294;
    layout.cards[wishes.near] = rect_cut_top(&left, card_height, 24);
    layout.cards[side_other(wishes.near)] = rect_cut_top(&right, card_height, 26);
    if (wishes.is_brisk) {
        layout.mode_panel = rect_cut_top(&right, right.h - 4, 0);
    } else if (wishes.has_mode_panel) {
        /* In a small window its words cannot shrink with the page, and need more lines. */
        layout.mode_panel = rect_cut_top(&right, 164 + 13 * (page->smallest_text - 12), 20);
    }
    layout.controls = left;
    layout.moves = (Rect){right.x, right.y, right.w, right.h - 4};
    layout.headline = rect_moved(rect_cut_top(&rest, 46, 0), 0, -11);
    layout.board = rest;
    return layout;
}

static PlayLayout fit_compact(const Page *page, Wishes wishes) {
    PlayLayout layout = {0};
    Rect rest = rect_inset(page->area, 8, 8);
    Rect column = rect_cut_right(&rest, float_clamp(rest.w - rest.h - 8, wishes.has_mode_panel ? 208 : 168, 280), 8);
    const float card_height = wishes.has_mode_panel && column.h < 560 ? 48 : 76;
    layout.board = rest;
    Rect top = rect_cut_top(&column, 38 + card_height, 8);
    layout.headline = wishes.is_facing ? rect_cut_bottom(&top, 32, 6) : rect_cut_top(&top, 32, 6);
    layout.cards[side_other(wishes.near)] = top;
    layout.cards[wishes.near] = rect_cut_top(&column, card_height, 10);
    if (wishes.has_mode_panel) {
        layout.mode_panel = rect_cut_top(&column, 108, 8);
    }
    if (column.h >= 362 && column.w >= 200) {
        layout.moves = rect_cut_top(&column, column.h - 226, 10);
    }
    layout.controls = column;
    return layout;
}

static void place_cards_abreast(PlayLayout *layout, Rect row, Side near) {
    layout->cards[near] = rect_cell(row, 2, 1, GAP, 0);
    layout->cards[side_other(near)] = rect_cell(row, 2, 1, GAP, 1);
}

/* The board takes the whole height, and all else stands in one column, with the buttons under the right thumb. */
static PlayLayout fit_phone_sideways(const Page *page, Wishes wishes) {
    PlayLayout layout = {0};
    Rect rest = rect_around(rect_centre(page->area), fminf(page->area.w, page->area.h + 456), page->area.h);
    layout.board = page_reach_edges(page, rect_cut_left(&rest, fminf(rest.h, rest.w - 280), 0));
    rest = rect_inset(rest, GAP, 8);
    const bool is_roomy = rest.w >= 340;
    if (wishes.has_mode_panel) {
        layout.mode_panel = rect_cut_top(&rest, is_roomy ? 64 : 56, GAP);
    }
    layout.headline = rect_cut_top(&rest, is_roomy ? 34 : 28, 4);
    if (is_roomy && wishes.has_mode_panel) {
        place_cards_abreast(&layout, rect_cut_top(&rest, 64, 8), wishes.near);
    } else {
        const float height = is_roomy ? 62 : wishes.has_mode_panel ? 42 : 48;
        layout.cards[side_other(wishes.near)] = rect_cut_top(&rest, height, GAP);
        layout.cards[wishes.near] = rect_cut_top(&rest, height, GAP);
    }
    layout.controls = rest;
    return layout;
}

/* The board takes the whole width. With height to spare each player has a side of it; otherwise they share a row. */
static PlayLayout fit_portrait(const Page *page, Wishes wishes) {
    PlayLayout layout = {0};
    Rect rest = rect_inset(page->area, 8, 8);
    const float board_width = page_reach_edges(page, rest).w;
    if (wishes.has_mode_panel) {
        layout.mode_panel = rect_cut_top(&rest, rest.h - board_width < 340 ? 54 : 66, GAP);
    }
    const float beside = rest.h - board_width;
    if (wishes.may_face && beside < 330) {
        layout.cards[side_other(wishes.near)] = rect_cut_top(&rest, 60, 8);
        layout.board = rect_cut_top(&rest, fminf(board_width, rest.h - 206), 8);
        layout.cards[wishes.near] = rect_cut_top(&rest, 60, GAP);
        layout.headline = rect_cut_top(&rest, 32, 2);
        layout.lends_headline = rest.h < 150;
    } else if (beside >= 330) {
        const float card_height = fminf(beside / 6, 68);
        layout.headline = rect_cut_top(&rest, beside / 10, GAP);
        layout.cards[side_other(wishes.near)] = rect_cut_top(&rest, card_height, 8);
        layout.board = rect_cut_top(&rest, fmaxf(board_width, rest.h - card_height - 200), 8);
        layout.cards[wishes.near] = rect_cut_top(&rest, card_height, 10);
    } else {
        place_cards_abreast(&layout, rect_cut_top(&rest, beside < 250 ? 50 : 76, GAP), wishes.near);
        layout.board = rect_cut_top(&rest, fminf(board_width, rest.h - 140), 4);
        layout.headline = rect_cut_top(&rest, 32, 2);
        layout.lends_headline = rest.h < 150;
    }
    layout.board = page_reach_edges(page, layout.board);
    layout.controls = rest;
    return layout;
}

static PlayLayout fit(const Page *page, Wishes wishes) {
    switch (page->shape) {
    case SHAPE_WIDE:
        return fit_wide(page, wishes);
    case SHAPE_COMPACT:
        return (page->is_phone ? fit_phone_sideways : fit_compact)(page, wishes);
    case SHAPE_PORTRAIT:
        break;
    }
    return fit_portrait(page, wishes);
}

bool play_layout_allows_facing(const Gui *gui, const Game *game) {
    return game_is_shared(game) && gui->device == DEVICE_TOUCH && !gui->page.is_phone;
}

PlayLayout play_layout_fit(ScreenStack *stack, Stakes stakes) {
    const Game *game = screen_game(stack);
    const bool may_face =
        game_is_shared(game) && !stack->gui->page.is_phone && app_settings(stack->app)->friends.is_face_to_face;
    /* Two people keep their places when their colours swap. */
    const Wishes wishes = {.near = game_is_shared(game) ? game->terms.player_one : game_viewpoint(game),
                           .is_timed = game_is_timed(game),
                           .has_mode_panel = stakes.has_panel,
                           .is_brisk = stakes.is_brisk,
                           .may_face = may_face,
                           .is_facing = may_face && play_layout_allows_facing(stack->gui, game)};
    PlayLayout layout = fit(&stack->gui->page, wishes);
    layout.near = wishes.near;
    layout.turns_far_card = wishes.is_facing;
    return layout;
}
