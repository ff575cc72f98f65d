/* Two players over many openings, several games at a time. */
#pragma once

#include "cli/console.h"
#include "cli/match/tally.h"
#include "engine/level.h"

/* One side of a match, as a word such as "5", "depth=6", "level=9,move-time=50" or "random". */
typedef struct Contestant {
    bool is_random; /* any legal move, with no engine */
    MoveRequest request;
    EngineOptions engine; /* without the folder of weights, which would be a pointer into this struct */
    LongText weights;     /* empty for the shipped ones */
} Contestant;

bool contestant_parse(const char *text, Contestant *out, Error *error);

Engine *contestant_create_engine(const Contestant *contestant, const Folders *folders, Error *error);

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
