/* What a corner, a big capture, a bomb or gold adds to a move. Every spark is a function of the square and the time. */
#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/timeline.h"

/* How far a big capture or a blast has knocked the whole board at this moment. */
Point flourish_find_nudge(const Timeline *timeline, const Variant *variant);

/* The light on the squares goes under the discs, which must never take a tint; rings, sparks and words go over. */
void flourish_draw_under(DrawList *list, const BoardLayout *layout, const Timeline *timeline, const Variant *variant);
void flourish_draw_over(DrawList *list, const BoardLayout *layout, const Timeline *timeline, const Variant *variant);

/* Lights the squares that a bomb reaches. It too goes under the discs. */
void flourish_draw_blast_area(DrawList *list, const BoardLayout *layout, const Variant *variant, Square bomb);
