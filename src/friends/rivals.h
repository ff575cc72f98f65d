/* The lasting score between two people, who are known by their names. */
#pragma once

#include "game/game.h"
#include "profile/store.h"

/* Beyond these, the pair that has not played for longest and the oldest result are forgotten. */
enum { RIVALS_MAX_PAIRS = 100, RIVALS_MAX_RESULTS = 500 };

typedef enum PairResult { PAIR_FIRST_WON, PAIR_SECOND_WON, PAIR_DREW, PAIR_RESULT_COUNT } PairResult;

typedef struct Pair {
    ShortText names[2]; /* either may be empty */
    int counts[PAIR_RESULT_COUNT];
} Pair;

typedef struct CountedGame {
    int id;
    PairResult result;
} CountedGame;

/* In both lists the latest comes first. */
typedef struct Rivals {
    Pair pairs[RIVALS_MAX_PAIRS];
    CountedGame games[RIVALS_MAX_RESULTS];
    int pair_count, game_count;
} Rivals;

extern const StoreFormat RIVALS_FORMAT;

/* Whether its result would count: it is no practice, and is between two people at this screen, or two with names of
 * whom one is here. */
bool rivals_would_count(const Game *game);

/* Counts a finished game. One that has ended before, and was taken back, has its result replaced. */
void rivals_count(Rivals *rivals, const Game *game);

typedef struct HeadToHead {
    int wins[SIDE_COUNT];
    int draws;
} HeadToHead;

/* The score between these players, by the colours that they have in `terms`. */
HeadToHead rivals_find_score(const Rivals *rivals, const GameTerms *terms);

/* "Ann leads 3–1.", or nothing before their first game. */
ShortText rivals_describe_score(const Rivals *rivals, const GameTerms *terms);

/* The player's name, or else "Player 1" or "Player 2", which unlike a colour lasts from game to game. */
ShortText rivals_name_player(const GameTerms *terms, Side side);
