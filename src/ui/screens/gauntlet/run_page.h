/* The run screen's parts, one for each phase of a run, and what they share. */
#pragma once

#include "ui/board/playfield.h"
#include "ui/kit/screen_stack.h"

typedef struct RunPage {
    RunKind kind;
    const PerkList *perks;
    GauntletRun run;  /* as this pass began */
    int64_t dealt_ms; /* when what is on offer came */
    int score_before; /* the fight that has just ended; the score climbs from there */
    int64_t opened_ms;
    Playfield field;
} RunPage;

/* Shows the run over the Gauntlet's front. */
void run_screen_open(ScreenStack *stack, RunKind kind);

/* The same, but straight on the board if a fight is under way. */
void run_screen_resume(ScreenStack *stack, RunKind kind);

/* Stores the run after a step, and starts the fight if that is next. */
void run_page_step(ScreenStack *stack, const RunPage *page, const GauntletRun *next);

/* Whether a press is meant for what is on offer now, and is not the echo of the one that brought it. */
bool run_page_is_dealt(const Gui *gui, const RunPage *page);

/* Brings in the card with this place in its row, until the matching draw_pop. */
void run_page_push_deal(Gui *gui, const RunPage *page, int index);

/* The seven fights, how each went, and the bosses to come. A press on it tells their rules. */
void track_run(ScreenStack *stack, const GauntletRun *run, Rect rect);

typedef struct BossWords {
    const char *name, *rule; /* translated */
} BossWords;

BossWords track_describe_boss(BossRule boss);

void offers_run_choice(ScreenStack *stack, const RunPage *page, Rect rect);
void offers_run_resume(ScreenStack *stack, const RunPage *page, Rect rect);
void picking_run(ScreenStack *stack, const RunPage *page, Rect rect);

/* These two take the whole page. */
void placing_run(ScreenStack *stack, RunPage *page);
void run_end_run(ScreenStack *stack, const RunPage *page);

/* Every perk, as a token or a lock. A press opens a dialog that leafs through them. */
void collection_run(ScreenStack *stack, Rect rect, const PerkList *perks, int renown);

/* The name of a rank, from 1, and of a disc style, from 0. */
const char *gauntlet_name_rank(int rank);
const char *gauntlet_name_disc_style(int style);
