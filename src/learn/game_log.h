/* How well the player did in their latest reviewed games. */
#pragma once

#include "base/ini.h"
#include "coach/idea.h"
#include "coach/review.h"

/* So that one collapse does not outweigh a habit, no move costs more than GAME_LOG_MOST_COST discs. */
enum { GAME_LOG_MAX_GAMES = 100, GAME_LOG_RECENT_GAMES = 20, GAME_LOG_MOST_COST = 16 };

typedef struct LoggedGame {
    int id;                /* the same for every copy of the game */
    int day;               /* of its first review */
    int accuracy;          /* in percent */
    int costs[IDEA_COUNT]; /* the discs that the player's errors lost, by the idea that explains them */
} LoggedGame;

/* Zeroed, it is empty. */
typedef struct GameLog {
    LoggedGame games[GAME_LOG_MAX_GAMES]; /* oldest first */
    int count;
} GameLog;

/* Sums up the player's side of a complete review. Fails unless the game is over, and one person at this screen played
 * it from its start and had a choice in it. */
bool game_log_sum_up(const Game *game, const Review *review, int today, LoggedGame *out);

bool game_log_has(const GameLog *log, int id);

/* Does nothing if it has the game already. When it is full, the oldest goes. */
void game_log_add(GameLog *log, const LoggedGame *game);

/* The mean accuracy of `count` games, which must be there, from the one at `first` on. */
int game_log_measure_accuracy(const GameLog *log, int first, int count);

typedef struct Weakness {
    Idea idea; /* IDEA_NONE if nothing was lost */
    int discs; /* in all, over `games` */
    int games;
} Weakness;

/* The idea that has cost most in the recent games. */
Weakness game_log_find_weakness(const GameLog *log);

bool game_log_take(Ini *ini, GameLog *log, Error *error);
void game_log_write(const GameLog *log, Buffer *out);
