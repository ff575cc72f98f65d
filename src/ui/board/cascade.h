/* Draws a move in flight: the disc that drops, the discs that turn, and the light beneath them. */
#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/timeline.h"

/* The discs that have yet to come to rest. cascade_draw_discs draws these, and no others. */
SquareSet cascade_find_moving(const Timeline *timeline);

void cascade_draw_beams(DrawList *list, const BoardLayout *layout, const Timeline *timeline);
void cascade_draw_discs(DrawList *list, const BoardLayout *layout, const Timeline *timeline);
