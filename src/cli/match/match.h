/* Two players over many openings, several games at a time. */
#pragma once

#include "cli/console.h"
#include "engine/level.h"

/* One side of a match, as a word such as "5", "depth=6", "level=9,move-time=50" or "random". */
typedef struct Contestant {
    bool is_random; /* any legal move, with no engine */
    MoveRequest request;
    EngineOptions engine; /* without the folder of weights, which would be a pointer into this struct */
    LongText weights;     /* empty for the shipped ones */
} Contestant;

bool contestant_parse(const char *text, Contestant *out, Error *error);

/* One opening played twice, with the colours swapped. */
typedef struct PairResult {
    int margins[2];
    int64_t thought_us[2]; /* by each player, over both games */
} PairResult;

/* The score of a match, seen from the first player's side. Zeroed, it is empty. */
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

typedef struct Match {
    Contestant players[2];
    Variant variant;
    const Position *openings; /* used in turn; with none, each pair starts with random moves */
    size_t opening_count;
    int random_moves;
    int pairs;
    int games_at_once;
    uint64_t seed;
} Match;

/* Shows its progress. After Ctrl+C it returns STATUS_INTERRUPTED, and `out` holds the pairs that were finished. */
Status match_play(Console *console, const Match *match, Tally *out);
