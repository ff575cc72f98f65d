/* Small boards from a seed: symmetrical, with a twist or two, and with no square that play cannot reach. */
#pragma once

#include "base/random.h"
#include "rules/position.h"

/* Each favours the boss, who plays White, or turns the game round. */
typedef enum BossRule {
    BOSS_NONE,
    BOSS_FEWEST,   /* the fewest discs win */
    BOSS_TOLL,     /* it has a komi */
    BOSS_ROOTED,   /* it has two anchored discs on the edges */
    BOSS_GILDED,   /* it starts with safe gold */
    BOSS_LANDLORD, /* it starts in a corner */
    BOSS_SIEGE,    /* every edge square but the corners is a bomb */
    BOSS_RULE_COUNT
} BossRule;

typedef struct BoardPlan {
    int fewest_empties, most_empties;
    bool is_oblong; /* or else square */
    bool twists[TWIST_COUNT];
    BossRule boss;
} BoardPlan;

/* A fair board, but for a boss's rule, which board_maker_apply_boss adds. */
Variant board_maker_draw(const BoardPlan *plan, Random *random);
void board_maker_apply_boss(BossRule boss, Variant *variant);
