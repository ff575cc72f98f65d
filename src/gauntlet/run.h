/* A run of the Gauntlet, as a plain value, and the rules by which it goes on. Each step but the fight itself is one of
 * the functions below, and does nothing in the wrong phase. */
#pragma once

#include "gauntlet/fight.h"
#include "gauntlet/fight_score.h"

enum { START_HEARTS = 3, MOST_HEARTS = 5, PERK_CHOICES = 3, KOMI_PER_SPARE_HEART = 4, RENOWN_FOR_EVERY_PERK = 999 };

typedef enum GauntletPhase {
    GAUNTLET_CHOOSING, /* between two fights */
    GAUNTLET_PLACING,  /* the perks' pieces */
    GAUNTLET_FIGHTING,
    GAUNTLET_PICKING, /* a perk, at the start and after a win */
    GAUNTLET_FALLEN,  /* the last heart is gone, or the last fight was not won */
    GAUNTLET_CLEARED,
    GAUNTLET_PHASE_COUNT
} GauntletPhase;

typedef struct GauntletRun {
    int64_t seed;
    int rank;
    int renown; /* as the run began; it decides which perks can come */
    int phase;  /* GauntletPhase */
    int fight;  /* from 1; 0 while the first perk is picked */
    int hearts;
    int score, purse; /* all points earned, and those not yet spent */
    int hearts_bought;
    int rerolls;                     /* of the perks now on offer */
    ShortText perks[HELD_PERKS_MAX]; /* ids; empty places come last */
    int offer;                       /* the one chosen, from GAUNTLET_PLACING on */
    Variant board;                   /* likewise */
    int pieces_placed;               /* or passed over, counted through the perks in order */
    int margins[FIGHT_COUNT];        /* of the fights so far */
    int hints_used;
} GauntletRun;

GauntletRun gauntlet_run_begin(int64_t seed, int rank, int renown);
bool gauntlet_run_has_ended(const GauntletRun *run);
int gauntlet_run_count_fought(const GauntletRun *run);

/* Perks that the list no longer has are left out. */
HeldPerks gauntlet_run_find_perks(const GauntletRun *run, const PerkList *list);

FightPlan gauntlet_run_plan(const GauntletRun *run, int offer);

/* `board` is fight_make_board's for that offer. It gains your perks' komi and, in the last fight, that of your spare
 * hearts. With nothing to place, the fight begins. */
void gauntlet_run_choose(GauntletRun *run, const PerkList *list, int offer, const Variant *board);

/* The perk whose piece is to be placed now, for GAUNTLET_PLACING. It has a target. */
const Perk *gauntlet_run_find_placing(const GauntletRun *run, const PerkList *list);

/* Places that piece on one of its targets, or passes it over for SQUARE_NONE. After the last, the fight begins. */
void gauntlet_run_place(GauntletRun *run, const PerkList *list, Square square);

/* Banks the fight's points. A win adds its prize; a loss costs a heart, and leaves none of them to spend. */
void gauntlet_run_settle(GauntletRun *run, const PerkList *list, const Game *finished);

/* The perks on offer in GAUNTLET_PICKING. Returns how many. */
int gauntlet_run_list_choices(const GauntletRun *run, const PerkList *list, const Perk *out[PERK_CHOICES]);

/* Takes one of those, in place of the perk in `slot` if there is no room; or none, for NULL. */
void gauntlet_run_pick(GauntletRun *run, const Perk *perk, int slot);

int gauntlet_run_price_reroll(const GauntletRun *run);
int gauntlet_run_price_heart(const GauntletRun *run);

/* Each fails if it cannot be had now. A heart can be bought between any two fights. */
bool gauntlet_run_buy_reroll(GauntletRun *run);
bool gauntlet_run_buy_heart(GauntletRun *run);
