/* What pointing at a legal square shows: its lines, the discs that would turn, and how many they are. */
#pragma once

#include "rules/position.h"
#include "ui/board/board_layout.h"

/* The lit square and the lines, which go under the discs. `progress` runs evenly from 0 to 1. */
void preview_draw_under(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float progress);

/* The rings, the pips and the count. Discs that are still `moving` get no mark. */
void preview_draw_over(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, SquareSet moving,
                       float progress);
