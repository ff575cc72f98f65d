/* The words on the review screen: the result, the turning points, and the comment on the move in view. */
#pragma once

#include "ui/kit/gui.h"
#include "ui/screens/review/review_summary.h"

void cards_draw_result(Gui *gui, Rect rect, const ReviewSummary *summary);

/* Returns the turning point that was pressed, or -1. */
int cards_run_points(Gui *gui, Rect rect, const ReviewSummary *summary);

void cards_draw_comment(Gui *gui, Rect rect, const ReviewSummary *summary);
