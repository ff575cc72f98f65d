/* Fitting a network to self-play games. */
#pragma once

#include "train/corpus.h"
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

bool fit_run(const Fit *fit, Monitor monitor, FitReport *report, Error *error);
