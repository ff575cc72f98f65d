#include "gauntlet/run.h"

enum {
    REROLL_PRICE = 300,
    HEART_PRICE = 2000,
    MOST_DOUBLINGS = 12,
    POINTS_PER_MARGIN = 10,
    POINTS_PER_HEART_LEFT = 1000
};

/* Streams of the run's seed. Those from 1 to FIGHT_COUNT are the fights'. */
enum { PERK_STREAM = 100 };

GauntletRun gauntlet_run_begin(int64_t seed, int rank, int renown) {
    return (GauntletRun){.seed = seed,
                         .rank = rank,
                         .renown = renown,
                         .phase = GAUNTLET_PICKING,
                         .hearts = RANKS[rank - 1].hearts,
                         .board = variant_standard(BOARD_MIN_SIZE, BOARD_MIN_SIZE)};
}

bool gauntlet_run_has_ended(const GauntletRun *run) {
    return run->phase == GAUNTLET_FALLEN || run->phase == GAUNTLET_CLEARED;
}

int gauntlet_run_count_fought(const GauntletRun *run) {
    return run->phase == GAUNTLET_PICKING || gauntlet_run_has_ended(run) ? run->fight : run->fight - 1;
}

HeldPerks gauntlet_run_find_perks(const GauntletRun *run, const PerkList *list) {
    HeldPerks held = {0};
    for (int i = 0; i < HELD_PERKS_MAX; i++) {
        const Perk *perk = perk_list_find(list, run->perks[i].chars);
        if (perk != NULL) {
            held.perks[held.count++] = perk;
        }
    }
    return held;
}

FightPlan gauntlet_run_plan(const GauntletRun *run, int offer) {
    return fight_plan(run->seed, run->rank, run->fight, offer);
}

const Perk *gauntlet_run_find_placing(const GauntletRun *run, const PerkList *list) {
    const HeldPerks held = gauntlet_run_find_perks(run, list);
    int pieces = 0;
    for (int i = 0; i < held.count; i++) {
        pieces += held.perks[i]->piece_count;
        if (run->pieces_placed < pieces) {
            return held.perks[i];
        }
    }
    return NULL;
}

static void find_next_piece(GauntletRun *run, const PerkList *list) {
    const Perk *perk;
    while ((perk = gauntlet_run_find_placing(run, list)) != NULL &&
           squares_is_empty(perk_find_targets(perk, &run->board))) {
        run->pieces_placed++;
    }
    run->phase = perk != NULL ? GAUNTLET_PLACING : GAUNTLET_FIGHTING;
}

void gauntlet_run_choose(GauntletRun *run, const PerkList *list, int offer, const Variant *board) {
    if (run->phase != GAUNTLET_CHOOSING) {
        return;
    }
    run->offer = offer;
    run->board = *board;
    run->pieces_placed = 0;
    const HeldPerks held = gauntlet_run_find_perks(run, list);
    for (int i = 0; i < held.count; i++) {
        perk_give_komi(held.perks[i]->komi, &run->board);
    }
    if (run->fight == FIGHT_COUNT) {
        perk_give_komi((run->hearts - 1) * KOMI_PER_SPARE_HEART, &run->board);
    }
    find_next_piece(run, list);
}

void gauntlet_run_place(GauntletRun *run, const PerkList *list, Square square) {
    if (run->phase != GAUNTLET_PLACING) {
        return;
    }
    const Perk *perk = gauntlet_run_find_placing(run, list);
    if (perk != NULL && square != SQUARE_NONE) {
        if (!squares_has(perk_find_targets(perk, &run->board), square)) {
            return;
        }
        perk_place(perk, square, &run->board);
    }
    run->pieces_placed++;
    find_next_piece(run, list);
}

static void earn(GauntletRun *run, int points) {
    run->score += points;
    run->purse += points;
}

static void go_to_next_fight(GauntletRun *run) {
    run->fight++;
    run->phase = GAUNTLET_CHOOSING;
}

static void settle_win(GauntletRun *run, int margin) {
    const FightPlan plan = gauntlet_run_plan(run, run->offer);
    earn(run, plan.prize_points + margin * POINTS_PER_MARGIN);
    run->hearts = int_min(run->hearts + plan.wins_heart, MOST_HEARTS);
    run->rerolls = 0;
    run->phase = run->fight < FIGHT_COUNT ? GAUNTLET_PICKING : GAUNTLET_CLEARED;
    if (run->phase == GAUNTLET_CLEARED) {
        earn(run, run->hearts * POINTS_PER_HEART_LEFT);
    }
}

