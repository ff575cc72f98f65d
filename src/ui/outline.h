/* What is on the screen, in words, for a screen reader. */
#pragma once

#include "ui/kit/gui.h"

/* A button, or a square of the board. An EVENT_CHOOSE or EVENT_ACTIVATE names it by the first two members. */
typedef struct Control {
    uint32_t widget;
    Square square; /* SQUARE_NONE for a button */
    Rect rect;     /* in pixels */
    ShortText label;
    ShortText detail; /* the other words on it, such as a setting's value */
    bool has_focus;
} Control;

typedef struct Outline {
    Control controls[SQUARE_COUNT + GUI_MAX_WIDGETS]; /* the squares row by row, and then the buttons */
    int control_count;
    Buffer words; /* those on no button, a line for each label or paragraph */
} Outline;

/* Describes the last pass. `outline` is zeroed or was filled before; in the end, release its words. */
void outline_fill(Outline *outline, const Gui *gui);
