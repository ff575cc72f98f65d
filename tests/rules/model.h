/* The rules once more, as naively as possible: a grid of letters, walked square by square. */
#pragma once

#include "rules/variant.h"

typedef struct Model {
    const Variant *variant;
    char grid[BOARD_MAX_SIZE][BOARD_MAX_SIZE]; /* X, O, - or #, by row and then column */
    char mover;                                /* X or O */
    int moves_made;
    int discs_used[SIDE_COUNT];
} Model;

Model model_start(const Variant *variant);
bool model_allows(const Model *model, int column, int row);
bool model_can_move(const Model *model);

/* The discs that a move would outflank one way, or 0 if none of them would turn. */
int model_count_run(const Model *model, int column, int row, int across, int down);
void model_play(Model *model, int column, int row);
void model_pass(Model *model);
int model_black_margin(const Model *model);
