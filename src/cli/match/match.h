/* Two players over many openings, several games at a time. */
#pragma once

#include "cli/console.h"
#include "cli/match/contestant.h"
#include "cli/match/tally.h"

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
