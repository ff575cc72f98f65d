/* The look of each BoardMark, and the coordinates. */
#pragma once

#include "ui/board/board_view.h"

void marks_draw(DrawList *list, const BoardLayout *layout, BoardMark mark, SquareSet squares);

/* The scene's line, with the stars and crosses on its squares. */
void marks_draw_line(DrawList *list, const BoardLayout *layout, const BoardScene *scene);

/* An arrow from each mistake to each risky square next to it. */
void marks_draw_blame(DrawList *list, const BoardLayout *layout, SquareSet mistakes, SquareSet risks);

/* Letters above the board and numbers at its left. Those of `lit`, which may be SQUARE_NONE, stand on gold. */
void marks_draw_coordinates(DrawList *list, const BoardLayout *layout, const Variant *variant, Square lit);
