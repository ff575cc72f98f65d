/* The long steps of training, after self-play: fitting a network, calibrating its pruning, and making the book. */
#pragma once

#include "engine/engine.h"
#include "engine/network.h"
#include "train/monitor.h"

typedef struct Fit {
    NetworkKind kind;
    const char *games_folder;
    const char *weights_folder; /* the network is written there after every epoch */
    bool resumes;               /* start from the network that is there already */
    int epochs;
    uint64_t seed;
} Fit;

/* Root-mean-square errors against the targets of games that were kept out of the fit, in discs on 64 squares. */
typedef struct FitReport {
    size_t game_count;
    double error;
    double phase_errors[PHASE_COUNT]; /* from the end of the game to its start */
} FitReport;

/* Fits a network to self-play games. */
bool fit_run(const Fit *fit, Monitor monitor, FitReport *report, Error *error);

typedef struct Calibration {
    Variant variant;            /* to play on, which also decides the network */
    const char *weights_folder; /* the network there gets the new spreads */
    int game_count;             /* each gives one position for each phase, and one ending */
    int deepest;                /* measurements go no deeper than this; deeper searches use the last one */
    int most_empties;           /* likewise, for endings */
    uint64_t seed;
} Calibration;

/* Fits ProbCut to a network, by measuring how far its shallow searches are from its deep ones. `engine` only plays the
 * games that the positions come from. */
bool calibrate_run(Engine *engine, const Calibration *plan, Monitor monitor, Error *error);

typedef struct BookPlan {
    Variant variant;
    const char *weights_folder; /* the book there is extended, and written after each new position */
    int solver_empties;         /* positions with this many empty squares or fewer are left to the solver */
} BookPlan;

/* Solves every position that either colour can face when it follows the book and the other plays anything at all.
 * `engine` should be without a book. Gives the number of positions in the book. */
bool book_maker_run(Engine *engine, const BookPlan *plan, Monitor monitor, size_t *count, Error *error);
