#include "train/train.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/path.h"
#include "engine/kernel.h"
#include "train/self_play.h"

#include <math.h>
#include <stdlib.h>

enum {
    TABLE_MIB = 32,
    GAME_DEPTH = 3,
    LEAST_SAMPLES = 8,
    FEWEST_EMPTIES = 11,  /* the solver never prunes below here */
    DECIDED_PERCENT = 40, /* a lead of this much of the board is beyond any window that matters */
};

typedef struct Tally {
    double squares;
    int count;
} Tally;

typedef struct Survey {
    const Calibration *plan;
    const Kernel *kernel;
    BoardTables tables;
    Table table;
    Tally midgame[PHASE_COUNT][SPREAD_DEPTHS];
    Tally endgame[SPREAD_EMPTIES];
} Survey;

static int score_at(Survey *survey, const Position *position, int depth, Caution caution) {
    Budget budget = {.deadline_us = NEVER, .node_limit = UINT64_MAX};
    Searcher searcher = {.tables = &survey->tables, .table = &survey->table, .budget = &budget, .caution = caution};
    return survey->kernel->search(&searcher, position, depth, (Window){-SCORE_INFINITE, SCORE_INFINITE});
}

static void tally_error(Tally *tally, int error) {
    tally->squares += (double)error * error;
    tally->count++;
}

static void survey_position(Survey *survey, const Position *position, int empties, bool in_midgame, bool in_endgame) {
    table_forget(&survey->table);
    int scores[SPREAD_DEPTHS] = {score_at(survey, position, 0, CAUTION_FIRM)};
    if (abs(scores[0]) > survey->tables.square_count * DECIDED_PERCENT) {
        return;
    }
    const int deepest = in_midgame ? int_min(survey->plan->deepest, empties - 1) : 0;
    for (int depth = 1; depth <= int_max(deepest, in_endgame ? searcher_probe_depth(empties, empties) : 0); depth++) {
        scores[depth] = score_at(survey, position, depth, CAUTION_FIRM);
        if (depth <= deepest) {
            tally_error(&survey->midgame[survey->tables.phases[empties]][depth],
                        scores[depth] - scores[searcher_probe_depth(depth, empties)]);
        }
    }
    if (in_endgame) {
        tally_error(&survey->endgame[empties], score_at(survey, position, empties, CAUTION_CAREFUL) -
                                                   scores[searcher_probe_depth(empties, empties)]);
    }
}

static void survey_game(Survey *survey, Engine *engine, Random *random) {
    const Variant *variant = &survey->plan->variant;
    Batch game = {.variant = *variant};
    engine_forget(engine);
    self_play_game(engine, (SearchLimits){.depth = GAME_DEPTH, .is_repeatable = true}, random, &game);
    const Position start = position_start(variant);
    Position position = position_settle(&start, variant);
    for (size_t i = 0; i < game.count; i++) {
        const int empties = squares_count(position_empties(&position, variant));
        const bool in_midgame = random_below(random, survey->tables.square_count) < PHASE_COUNT;
        const bool in_endgame = empties >= FEWEST_EMPTIES && empties <= survey->plan->most_empties;
        if (in_midgame || in_endgame) {
            survey_position(survey, &position, empties, in_midgame, in_endgame);
        }
        position = position_advance(&position, variant, game.plies[i].move);
    }
    batch_release(&game);
}

/* Where there are too few samples, the last measurement of the same parity stands in, or else the old value. */
static void settle_spreads(const Tally *tallies, int count, double scale, int16_t *spreads) {
    bool is_measured[2] = {false, false};
    for (int i = 0; i < count; i++) {
        if (tallies[i].count >= LEAST_SAMPLES) {
            spreads[i] = (int16_t)fmin(scale * sqrt(tallies[i].squares / tallies[i].count), INT16_MAX);
            is_measured[i % 2] = true;
        } else if (is_measured[i % 2]) {
            spreads[i] = spreads[i - 2];
        }
    }
}

/* A phase borrows its neighbours' samples, which smooths out chance. */
static void settle(const Survey *survey, Spreads *spreads) {
    const double scale = (double)SPREAD_SCALE_ONE / network_spread_scale(survey->tables.square_count);
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        Tally pooled[SPREAD_DEPTHS] = {{0}};
        for (int near = int_max(phase - 1, 0); near <= int_min(phase + 1, PHASE_COUNT - 1); near++) {
            for (int depth = 0; depth < SPREAD_DEPTHS; depth++) {
                pooled[depth].squares += survey->midgame[near][depth].squares;
                pooled[depth].count += survey->midgame[near][depth].count;
            }
        }
        settle_spreads(pooled, SPREAD_DEPTHS, scale, spreads->midgame[phase]);
    }
    settle_spreads(survey->endgame, SPREAD_EMPTIES, 1, spreads->endgame);
}

static bool survey_games(Survey *survey, Engine *engine, Monitor monitor, Error *error) {
    const Calibration *plan = survey->plan;
    if (!table_allocate(&survey->table, TABLE_MIB)) {
        return error_set(error, NOWHERE, "there is not enough memory for a table of %d MiB", TABLE_MIB);
    }
    Random random = {plan->seed};
    bool ok = true;
    for (int game = 1; ok && game <= plan->game_count; game++) {
        survey_game(survey, engine, &random);
        const ShortText status = text_format("game %d of %d", game, plan->game_count);
        ok = monitor_report(monitor, (double)game / plan->game_count, status.chars, error);
    }
    table_release(&survey->table);
    return ok;
}

bool calibrate_run(Engine *engine, const Calibration *plan, Monitor monitor, Error *error) {
    const NetworkKind kind = network_kind_for(&plan->variant);
    const LongText path = path_join(plan->weights_folder, network_file_name(kind).chars);
    Network *network =
        self_play_check_variant(&plan->variant, error) ? network_create_from_file(path.chars, kind, error) : NULL;
    if (network == NULL) {
        return false;
    }
    Survey *survey = memory_allocate(1, sizeof *survey);
    survey->plan = plan;
    survey->kernel = kernel_choose(KERNEL_FASTEST, &plan->variant);
    board_tables_prepare(&survey->tables, &plan->variant, survey->kernel->stride, network);
    bool ok = survey_games(survey, engine, monitor, error);
    if (ok) {
        settle(survey, &network->spreads);
        ok = network_write(network, path.chars, error);
    }
    free(survey);
    network_destroy(network);
    return ok;
}
