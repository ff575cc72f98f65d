/* The player's record against the computer, by opponent and board, and the level that it suggests. */
#pragma once

#include "app/store.h"
#include "game/game.h"

typedef enum GameResult { RESULT_WIN, RESULT_DRAW, RESULT_LOSS, RESULT_COUNT } GameResult;

typedef struct ResultCounts {
    int of[RESULT_COUNT];
} ResultCounts;

typedef struct BoardResults {
    ShortText name;
    ResultCounts levels[LEVEL_COUNT];
} BoardResults;

typedef struct RecentGame {
    int level;
    GameResult result;
} RecentGame;

enum { RESULTS_MAX_BOARDS = 64, RESULTS_MAX_RECENT = 20, RESULTS_MAX_KNOWN = 4096, RESULTS_ALL = -1 };

typedef struct Results {
    BoardResults boards[RESULTS_MAX_BOARDS]; /* the last takes every board for which there is no room */
    int board_count;
    RecentGame recent[RESULTS_MAX_RECENT]; /* newest first; only those that tell the player's strength */
    int recent_count;
    uint32_t known[RESULTS_MAX_KNOWN]; /* marks of the games that must not count again, oldest first */
    int known_count;
} Results;

extern const StoreFormat RESULTS_FORMAT;

/* These two are for a game between one person and the computer; the second, for a finished one. */
Side results_find_your_side(const Game *game);
GameResult results_judge(const Game *game);

/* Draws an id for a game that has none. It does not follow from the seed, which a player may use again. */
void results_give_id(Game *game);

/* Whether the game was not played here by these players from its board's own start. Such a game earns nothing. */
bool results_is_practice(const Game *game);

/* Adds a finished game of that kind, unless it is practice or known. A game is told by its id, so no other ending of
 * it can count later. */
void results_add(Results *results, const Game *game);

/* Makes a game known without counting it. */
void results_pass_over(Results *results, const Game *game);

/* `board` indexes `boards`. Either may be RESULTS_ALL. */
ResultCounts results_sum(const Results *results, int board, int level);

/* The level that should give an even game. */
int results_suggest_level(const Results *results);
