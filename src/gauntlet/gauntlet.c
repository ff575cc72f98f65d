#include "gauntlet/gauntlet.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { DAILY_SEED = 1883, BOARDS_KEPT = RUN_KIND_COUNT * OFFER_COUNT };

const int DISC_STYLE_RENOWN[DISC_STYLE_COUNT] = {0, 6, 15, 30};

typedef struct MadeBoard {
    FightPlan plan;
    Job *job; /* while it is being made */
    Variant board;
    bool is_ready;
    uint64_t asked; /* the number of the latest request for it; 0 for an unused place */
} MadeBoard;

struct Gauntlet {
    Folders folders;
    const Session *session;
    JobQueue *jobs;
    Notices *notices;
    Store *stores[RUN_KIND_COUNT];
    PerkList *perks;
    MadeBoard boards[BOARDS_KEPT];
    uint64_t requests;
    LiveFight live;
    uint32_t seen_start, seen_revision;
};

Gauntlet *gauntlet_create(const Folders *folders, const Session *session, JobQueue *jobs, Notices *notices) {
    Gauntlet *gauntlet = memory_allocate(1, sizeof *gauntlet);
    gauntlet->folders = *folders;
    gauntlet->session = session;
    gauntlet->jobs = jobs;
    gauntlet->notices = notices;
    gauntlet->stores[RUN_OWN] = store_create(folders->data.chars, &OWN_RUN_FORMAT, notices);
    gauntlet->stores[RUN_DAILY] = store_create(folders->data.chars, &DAILY_RUN_FORMAT, notices);
    return gauntlet;
}

void gauntlet_destroy(Gauntlet *gauntlet) {
    if (gauntlet == NULL) {
        return;
    }
    for (int i = 0; i < BOARDS_KEPT; i++) {
        job_destroy(gauntlet->boards[i].job);
    }
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        store_destroy(gauntlet->stores[kind]);
    }
    free(gauntlet->perks);
    free(gauntlet);
}

const PerkList *gauntlet_perks(Gauntlet *gauntlet) {
    if (gauntlet->perks == NULL) {
        gauntlet->perks = memory_allocate(1, sizeof *gauntlet->perks);
        Error error;
        if (!perk_list_load(&gauntlet->folders, gauntlet->perks, &error)) {
            notices_add(gauntlet->notices, NOTICE_PROBLEM, "The Gauntlet’s perks cannot be read. %s", error.message);
            free(gauntlet->perks);
            gauntlet->perks = NULL;
        }
    }
    return gauntlet->perks;
}

const KeptRun *gauntlet_kept(const Gauntlet *gauntlet, RunKind kind) {
    return store_value(gauntlet->stores[kind]);
}

bool gauntlet_is_under_way(const Gauntlet *gauntlet, RunKind kind) {
    const KeptRun *kept = gauntlet_kept(gauntlet, kind);
    return kept->has_run && !gauntlet_run_has_ended(&kept->run);
}

Unlocks gauntlet_find_unlocks(const Gauntlet *gauntlet, int stars) {
    Unlocks unlocks = {.renown = stars, .top_rank = 1 + stars / STARS_PER_RANK};
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        unlocks.renown += gauntlet_kept(gauntlet, kind)->renown_earned;
        unlocks.top_rank = int_max(unlocks.top_rank, gauntlet_kept(gauntlet, kind)->cleared_rank + 1);
    }
    unlocks.top_rank = int_min(unlocks.top_rank, RANK_COUNT);
    return unlocks;
}

void gauntlet_choose_disc_style(Gauntlet *gauntlet, int style) {
    ((KeptRun *)store_edit(gauntlet->stores[RUN_OWN]))->disc_style = style;
    store_commit(gauntlet->stores[RUN_OWN]);
}

static void make_board(const JobTools *tools, const void *question, void *answer) {
    *(Variant *)answer = fight_make_board(tools->engine, question, tools->stop);
}

static const JobType BOARD_JOB = {LANE_OPPONENT, sizeof(FightPlan), sizeof(Variant), make_board};

/* The place that has this plan's board, or else the one that was asked for longest ago, with a new job. */
static MadeBoard *order_board(Gauntlet *gauntlet, const FightPlan *plan) {
    MadeBoard *oldest = gauntlet->boards;
    for (MadeBoard *made = gauntlet->boards; made < gauntlet->boards + BOARDS_KEPT; made++) {
        if (made->asked > 0 && made->plan.seed == plan->seed && made->plan.level == plan->level &&
            made->plan.komi == plan->komi) {
            return made;
        }
        oldest = made->asked < oldest->asked ? made : oldest;
    }
    const Variant sample = fight_sample_variant(plan);
    job_destroy(oldest->job);
    *oldest = (MadeBoard){.plan = *plan, .job = job_create(gauntlet->jobs, &BOARD_JOB, &sample, plan)};
    return oldest;
}

