/* One side of a match, as a word such as "5", "depth=6", "level=9,move-time=50" or "random". */
#pragma once

#include "engine/level.h"

typedef struct Contestant {
    bool is_random; /* any legal move, with no engine */
    MoveRequest request;
    EngineOptions engine; /* without the folder of weights, which would be a pointer into this struct */
    LongText weights;     /* empty for the shipped ones */
} Contestant;

bool contestant_parse(const char *text, Contestant *out, Error *error);

Engine *contestant_create_engine(const Contestant *contestant, const Folders *folders, Error *error);
