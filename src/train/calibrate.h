/* Fitting ProbCut to a network: measuring how far its shallow searches are from its deep ones. */
#pragma once

#include "engine/engine.h"
#include "train/monitor.h"

typedef struct Calibration {
    Variant variant;            /* to play on, which also decides the network */
    const char *weights_folder; /* the network there gets the new spreads */
    int game_count;             /* each gives one position for each phase, and one ending */
    int deepest;                /* measurements go no deeper than this; deeper searches use the last one */
    int most_empties;           /* likewise, for endings */
    uint64_t seed;
} Calibration;

/* `engine` only plays the games that the positions come from. */
bool calibrate_run(Engine *engine, const Calibration *plan, Monitor monitor, Error *error);
