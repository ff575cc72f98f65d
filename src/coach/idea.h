/* The ideas that players know by name. Each gathers the coach's reasons for playing it, missing it and allowing it. */
#pragma once

#include "coach/judgement.h"

typedef enum Idea {
    IDEA_NONE,
    IDEA_CORNERS,
    IDEA_BESIDE_CORNER,
    IDEA_STABLE_DISCS,
    IDEA_EDGES,
    IDEA_MOBILITY,
    IDEA_QUIET_MOVES,
    IDEA_LOOKING_AHEAD,
    IDEA_PARITY,
    IDEA_WEDGE,
    IDEA_UNBALANCED_EDGE,
    IDEA_SACRIFICE,
    IDEA_TEMPO,
    IDEA_DIAGONAL,
    IDEA_STONER_TRAP,
    IDEA_SWINDLE,
    IDEA_LAST_MOVE,
    /* When the fewest discs win. */
    IDEA_FORCED_CORNER,
    IDEA_SHEDDING,
    IDEA_DODGING_LAST_MOVE,
    IDEA_COUNT
} Idea;

typedef struct IdeaLabel {
    const char *tag;    /* for files and programs: it never changes */
    const char *name;   /* give it to _() */
    const char *lesson; /* the id of the lesson that teaches it */
} IdeaLabel;

/* IDEA_NONE has empty texts. */
extern const IdeaLabel IDEAS[IDEA_COUNT];

/* IDEA_NONE if there is no such tag. */
Idea idea_parse(const char *tag);

Idea idea_of_reason(ReasonKind kind);

/* The idea that best explains why the move is worse than the best one or, if it is sound, why it is good. */
Idea idea_of_judgement(const Judgement *judgement);
