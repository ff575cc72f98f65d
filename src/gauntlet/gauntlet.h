/* The Gauntlet as the running program has it: the player's own run and the day's, the perks, and the boards to come.
 * It watches the session and writes each move of a fight into the run's file, so leaving costs nothing and gains
 * nothing. Any other copy of that game is only for practice. */
#pragma once

#include "gauntlet/run_file.h"
#include "session/session.h"

typedef enum RunKind { RUN_OWN, RUN_DAILY, RUN_KIND_COUNT } RunKind;

typedef struct Gauntlet Gauntlet;

/* Borrows all but `folders`. */
Gauntlet *gauntlet_create(const Folders *folders, const Session *session, JobQueue *jobs, Notices *notices);
void gauntlet_destroy(Gauntlet *gauntlet);

/* Call it after each change of the session, and before its game is replaced. */
void gauntlet_update(Gauntlet *gauntlet);

/* Reads what another running copy, or a restored backup, may have changed. */
void gauntlet_refresh(Gauntlet *gauntlet);

/* The autosave is written after the run, so it may lack the last move. This plays it. */
void gauntlet_catch_up(const Gauntlet *gauntlet, Game *autosaved);

/* They are read when first asked for. If they cannot be, the player is told why and the result is NULL. */
const PerkList *gauntlet_perks(Gauntlet *gauntlet);

/* The address stays the same for the Gauntlet's life. */
const KeptRun *gauntlet_kept(const Gauntlet *gauntlet, RunKind kind);
bool gauntlet_is_under_way(const Gauntlet *gauntlet, RunKind kind);

typedef struct Unlocks {
    int renown; /* opens perks and disc styles */
    int top_rank;
} Unlocks;

/* The renown that each disc style takes. */
extern const int DISC_STYLE_RENOWN[DISC_STYLE_COUNT];

enum { STARS_PER_RANK = 7 };

/* `stars` are the ladder's. */
Unlocks gauntlet_find_unlocks(const Gauntlet *gauntlet, int stars);
void gauntlet_choose_disc_style(Gauntlet *gauntlet, int style);

/* Replaces the player's own run. */
void gauntlet_begin_own(Gauntlet *gauntlet, int64_t seed, int rank, Unlocks unlocks);

/* Replaces the run of an earlier day, and otherwise does nothing: a day counts once. */
void gauntlet_begin_daily(Gauntlet *gauntlet, int day, Unlocks unlocks);

/* Stores `next`, which is one step between fights on from the kept run. Fails, and shows the run as it now is, if
 * another running copy has moved it on meanwhile. */
bool gauntlet_step(Gauntlet *gauntlet, RunKind kind, const GauntletRun *next);

/* The plan's board, or NULL until a job has made it; the waker is called then. It lasts until the next call. */
const Variant *gauntlet_find_board(Gauntlet *gauntlet, const FightPlan *plan);

/* Has both boards of the run's next fight made ahead. They share the opponent's lane, so ask only between fights. */
void gauntlet_order_next_boards(Gauntlet *gauntlet, const GauntletRun *run);

/* Blocks while boards are being made, for a caller that has nothing else to do. */
void gauntlet_wait(Gauntlet *gauntlet);

/* What the game in progress is to the Gauntlet. */
typedef struct LiveFight {
    bool counts; /* otherwise the rest means nothing */
    bool is_settled;
    RunKind kind;
    GauntletRun run; /* as the fight began */
} LiveFight;

const LiveFight *gauntlet_live_fight(const Gauntlet *gauntlet);

/* Whether the game in progress is an unfinished fight that is safe in its run's file. */
bool gauntlet_will_keep_fight(const Gauntlet *gauntlet);
