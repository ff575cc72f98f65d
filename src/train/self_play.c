#include "train/self_play.h"

#include "base/files.h"
#include "base/path.h"

#include <inttypes.h>

/* A search spends most of its time on positions that good play never reaches, so the evaluation has to know them too.
 * Games therefore open at random, a few of them for long, and stray now and then. */
enum { LONG_OPENING_PERCENT = 10, STRAY_PERCENT = 6, SOLVED_STRAY_PERCENT = 20, STANDARD_SQUARES = 64 };

bool self_play_check_variant(const Variant *variant, Error *error) {
    return (position_start(variant).setup_left == 0 && variant->supply == SUPPLY_SHARED) ||
           error_set(error, NOWHERE,
                     "training needs a variant with a fixed opening and shared discs, which \"%s\" lacks",
                     variant->name.chars);
}

void self_play_game(Engine *engine, SearchLimits limits, Random *random, Batch *batch) {
    const Variant *variant = &batch->variant;
    const int squares = squares_count(variant->squares);
    const int longest_opening = random_below(random, 100) < LONG_OPENING_PERCENT ? squares * 3 / 4 : squares / 5;
    const int opening = 2 + random_below(random, longest_opening + 1);
    const Position start = position_start(variant);
    Position position = position_settle(&start, variant);
    SquareSet moves = position_find_moves(&position, variant);
    for (int ply = 0; !squares_is_empty(moves); ply++) {
        const Analysis best = engine_search(engine, variant, &position, limits, NULL);
        const bool may_stray = best.is_exact ? random_below(random, 100) < SOLVED_STRAY_PERCENT
                                             : random_below(random, 100 * squares) < STRAY_PERCENT * STANDARD_SQUARES;
        Square move = best.move;
        if (ply < opening || may_stray) {
            move = squares_pick(moves, random);
        }
        const bool is_white = position.to_move == SIDE_WHITE;
        position = position_advance(&position, variant, move);
        moves = position_find_moves(&position, variant);
        batch_append(batch, (Ply){.move = move,
                                  .score = (int16_t)int_clamp(best.score, INT16_MIN, INT16_MAX),
                                  .is_white = is_white,
                                  .is_exact = best.is_exact,
                                  .strays = move != best.move,
                                  .is_last = squares_is_empty(moves)});
    }
}

static bool play_batch(Engine *engine, const SelfPlay *plan, int index, const char *path, Monitor monitor,
                       Error *error) {
    Batch batch = {.variant = plan->variant};
    Random random = {random_derive(plan->seed, (uint64_t)index)};
    SearchLimits limits = plan->limits;
    limits.is_repeatable = true;
    const int first = index * GAMES_PER_BATCH;
    bool ok = true;
    for (int game = first; ok && game < int_min(first + GAMES_PER_BATCH, plan->game_count); game++) {
        engine_forget(engine);
        self_play_game(engine, limits, &random, &batch);
        const ShortText status = text_format("game %d of %d", game + 1, plan->game_count);
        ok = monitor_report(monitor, (double)(game + 1) / plan->game_count, status.chars, error);
    }
    ok = ok && batch_write(&batch, path, error);
    batch_release(&batch);
    return ok;
}

bool self_play_run(Engine *engine, const SelfPlay *plan, Monitor monitor, Error *error) {
    if (!self_play_check_variant(&plan->variant, error) || !files_make_folder(plan->folder, error)) {
        return false;
    }
    const ShortText stem = path_safe_stem(plan->variant.name.chars);
    for (int index = plan->shard - 1; (int64_t)index * GAMES_PER_BATCH < plan->game_count; index += plan->shard_count) {
        const LongText name = text_format_long("%s-%dx%d-%" PRIu64 "-%06d." BATCH_EXTENSION, stem.chars,
                                               plan->variant.width, plan->variant.height, plan->seed, index);
        const LongText path = path_join(plan->folder, name.chars);
        if (!files_inspect(path.chars).exists && !play_batch(engine, plan, index, path.chars, monitor, error)) {
            return false;
        }
    }
    return true;
}
