/* A network's estimates, and a search's choice between equal moves, depend a little on which way up the board is. So
 * the coach turns all the images of a position the same way up before it searches. */
#pragma once

#include "engine/engine.h"

typedef struct Orientation {
    int symmetry;
    Position position; /* these two are as turned by it */
    Square move;
} Orientation;

/* Every image of a position and a legal move gives the same `position` and `move`. */
Orientation orientation_choose(const Variant *variant, const Position *position, Square move);

/* An analysis of the turned position, as one of the original. */
Analysis orientation_turn_back(const Variant *variant, const Orientation *orientation, const Analysis *analysis);

/* The analysis of a move, as one of its `twin` in the same position. */
Analysis orientation_turn_onto(const Variant *variant, const Position *position, const Analysis *analysis, Square twin);
