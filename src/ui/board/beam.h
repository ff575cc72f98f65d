/* The gold lines that run from a move to the discs that close its lines. */
#pragma once

#include "rules/position.h"
#include "ui/board/board_layout.h"

typedef enum BeamKind {
    BEAM_TRACE, /* a preview: gold with dark edges */
    BEAM_BLAZE, /* a cascade: white-hot in the middle */
} BeamKind;

/* Draws each of the capture's lines, as far as `reach` squares from the move. It belongs under the discs. */
void beam_draw_lines(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach, BeamKind kind);

/* Rings the closing disc of each line that a beam of that `reach` has got to. */
void beam_draw_closing_rings(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach);

/* A gold ring that hugs the disc on `square`, broken into `dashes` if that is not 0. */
void beam_draw_ring(DrawList *list, const BoardLayout *layout, Square square, int dashes);
