/* The player's results against the computer, by opponent and board, and the level that it suggests. */
#pragma once

#include "game/game.h"
#include "profile/store.h"

typedef enum GameResult { RESULT_WIN, RESULT_DRAW, RESULT_LOSS, RESULT_COUNT } GameResult;

typedef struct ResultCounts {
    int of[RESULT_COUNT];
} ResultCounts;

typedef struct BoardStatistics {
    ShortText id; /* the same in every language */
    ResultCounts levels[LEVEL_COUNT];
} BoardStatistics;

typedef struct RecentGame {
    int level;
    GameResult result;
} RecentGame;

enum { STATISTICS_MAX_BOARDS = 64, STATISTICS_MAX_RECENT = 20, STATISTICS_MAX_KNOWN = 4096, STATISTICS_ALL = -1 };

typedef struct Statistics {
    BoardStatistics boards[STATISTICS_MAX_BOARDS]; /* the last takes every board for which there is no room */
    int board_count;
    RecentGame recent[STATISTICS_MAX_RECENT]; /* newest first; only those that tell the player's strength */
    int recent_count;
    uint32_t known[STATISTICS_MAX_KNOWN]; /* marks of the games that must not count again, oldest first */
    int known_count;
} Statistics;

extern const StoreFormat STATISTICS_FORMAT;

/* For a finished game between one person and the computer. */
GameResult statistics_judge(const Game *game);

/* Adds a finished game of that kind, unless it is practice or known. A game is told by its id, so no other ending of
 * it can count later. */
void statistics_add(Statistics *statistics, const Game *game);

/* Makes a game known without counting it. */
void statistics_pass_over(Statistics *statistics, const Game *game);

/* `board` indexes `boards`. Either may be STATISTICS_ALL. */
ResultCounts statistics_sum(const Statistics *statistics, int board, int level);

/* What the player reads for one of `boards`. */
ShortText statistics_name_board(const Statistics *statistics, int board);

/* The level that should give an even game. */
int statistics_suggest_level(const Statistics *statistics);
