/* A batch of self-play games on one board, and the file that holds it. */
#pragma once

#include "rules/position.h"

/* One decision. Forced passes are left out. */
typedef struct Ply {
    Square move;
    int16_t score; /* what the search made of the position before the move, for the mover */
    bool is_white;
    bool is_exact;
    bool strays; /* the move is not the search's, so what follows says nothing about this position */
    bool is_last;
} Ply;

/* Every game begins at the variant's start. Zeroed, a batch is empty. */
typedef struct Batch {
    Variant variant;
    Ply *plies; /* game after game */
    size_t count, capacity;
} Batch;

#define BATCH_EXTENSION "games"

void batch_append(Batch *batch, Ply ply);
void batch_release(Batch *batch);

/* Checks the file, but not that its moves are legal. No game is longer than SQUARE_COUNT plies. */
bool batch_read(const char *path, Batch *out, Error *error);
bool batch_write(const Batch *batch, const char *path, Error *error);
