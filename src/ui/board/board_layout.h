/* Where a board's squares are on the screen. */
#pragma once

#include "paint/draw.h"

typedef struct BoardLayout {
    Rect frame; /* the whole board, before it is turned by `angle` */
    float square_size;
    float frame_width;
    float angle;
    bool is_turned; /* its squares are seen from the far side, but its light and its marks stay as they are */
} BoardLayout;

/* The least that holds two digits. */
#define LETTERED_FRAME_WIDTH 16.0F

/* The largest upright board of whole-pixel squares that fits, centred, in `area`. Its frame can hold coordinates,
 * unless `area` reaches the window's edge and only a thin frame leaves the squares big enough for a finger. */
BoardLayout board_layout_fit(const DrawList *list, Rect area, const Variant *variant);

Point board_layout_locate(const BoardLayout *layout, Square square);

/* The square or hole of an upright board under `point`, or SQUARE_NONE. */
Square board_layout_pick(const BoardLayout *layout, const Variant *variant, Point point);

/* Any point of the board: whole numbers are the centres of squares, and the frame lies beyond the outer ones. */
Point board_layout_project(const BoardLayout *layout, float column, float row);

/* The angle on the screen of one of DIRECTIONS. */
float board_layout_heading(const BoardLayout *layout, int direction);

/* As board_layout_fit, with a thin frame and turned by `angle`. It is fitted before it is turned. */
BoardLayout board_layout_fit_bare(const DrawList *list, Rect area, const Variant *variant, float angle);

/* A disc's radius, as a share of its square. */
#define DISC_RADIUS 0.41F
