#include "gauntlet/run_file.h"

#include "base/translate.h"
#include "formats/variant_file.h"
#include "profile/fields.h"

#include <string.h>

enum { LARGEST_NUMBER = 999999999, MOST_PURCHASES = 9999, WIDEST_MARGIN = 9999 };

static const char *const PHASE_NAMES[GAUNTLET_PHASE_COUNT] = {
    [GAUNTLET_CHOOSING] = "choosing", [GAUNTLET_PLACING] = "placing", [GAUNTLET_FIGHTING] = "fighting",
    [GAUNTLET_PICKING] = "picking",   [GAUNTLET_FALLEN] = "fallen",   [GAUNTLET_CLEARED] = "cleared"};

static const char *const DISC_STYLE_NAMES[DISC_STYLE_COUNT] = {"classic", "target", "gem", "flower"};

#define AT(member) offsetof(KeptRun, member)

static const Field TALLY_FIELDS[] = {
    FIELD_INT("player", "runs", AT(runs_ended), 0, LARGEST_NUMBER),
    FIELD_INT("player", "renown", AT(renown_earned), 0, LARGEST_NUMBER),
    FIELD_INT("player", "cleared_rank", AT(cleared_rank), 0, RANK_COUNT),
    FIELD_NAMED("player", "discs", AT(disc_style), DISC_STYLE_NAMES),
};

static const Field RUN_FIELDS[] = {
    FIELD_INT("before", "renown", AT(renown_before), 0, LARGEST_NUMBER),
    FIELD_INT("before", "top_rank", AT(top_rank_before), 1, RANK_COUNT),
    FIELD_INT("before", "best", AT(best_before), 0, LARGEST_NUMBER),
    FIELD_INT("run", "day", AT(day), 0, LARGEST_NUMBER),
    FIELD_INT("run", "rank", AT(run.rank), 1, RANK_COUNT),
    FIELD_INT("run", "renown", AT(run.renown), 0, LARGEST_NUMBER),
    FIELD_NAMED("run", "phase", AT(run.phase), PHASE_NAMES),
    FIELD_INT("run", "fight", AT(run.fight), 0, FIGHT_COUNT),
    FIELD_INT("run", "hearts", AT(run.hearts), 0, MOST_HEARTS),
    FIELD_INT("run", "score", AT(run.score), 0, LARGEST_NUMBER),
    FIELD_INT("run", "purse", AT(run.purse), 0, LARGEST_NUMBER),
    FIELD_INT("run", "hearts_bought", AT(run.hearts_bought), 0, MOST_PURCHASES),
    FIELD_INT("run", "rerolls", AT(run.rerolls), 0, MOST_PURCHASES),
    FIELD_INT("run", "hints", AT(run.hints_used), 0, LARGEST_NUMBER),
    FIELD_INT("run", "offer", AT(run.offer), 0, OFFER_COUNT - 1),
    FIELD_INT("run", "pieces_placed", AT(run.pieces_placed), 0, SQUARE_COUNT),
    FIELD_INT("run", "fight_hints", AT(fight_hints), 0, LARGEST_NUMBER),
};

Game kept_run_make_fight(const KeptRun *kept) {
    const FightPlan plan = gauntlet_run_plan(&kept->run, kept->run.offer);
    Game game = fight_make_game(&plan, &kept->run.board);
    game.terms.mode = (ModeTag){MODE_GAUNTLET, kept->run.fight};
    game.hints_used = kept->fight_hints;
    for (int i = 0; i < kept->move_count && game_play(&game, kept->moves[i]) == MOVE_LEGAL; i++) {
    }
    return game;
}

static void reset(void *value) {
    const Variant board = variant_standard(BOARD_MIN_SIZE, BOARD_MIN_SIZE);
    *(KeptRun *)value =
        (KeptRun){.top_rank_before = 1, .run = {.rank = 1, .fight = 1, .hearts = START_HEARTS, .board = board}};
}

static bool take_moves(Ini *ini, KeptRun *kept, Error *error) {
    const IniEntry *entry = ini_take(ini, "run", "moves");
    if (entry == NULL || kept->run.fight == 0) {
        return true;
    }
    const char *next = entry->value;
    for (size_t length = 1; length > 0 && kept->move_count < RECORD_MAX_MOVES; next += length) {
        next += strspn(next, " ");
        length = square_scan(next, &kept->moves[kept->move_count]);
        kept->move_count += length > 0;
    }
    return (*next == '\0' && kept_run_make_fight(kept).played == kept->move_count) ||
           ini_reject(entry, _("list the legal moves of the fight so far"), error);
}

