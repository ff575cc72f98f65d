/* What a move outflanks, line by line: the shape that both its preview and its cascade trace. */
#pragma once

#include "rules/position.h"

typedef struct Capture {
    Square move;
    Side mover;
    int runs[DIRECTION_COUNT]; /* discs turned in each direction */
    int longest_run;
    int line_count;
    int disc_count;
} Capture;

/* `move` must be legal. During the setup it captures nothing. */
Capture capture_find(const Position *before, Square move);

/* The square `distance` steps from the move. One step past a run is the disc that closes it. */
Square capture_locate(const Capture *capture, int direction, int distance);