void gauntlet_run_settle(GauntletRun *run, const PerkList *list, const Game *finished) {
    if (run->phase != GAUNTLET_FIGHTING) {
        return;
    }
    const HeldPerks held = gauntlet_run_find_perks(run, list);
    const int margin = finished->forfeit != ENDING_NONE ? -squares_count(run->board.squares)
                                                        : position_margin(&finished->position, &run->board, SIDE_BLACK);
    const int points = fight_score_count(&finished->record, finished->played, &held).total;
    run->score += points;
    run->purse += margin < 0 ? 0 : points; /* or a loss would pay for the heart that it costs */
    run->margins[run->fight - 1] = margin;
    run->hints_used += finished->hints_used;
    run->hearts -= margin < 0;
    if (margin > 0) {
        settle_win(run, margin);
    } else if (run->hearts == 0 || run->fight == FIGHT_COUNT) {
        run->phase = GAUNTLET_FALLEN;
    } else {
        go_to_next_fight(run);
    }
}

static bool holds(const GauntletRun *run, const Perk *perk) {
    for (int i = 0; i < HELD_PERKS_MAX; i++) {
        if (text_equals(run->perks[i].chars, perk->id.chars)) {
            return true;
        }
    }
    return false;
}

/* The place of the first perk whose family has its bit in `families`; 0 if there is none. */
static int find_first(const Perk *const *deck, int count, unsigned families) {
    for (int i = 0; i < count; i++) {
        if (families >> deck[i]->family & 1) {
            return i;
        }
    }
    return 0;
}

/* As far as the deck allows, the first is of the family of the perk that you took last, so that a plan can come
 * together, and no two are of one family, so that there is something to decide. */
int gauntlet_run_list_choices(const GauntletRun *run, const PerkList *list, const Perk *out[PERK_CHOICES]) {
    const uint64_t stream = random_derive((uint64_t)run->seed, PERK_STREAM + (uint64_t)run->fight);
    int order[PERK_LIST_MAX];
    random_shuffle(&(Random){random_derive(stream, (uint64_t)run->rerolls)}, order, list->count);
    const Perk *deck[PERK_LIST_MAX] = {0};
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const Perk *perk = &list->perks[order[i]];
        if (perk->unlock <= run->renown && !holds(run, perk)) {
            deck[count++] = perk;
        }
    }
    const HeldPerks held = gauntlet_run_find_perks(run, list);
    unsigned offered = 0;
    for (int i = 0; i < int_min(count, PERK_CHOICES); i++) {
        const unsigned wanted = i == 0 && held.count > 0 ? 1U << held.perks[held.count - 1]->family : ~offered;
        const int place = i + find_first(deck + i, count - i, wanted);
        out[i] = deck[place];
        deck[place] = deck[i];
        offered |= 1U << out[i]->family;
    }
    return int_min(count, PERK_CHOICES);
}

void gauntlet_run_pick(GauntletRun *run, const Perk *perk, int slot) {
    if (run->phase != GAUNTLET_PICKING) {
        return;
    }
    if (perk != NULL) {
        int place = 0;
        while (place < HELD_PERKS_MAX && run->perks[place].chars[0] != '\0') {
            place++;
        }
        if (place == HELD_PERKS_MAX) {
            for (place = slot; place < HELD_PERKS_MAX - 1; place++) {
                run->perks[place] = run->perks[place + 1];
            }
        }
        run->perks[place] = perk->id;
    }
    go_to_next_fight(run);
}

int gauntlet_run_price_reroll(const GauntletRun *run) {
    return REROLL_PRICE * (run->rerolls + 1);
}

/* Perks multiply one another, so only a price that doubles keeps up. */
int gauntlet_run_price_heart(const GauntletRun *run) {
    return (HEART_PRICE * RANKS[run->rank - 1].price_factor) << int_min(run->hearts_bought, MOST_DOUBLINGS);
}

bool gauntlet_run_buy_reroll(GauntletRun *run) {
    if (run->phase != GAUNTLET_PICKING || run->purse < gauntlet_run_price_reroll(run)) {
        return false;
    }
    run->purse -= gauntlet_run_price_reroll(run);
    run->rerolls++;
    return true;
}

bool gauntlet_run_buy_heart(GauntletRun *run) {
    const bool is_between_fights = run->phase == GAUNTLET_PICKING || run->phase == GAUNTLET_CHOOSING;
    if (!is_between_fights || run->hearts == MOST_HEARTS || run->purse < gauntlet_run_price_heart(run)) {
        return false;
    }
    run->purse -= gauntlet_run_price_heart(run);
    run->hearts_bought++;
    run->hearts++;
    return true;
}
