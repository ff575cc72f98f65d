/* The review's graph: who was ahead after each move, with each side's accuracy. It fills as the review goes on. */
#pragma once

#include "ui/kit/gui.h"
#include "ui/screens/review/review_summary.h"

/* Returns the number of moves played at the place that is being pressed or dragged over, or -1. */
int graph_run(Gui *gui, Rect rect, const ReviewSummary *summary);

/* A turning point's number on a disc: gold if it is the one in view, coral for the hero's error, mint otherwise. */
void graph_draw_badge(Gui *gui, Point centre, float diameter, const ReviewSummary *summary, int point);
