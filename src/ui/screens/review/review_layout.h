/* Where the parts of the review screen go, on each shape of page. */
#pragma once

#include "ui/kit/gui.h"

typedef struct ReviewLayout {
    Rect board;
    Rect legend; /* has no height where there is no room for it */
    Rect comment;
    Rect stepper;
    Rect graph;
    Rect points; /* three cards on a wide page, and three numbered buttons on the others */
    Rect buttons;
} ReviewLayout;

/* How much of the screen's head the result takes. */
float review_layout_result_width(const Gui *gui);

/* `room` is what lies below the head. */
ReviewLayout review_layout_fit(const Gui *gui, Rect room);
