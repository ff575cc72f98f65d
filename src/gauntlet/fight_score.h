/* A fight's score: each move of yours earns points times a multiplier, and perks add to both. It is a function of the
 * moves, so it needs no saving. */
#pragma once

#include "game/record.h"
#include "gauntlet/perk.h"

enum { HELD_PERKS_MAX = 4, POINTS_PER_DISC = 10 };

typedef struct HeldPerks {
    const Perk *perks[HELD_PERKS_MAX];
    int count;
} HeldPerks;

/* One move's arithmetic: (disc_points + the perks' points) × (1 + the perks' times). */
typedef struct MoveScore {
    int disc_points;
    int perk_points[HELD_PERKS_MAX], perk_times[HELD_PERKS_MAX];
    int points, times, total;
    int combo;
} MoveScore;

typedef struct FightScore {
    MoveScore latest; /* for your latest move */
    int best_move, total;
} FightScore;

/* After the record's first `played` moves, for Black. */
FightScore fight_score_count(const Record *record, int played, const HeldPerks *held);
