/* The two fights on offer at each step of a run. They follow from the seed and the rank alone, so they are the same for
 * everyone, and a boss can be announced from the start. You always play Black. */
#pragma once

#include "engine/level.h"
#include "gauntlet/board_maker.h"

enum { FIGHT_COUNT = 7, OFFER_COUNT = 2, RANK_COUNT = 6 };

typedef struct Rank {
    int levels;       /* added to every opponent */
    int komi;         /* the most that an opponent starts ahead */
    int hearts;       /* at the start */
    int price_factor; /* of a heart */
} Rank;

extern const Rank RANKS[RANK_COUNT];

/* All that can be told of a fight without the engine. */
typedef struct FightPlan {
    uint64_t seed;
    int level;
    int komi; /* the rank's */
    BoardPlan board;
    int prize_points; /* for a win, which also brings a perk */
    bool wins_heart;
} FightPlan;

/* `rank` and `fight` count from 1. The two offers differ in shape and in rules. Offer 1 is the harder, and pays more.
 */
FightPlan fight_plan(int64_t run_seed, int rank, int fight, int offer);

/* A variant whose weights serve every board of the plan, to give to the job queue. */
Variant fight_sample_variant(const FightPlan *plan);

/* Draws boards until one starts about even, and the engine, in your seat, beats that very opponent on it. The opponent
 * then gets as much of the rank's komi as leaves that so. It takes whole games, so a window makes it a job. */
Variant fight_make_board(Engine *engine, const FightPlan *plan, const atomic_bool *stop);

/* The fight as an ordinary game, with no undo, on its board as your perks have left it. */
Game fight_make_game(const FightPlan *plan, const Variant *board);

/* Plays the game out, with the computer in your seat. */
void fight_play_out(Engine *engine, const MoveRequest *yours, Game *game);

/* Black's expected margin at the start, in the units of a score. */
int fight_judge_board(Engine *engine, const Variant *board, int depth);
