/* A run as it is stored, with the tally of the runs before it. One file holds both, so a run's end cannot be counted
 * twice or not at all. */
#pragma once

#include "gauntlet/run.h"
#include "profile/store.h"

enum { DISC_STYLE_COUNT = 4 };

typedef struct KeptRun {
    int runs_ended;
    int renown_earned;
    int cleared_rank; /* the highest, or 0 */
    int best_scores[RANK_COUNT];
    int disc_style;

    bool has_run;                                    /* otherwise the rest means nothing */
    int day;                                         /* counted from 1970, for a day's run */
    int renown_before, top_rank_before, best_before; /* as it began, so that its end can say what is new */
    GauntletRun run;

    /* Of the fight, in GAUNTLET_FIGHTING: */
    Square moves[RECORD_MAX_MOVES];
    int move_count;
    int fight_hints;
} KeptRun;

/* gauntlet.ini and gauntlet-daily.ini. */
extern const StoreFormat OWN_RUN_FORMAT;
extern const StoreFormat DAILY_RUN_FORMAT;

/* The fight as it was left, for GAUNTLET_FIGHTING. */
Game kept_run_make_fight(const KeptRun *kept);
