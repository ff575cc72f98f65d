/* One line of a drawn board, before the other lines show which of its parts are squares. */
#pragma once

#include "base/span.h"
#include "rules/square.h"

typedef enum Glyph {
    GLYPH_BLACK,
    GLYPH_WHITE,
    GLYPH_STAR, /* a black disc, or else a legal move */
    GLYPH_HASH, /* a black disc, or else a hole */
    GLYPH_DOT,  /* these three are empty */
    GLYPH_EMPTY,
    GLYPH_BLANK, /* nothing between two bars */
    GLYPH_NUMBER,
    GLYPH_ZERO, /* a number that is empty, or else a white disc */
    GLYPH_COUNT
} Glyph;

typedef struct Cell {
    Glyph glyph;
    int number;
    const char *at;
    int gap;         /* the bytes since the cell before */
    bool is_doubled; /* the same sign as the one just before it: "##" */
} Cell;

enum { ROW_MAX_CELLS = 2 * BOARD_MAX_SIZE + 4 };

typedef struct Row {
    Span line;
    Cell cells[ROW_MAX_CELLS];
    int count;
    const char *end; /* of its cells */
} Row;

void picture_row_read(Span line, Row *out);

/* How many columns the line names, as "a b c d" or "1 2 3 4"; 0 if it is no such line. */
int picture_row_count_columns(Span line);
