/* The traditional names of openings. A name belongs to a position, so it is found by any order of moves. */
#pragma once

#include "game/record.h"
#include "openings/key.h"

typedef struct NamedOpening {
    const char *name;  /* for JSON and identity; give it to _() for people */
    const char *moves; /* the usual way there */
} NamedOpening;

enum { NAMED_OPENING_COUNT = 75 };

/* Each is followed by those that go on from it. */
extern const NamedOpening NAMED_OPENINGS[NAMED_OPENING_COUNT];

/* Its moves, as a game of standard Othello. */
Record opening_names_line(const NamedOpening *opening);

/* The named positions, worked out once so that any number of games can be named quickly. */
typedef struct OpeningNames {
    OpeningKey keys[NAMED_OPENING_COUNT];
    uint64_t outlines[NAMED_OPENING_COUNT]; /* of the occupied squares */
    uint64_t disc_counts;                   /* bit N is set if some position has N discs */
} OpeningNames;

OpeningNames opening_names_make(void);

/* The latest named position among the record's start and its first `count` moves; NULL if there is none. */
const NamedOpening *opening_names_find(const OpeningNames *names, const Record *record, int count);
