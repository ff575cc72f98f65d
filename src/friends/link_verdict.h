/* What a link says of a game that is being played by link, beside what is known of it here. */
#pragma once

#include "game/game.h"

typedef enum LinkKind {
    LINK_NEW_GAME,
    LINK_ANSWER,        /* it adds the friend's moves or resignation, and nothing else */
    LINK_SEEN,          /* it is the friend's latest, which has no answer yet */
    LINK_PLAYS_FOR_YOU, /* it adds something of the player's own, which was not done here */
    LINK_SWAPS_SIDES,   /* the same, and it is from the player's side: they may once have opened their own link here */
    LINK_OWN,           /* the player sent it */
    LINK_STALE,
    LINK_REWRITES,    /* it differs in a move that has been exchanged */
    LINK_OTHER_RULES, /* or in the board or the rules, or it claims a result */
} LinkKind;

typedef struct LinkVerdict {
    LinkKind kind;
    int move; /* from 0: the first that is rewritten, or is played for the player */
} LinkVerdict;

/* `link` is as link_read gives it. `known` is the game of its id here, or NULL. */
LinkVerdict link_verdict_find(const Game *known, const Game *link);

/* Whether such a link may be taken without a question. */
static inline bool link_verdict_is_plain(LinkVerdict verdict) {
    return verdict.kind == LINK_NEW_GAME || verdict.kind == LINK_ANSWER || verdict.kind == LINK_SEEN;
}

/* Whether such a link may be taken if the player says so. */
static inline bool link_verdict_is_doubtful(LinkVerdict verdict) {
    return verdict.kind == LINK_PLAYS_FOR_YOU || verdict.kind == LINK_SWAPS_SIDES;
}

/* `known` with what a plain or doubtful link adds to it. The friend's latest moves are left unseen. A name that is
 * known stays, unless the sides swap. */
Game link_verdict_merge(const Game *known, const Game *link);

/* A title and a few sentences for the player, on a link that is not plain. */
typedef struct LinkWords {
    const char *title;
    LongText text;
} LinkWords;
LinkWords link_verdict_describe(LinkVerdict verdict, const Game *known, const Game *link);
