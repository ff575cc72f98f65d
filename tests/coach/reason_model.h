/* When each of the simpler reasons must be given. */
#pragma once

#include "coach/board_model.h"
#include "coach/reason.h"

typedef struct ModelFacts {
    bool knows[REASON_KIND_COUNT];     /* the model has an opinion on this kind */
    Reason by_kind[REASON_KIND_COUNT]; /* zeroed if it does not hold */
} ModelFacts;

ModelFacts reason_model_merits(const Trial *trial);
ModelFacts reason_model_faults(const Trial *trial);