const Variant *gauntlet_find_board(Gauntlet *gauntlet, const FightPlan *plan) {
    MadeBoard *made = order_board(gauntlet, plan);
    made->asked = ++gauntlet->requests;
    Error error;
    const JobState state = made->job != NULL ? job_poll(made->job, &made->board, &error) : JOB_RUNNING;
    if (state == JOB_FAILED) {
        notices_add(gauntlet->notices, NOTICE_PROBLEM, "No board could be made. %s", error.message);
    }
    if (state != JOB_RUNNING) {
        job_destroy(made->job);
        made->job = NULL;
        made->is_ready = state == JOB_DONE;
    }
    return made->is_ready ? &made->board : NULL;
}

void gauntlet_wait(Gauntlet *gauntlet) {
    for (int i = 0; i < BOARDS_KEPT; i++) {
        if (gauntlet->boards[i].job != NULL) {
            job_wait(gauntlet->boards[i].job);
        }
    }
}

static void begin(KeptRun *kept, GauntletRun run, Unlocks unlocks) {
    kept->has_run = true;
    kept->run = run;
    kept->renown_before = unlocks.renown;
    kept->top_rank_before = unlocks.top_rank;
    kept->best_before = kept->best_scores[run.rank - 1];
    kept->move_count = kept->fight_hints = 0;
}

void gauntlet_begin_own(Gauntlet *gauntlet, int64_t seed, int rank, Unlocks unlocks) {
    begin(store_edit(gauntlet->stores[RUN_OWN]), gauntlet_run_begin(seed, rank, unlocks.renown), unlocks);
    store_commit(gauntlet->stores[RUN_OWN]);
    gauntlet_refresh(gauntlet);
}

void gauntlet_begin_daily(Gauntlet *gauntlet, int day, Unlocks unlocks) {
    KeptRun *kept = store_edit(gauntlet->stores[RUN_DAILY]);
    if (day > kept->day) {
        const int64_t seed = (int64_t)(random_derive(DAILY_SEED, (uint64_t)day) >> 33);
        kept->day = day;
        begin(kept, gauntlet_run_begin(seed, 1, RENOWN_FOR_EVERY_PERK), unlocks);
    }
    store_commit(gauntlet->stores[RUN_DAILY]);
    gauntlet_refresh(gauntlet);
}

/* Every step changes one of these. */
static bool is_at_same_step(const GauntletRun *a, const GauntletRun *b) {
    return a->seed == b->seed && a->rank == b->rank && a->fight == b->fight && a->phase == b->phase &&
           a->pieces_placed == b->pieces_placed && a->rerolls == b->rerolls && a->hearts_bought == b->hearts_bought;
}

bool gauntlet_step(Gauntlet *gauntlet, RunKind kind, const GauntletRun *next) {
    const GauntletRun shown = gauntlet_kept(gauntlet, kind)->run;
    KeptRun *kept = store_edit(gauntlet->stores[kind]);
    const bool is_current = is_at_same_step(&kept->run, &shown);
    if (is_current) {
        kept->run = *next;
    }
    store_commit(gauntlet->stores[kind]);
    return is_current;
}

/* How many moves `game` is ahead of the kept fight, or behind it if negative. Fails if it is another game, has taken
 * another line, or is on easier terms. */
static bool compare(const KeptRun *kept, const Game *game, int *ahead) {
    if (!kept->has_run || kept->run.phase != GAUNTLET_FIGHTING || game->terms.mode.kind != MODE_GAUNTLET) {
        return false;
    }
    const Game fight = kept_run_make_fight(kept);
    const size_t shared = (size_t)int_min(game->played, fight.played);
    *ahead = game->played - fight.played;
    return game->terms.seed == fight.terms.seed && game->terms.undo == UNDO_OFF && !game_is_timed(game) &&
           game_is_you(game, SIDE_BLACK) &&
           game->terms.players[SIDE_WHITE].level == fight.terms.players[SIDE_WHITE].level &&
           variant_plays_like(&game->record.variant, &fight.record.variant) &&
           position_equals(&game->record.start, &fight.record.start) &&
           memcmp(game->record.moves, fight.record.moves, shared * sizeof(Square)) == 0;
}

void gauntlet_catch_up(const Gauntlet *gauntlet, Game *autosaved) {
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        const KeptRun *kept = gauntlet_kept(gauntlet, kind);
        int ahead = 0;
        if (compare(kept, autosaved, &ahead) && ahead == -1) {
            game_play(autosaved, kept->moves[autosaved->played]);
        }
    }
}

