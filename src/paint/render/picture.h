/* Pictures in memory, and the painters that make them from looks. */
#pragma once

#include "paint/command.h"

/* Rows of 0xAARRGGBB with straight alpha, with no padding. */
typedef struct Picture {
    uint32_t *pixels;
    int width, height;
    PixelRect solid; /* a part that is known to be opaque; may be empty */
} Picture;

/* Wholly transparent. */
Picture picture_blank(int width, int height);
void picture_release(Picture *picture);

/* Each paints a look of its kind on a blank picture of the look's size. */
void picture_paint_backdrop(Picture *picture, const Look *look, const Theme *theme);
void picture_paint_box(Picture *picture, const Look *look);
void picture_paint_polygon(Picture *picture, const Look *look);
void picture_paint_disc(Picture *picture, const Look *look, const Theme *theme);
void picture_paint_board(Picture *picture, const Look *look, const Theme *theme);

/* How much of each pixel a line of upright letters covers, from 0 to 255. */
typedef struct Lettering {
    uint8_t *coverage;
    int width, height;
    int left, baseline; /* where the pen started */
} Lettering;

/* With room for whatever overhangs a line of that width. */
Lettering lettering_blank(int width, int size_px);

void picture_paint_text(Picture *picture, const Look *look, const Lettering *lettering);

void picture_turn_upside_down(Picture *picture);

/* Clears what lies outside the largest circle. */
void picture_cut_to_circle(Picture *picture);
