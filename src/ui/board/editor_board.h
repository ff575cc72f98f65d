/* The editor's board, its brushes and its undo. A press paints a square, and a drag paints all that it crosses. */
#pragma once

#include "session/variant_editor.h"
#include "ui/board/playfield.h"

enum { EDITOR_HISTORY_LENGTH = 64 };

/* In less than this the brushes take two rows. */
#define EDITOR_BRUSH_ROW_WIDTH (BRUSH_COUNT * (LEAST_TARGET + 3) - 3)

/* Start it with the first board as `history[0]`, and all else zero. */
typedef struct EditorBoard {
    Brush brush;
    bool is_mirrored;
    bool paints_only_discs; /* for a position: the board itself stays as it is */
    bool is_stroking;       /* the pointer went down on the board, and is still held */
    bool is_erasing;        /* its first square had what the brush paints */
    Point stroke_end;
    SquareSet stroked; /* a stroke paints each square once */
    Playfield field;
    Variant history[EDITOR_HISTORY_LENGTH]; /* a ring, in which the oldest gives way */
    int oldest, current, newest;            /* counted from the first, and never wrapped */
} EditorBoard;

void editor_board_run(Gui *gui, EditorBoard *editor, Rect rect, const Settings *settings, Variant *variant);
void editor_board_run_brushes(Gui *gui, EditorBoard *editor, Rect rect);
void editor_board_run_undo(Gui *gui, EditorBoard *editor, Rect rect, Variant *variant);
