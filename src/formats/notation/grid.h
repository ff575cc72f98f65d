/* A board written as letters, which variant files, saves, position lines and GGF all hold. */
#pragma once

#include "base/ini.h"
#include "rules/position.h"

typedef struct Grid {
    int width, height;
    SquareSet discs[SIDE_COUNT];
    SquareSet holes;
} Grid;

/* X, * or B is black, O or W is white, - or . is empty and # is a hole, in either case. */
bool grid_is_cell(char letter);

/* Fails if the letter is no disc. */
bool grid_parse_side(char letter, Side *out);

/* Draws the cell that has `index` others before it, row by row from a1. */
void grid_draw(Grid *grid, int index, char cell);

/* The default rules on the grid's shape. Its discs are not part of the result. */
Variant grid_variant(const Grid *grid);

/* The grid's discs as a position whose setup is over. */
Position grid_position(const Grid *grid, const Variant *variant, Side to_move);

/* Fails if the grid's holes are not the variant's. A hole may be drawn as empty. */
bool grid_check_shape(const Grid *grid, const Variant *variant, Place place, Error *error);

/* Takes the key of one row, counted from 0. */
const IniEntry *grid_find_row(Ini *ini, const char *section, int row);

/* Takes row1, row2 and so on, and gives the first that is there, or NULL. */
const IniEntry *grid_find_rows(Ini *ini, const char *section);

/* Draws those rows on a grid that has its size. A row that is left out stays empty. */
bool grid_take_rows(Ini *ini, const char *section, Grid *grid, Error *error);

void grid_write_rows(const Position *position, const Variant *variant, Buffer *out);
