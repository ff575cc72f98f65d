/* The top of the search, in the plain rules' terms: iterative deepening, aspiration windows and the setup phase. */
#pragma once

#include "engine/kernel.h"

/* One search. The caller fills in everything but the searcher's budget and pulse. */
typedef struct Task {
    const Kernel *kernel;
    Searcher searcher;
    const Variant *variant;
    const Position *position; /* in which the mover has a move */
    SearchLimits limits;
    SearchWatch watch;
    int64_t began_us; /* when the time limit started to run */
} Task;

Analysis root_find_best(Task *task);
MoveScores root_score_all(Task *task);

/* Best first. Equal moves keep their order. */
void root_sort_scores(MoveScores *scores);
