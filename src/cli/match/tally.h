/* The score of a match, and how far it can be trusted. Everything is seen from the first player's side. */
#pragma once

#include "base/common.h"

/* One opening played twice, with the colours swapped. */
typedef struct PairResult {
    int margins[2];
    int64_t thought_us[2]; /* by each player, over both games */
} PairResult;

/* Zeroed, it is empty. */
typedef struct Tally {
    int pairs;
    int wins, draws, losses;
    int64_t margin_sum;
    int64_t thought_us[2];
    int pairs_by_half_points[5];
} Tally;

void tally_add(Tally *tally, const PairResult *pair);

/* From 0 to 1, a draw counting half. There must be at least one pair. */
double tally_score(const Tally *tally);

/* Half the width of the score's 95% confidence interval. */
double tally_error(const Tally *tally);

/* The rating difference at which `score` is expected. Infinite from 0 down and from 1 up. */
double tally_elo(double score);
