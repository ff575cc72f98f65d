/* A board drawn in text: in colour for a terminal that has it, and otherwise in plain ASCII. */
#pragma once

#include "base/buffer.h"
#include "base/terminal.h"
#include "rules/position.h"

enum { BOARD_TEXT_MAX_NOTES = BOARD_MIN_SIZE };

typedef struct BoardText {
    const Variant *variant;
    const Position *position;
    Square last_move; /* shown in brackets; may be SQUARE_NONE */
    SquareSet marked;
    const Square *line; /* legal moves from `position` on, shown by side and number, as in x1 and o2 */
    int line_length;
    ShortText notes[BOARD_TEXT_MAX_NOTES]; /* beside the first rows; notes[side] gets that side's disc before it */
} BoardText;

/* Appends whole lines, which are safe to print whatever the notes hold. */
void board_text_draw(const BoardText *board, Terminal terminal, Buffer *out);
