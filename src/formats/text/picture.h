/* A board drawn in text, a row to a line, with discs or with the numbers of the moves. It may have coordinates, a
 * frame, and text beside it. */
#pragma once

#include "base/span.h"
#include "formats/notation/grid.h"

typedef struct Picture {
    Span text;         /* its lines */
    const char *fault; /* where it is badly drawn, or NULL */
    Error error;       /* what is wrong there; the message has no place */
    Grid grid;
    bool has_coordinates;
    SquareSet marked; /* empty squares drawn otherwise than most, as legal moves often are */
    SquareSet numbered;
    int numbers[SQUARE_COUNT];
    Span beside[BOARD_MAX_SIZE]; /* the text after each row */
} Picture;

/* Whether a picture, sound or not, starts on the first line of `text`, which must lie within a string. */
bool picture_read(Span text, Picture *out);
