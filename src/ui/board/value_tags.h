/* The value of each move, as a tag on its square. A proved one has square corners, and an estimate round ends. */
#pragma once

#include "engine/engine.h"
#include "ui/board/board_layout.h"
#include "ui/kit/gui.h"

/* Only on `squares`. The best moves are bright, and those that are `risky` have a dashed edge. */
void value_tags_draw(Gui *gui, const BoardLayout *layout, const MoveScores *values, SquareSet squares, SquareSet risky);