static bool take_numbers(Ini *ini, const char *section, const char *stem, int low, int high, int *out, int count,
                         Error *error) {
    bool is_read = true;
    for (int i = 0; i < count && is_read; i++) {
        is_read = ini_take_int(ini, section, text_format("%s%d", stem, i + 1).chars, low, high, &out[i], error);
    }
    return is_read;
}

/* Only a file that was edited by hand can hold a run that has no way on. */
static void mend(GauntletRun *run) {
    if (run->hearts == 0) {
        run->phase = GAUNTLET_FALLEN;
    } else if (run->phase == GAUNTLET_PICKING && run->fight == FIGHT_COUNT) {
        run->phase = GAUNTLET_CLEARED;
    }
    run->fight = int_max(run->fight, run->phase != GAUNTLET_PICKING);
}

static bool take(Ini *ini, void *value, Error *error) {
    KeptRun *kept = value;
    GauntletRun *run = &kept->run;
    for (int i = 0; i < HELD_PERKS_MAX; i++) {
        ini_take_short_text(ini, "run", text_format("perk%d", i + 1).chars, &run->perks[i], error);
    }
    kept->has_run = ini_take(ini, "run", "seed") != NULL;
    const bool is_read =
        fields_take(ini, TALLY_FIELDS, COUNT_OF(TALLY_FIELDS), kept, error) &&
        take_numbers(ini, "player", "best", 0, LARGEST_NUMBER, kept->best_scores, RANK_COUNT, error) &&
        fields_take(ini, RUN_FIELDS, COUNT_OF(RUN_FIELDS), kept, error) &&
        ini_take_int64(ini, "run", "seed", 0, INT64_MAX, &run->seed, error) &&
        take_numbers(ini, "run", "margin", -WIDEST_MARGIN, WIDEST_MARGIN, run->margins, FIGHT_COUNT, error) &&
        variant_file_take(ini, &run->board, error);
    mend(run);
    return is_read && take_moves(ini, kept, error);
}

static void write_numbers(const char *stem, const int *numbers, int count, Buffer *out) {
    for (int i = 0; i < count; i++) {
        ini_write_int(out, text_format("%s%d", stem, i + 1).chars, numbers[i]);
    }
}

static void write_kept_run(const void *value, Buffer *out) {
    const KeptRun *kept = value;
    const GauntletRun *run = &kept->run;
    fields_write(TALLY_FIELDS, COUNT_OF(TALLY_FIELDS), kept, out);
    write_numbers("best", kept->best_scores, RANK_COUNT, out);
    if (!kept->has_run) {
        return;
    }
    fields_write(RUN_FIELDS, COUNT_OF(RUN_FIELDS), kept, out);
    ini_write_int(out, "seed", run->seed);
    for (int i = 0; i < HELD_PERKS_MAX && run->perks[i].chars[0] != '\0'; i++) {
        ini_write_text(out, text_format("perk%d", i + 1).chars, run->perks[i].chars);
    }
    write_numbers("margin", run->margins, gauntlet_run_count_fought(run), out);
    if (run->phase == GAUNTLET_PLACING || run->phase == GAUNTLET_FIGHTING) {
        buffer_append_text(out, "moves =");
        for (int i = 0; i < kept->move_count; i++) {
            buffer_print(out, " %s", square_name(kept->moves[i]).chars);
        }
        buffer_append_text(out, "\n");
        variant_file_write(&run->board, out);
    }
}

const StoreFormat OWN_RUN_FORMAT = {.name = "gauntlet",
                                    .version = 1,
                                    .value_size = sizeof(KeptRun),
                                    .reset = reset,
                                    .take = take,
                                    .write = write_kept_run};

const StoreFormat DAILY_RUN_FORMAT = {.name = "gauntlet-daily",
                                      .version = 1,
                                      .value_size = sizeof(KeptRun),
                                      .reset = reset,
                                      .take = take,
                                      .write = write_kept_run};