static void count_ended_run(KeptRun *kept) {
    const GauntletRun *run = &kept->run;
    int wins = 0;
    for (int i = 0; i < FIGHT_COUNT; i++) {
        wins += run->margins[i] > 0;
    }
    kept->runs_ended++;
    kept->renown_earned += 1 + wins / 2;
    kept->best_scores[run->rank - 1] = int_max(kept->best_scores[run->rank - 1], run->score);
    if (run->phase == GAUNTLET_CLEARED) {
        kept->cleared_rank = int_max(kept->cleared_rank, run->rank);
    }
}

void gauntlet_order_next_boards(Gauntlet *gauntlet, const GauntletRun *run) {
    for (int offer = 0; offer < OFFER_COUNT; offer++) {
        const FightPlan plan = fight_plan(run->seed, run->rank, gauntlet_run_count_fought(run) + 1, offer);
        gauntlet_find_board(gauntlet, &plan);
    }
}

static void settle(Gauntlet *gauntlet, KeptRun *kept, const Game *game) {
    Game finished = *game;
    finished.hints_used = kept->fight_hints;
    gauntlet_run_settle(&kept->run, gauntlet->perks, &finished);
    kept->move_count = kept->fight_hints = 0;
    gauntlet->live.is_settled = true;
    if (gauntlet_run_has_ended(&kept->run)) {
        count_ended_run(kept);
    } else {
        gauntlet_order_next_boards(gauntlet, &kept->run);
    }
}

static bool has_open_fight(const Gauntlet *gauntlet) {
    return gauntlet->live.counts && !gauntlet->live.is_settled;
}

static void disown_unless_current(Gauntlet *gauntlet) {
    int ahead = 0;
    if (has_open_fight(gauntlet) &&
        (!compare(gauntlet_kept(gauntlet, gauntlet->live.kind), session_game(gauntlet->session), &ahead) ||
         ahead < 0)) {
        gauntlet->live.counts = false;
        notices_add(gauntlet->notices, NOTICE_NEWS, "The Gauntlet has moved on, so this game is only for practice.");
    }
}

void gauntlet_refresh(Gauntlet *gauntlet) {
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        store_refresh(gauntlet->stores[kind]);
    }
    disown_unless_current(gauntlet);
    /* A board that could not be made, as when a browser was offline, gets another try. */
    for (MadeBoard *made = gauntlet->boards; made < gauntlet->boards + BOARDS_KEPT; made++) {
        made->asked = made->job == NULL && !made->is_ready ? 0 : made->asked;
    }
}

static void keep_fight(Gauntlet *gauntlet, const Game *game) {
    Store *store = gauntlet->stores[gauntlet->live.kind];
    KeptRun *kept = store_edit(store);
    disown_unless_current(gauntlet);
    if (gauntlet->live.counts) {
        memcpy(kept->moves, game->record.moves, sizeof kept->moves);
        kept->move_count = game->played;
        kept->fight_hints = int_max(kept->fight_hints, game->hints_used);
        if (game_is_over(game)) {
            settle(gauntlet, kept, game);
        }
    }
    store_commit(store);
}

static void meet_game(Gauntlet *gauntlet, const Game *game) {
    gauntlet->live.counts = false;
    if (game->terms.mode.kind != MODE_GAUNTLET) {
        return;
    }
    gauntlet_refresh(gauntlet);
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        const KeptRun *kept = gauntlet_kept(gauntlet, kind);
        int ahead = 0;
        if (compare(kept, game, &ahead) && ahead == 0 && game->forfeit == ENDING_NONE &&
            game->hints_used >= kept->fight_hints && gauntlet_perks(gauntlet) != NULL) {
            gauntlet->live = (LiveFight){.counts = true, .kind = kind, .run = kept->run};
        }
    }
    if (!gauntlet->live.counts && !game_is_over(game)) {
        notices_add(gauntlet->notices, NOTICE_NEWS, "This is a copy of a Gauntlet fight, so it is only for practice.");
    }
}

void gauntlet_update(Gauntlet *gauntlet) {
    const Session *session = gauntlet->session;
    const Change *change = session_last_change(session);
    if (change->kind == CHANGE_START && change->serial != gauntlet->seen_start) {
        gauntlet->seen_start = change->serial;
        meet_game(gauntlet, session_game(session));
    }
    if (session_revision(session) != gauntlet->seen_revision && has_open_fight(gauntlet)) {
        keep_fight(gauntlet, session_game(session));
    }
    gauntlet->seen_revision = session_revision(session);
}

const LiveFight *gauntlet_live_fight(const Gauntlet *gauntlet) {
    return &gauntlet->live;
}

bool gauntlet_will_keep_fight(const Gauntlet *gauntlet) {
    return has_open_fight(gauntlet) && store_is_sound(gauntlet->stores[gauntlet->live.kind]);
}
