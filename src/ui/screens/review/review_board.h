/* The review's board: the position in view, with the move that was played and the better one marked on it. */
#pragma once

#include "ui/board/playfield.h"
#include "ui/screens/review/review_summary.h"

void review_board_draw(Gui *gui, Playfield *field, const BoardLayout *layout, const Settings *settings,
                       const ReviewSummary *summary);

/* What each mark on the board means, in a row. */
void review_board_draw_legend(Gui *gui, Rect rect, const ReviewSummary *summary);
