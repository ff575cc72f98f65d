/* What a stage asks for each of its stars. Every one of them also needs the win. */
#pragma once

#include "arcade/score.h"
#include "base/ini.h"

enum { STAR_COUNT = 3 };

typedef enum StarKind {
    STAR_WIN,
    STAR_UNAIDED,
    STAR_SHUTOUT, /* no corner goes the opponent's way */
    STAR_DISCS,   /* this and the rest have an amount */
    STAR_CORNERS,
    STAR_PASSES,
    STAR_LINES,
    STAR_SECONDS,
    STAR_KIND_COUNT
} StarKind;

typedef struct Star {
    StarKind kind;
    int amount;
} Star;

/* Bit `i` is a stage's star `i`. */
typedef unsigned StarSet;

static inline bool stars_has(StarSet set, int index) {
    return (set >> index & 1U) != 0;
}

/* Reads "win" or "discs 40". */
bool star_parse(const IniEntry *entry, Star *out, Error *error);

/* "Win with 40 discs or more". */
ShortText star_describe(Star star, Goal goal);

/* Those that `side` has earned in this game. */
StarSet stars_judge(const Star stars[STAR_COUNT], const Game *game, Side side);
