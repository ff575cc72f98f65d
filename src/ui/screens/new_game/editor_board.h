/* The editor's board and its brushes. A press paints a square, and a drag paints all that it crosses. */
#pragma once

#include "session/variant_editor.h"
#include "ui/board/playfield.h"

/* Zeroed, it is ready. */
typedef struct EditorBoard {
    Brush brush;
    bool is_mirrored;
    bool is_stroking; /* the pointer went down on the board, and is still held */
    Brush stroke;     /* what its first square became, and so what all the others do */
    Point stroke_end;
    Playfield field;
} EditorBoard;

void editor_board_run(Gui *gui, EditorBoard *editor_board, Rect rect, const Settings *settings, Variant *variant);
void editor_board_run_brushes(Gui *gui, EditorBoard *editor_board, Rect rect);
