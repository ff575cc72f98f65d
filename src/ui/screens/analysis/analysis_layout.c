#include "ui/screens/analysis/analysis_page.h"

AnalysisLayout analysis_layout_fit(const Gui *gui, float least_height) {
    const Page *page = &gui->page;
    AnalysisLayout layout;
    if (screen_is_low(gui)) {
        layout.column = page_cut_column(page, &layout.head, &layout.board);
        return layout;
    }
    Rect room = screen_cut_header(gui, &layout.head);
    if (page->shape == SHAPE_PORTRAIT) {
        const float size = fminf(page_reach_edges(page, room).w, room.h - least_height - 6);
        layout.board = page_reach_edges(page, rect_cut_top(&room, size, 6));
    } else {
        layout.board = rect_cut_left(&room, fminf(room.h, room.w - 280), gui_pick(gui, 32, page->gap + 2));
    }
    layout.column = room;
    return layout;
}
