/* Self-play: quick games, with a score for every position in them. */
#pragma once

#include "base/random.h"
#include "engine/engine.h"
#include "train/batch.h"
#include "train/monitor.h"

enum { GAMES_PER_BATCH = 500 };

typedef struct SelfPlay {
    Variant variant;
    SearchLimits limits; /* for each move */
    uint64_t seed;
    int game_count;
    int shard, shard_count; /* from 1: this run plays every shard_count-th batch, starting with this one */
    const char *folder;
} SelfPlay;

/* Fails if the variant has a setup phase or a split supply, which teach nothing that others do not. */
bool self_play_check_variant(const Variant *variant, Error *error);

/* Appends one game on the batch's variant. */
void self_play_game(Engine *engine, SearchLimits limits, Random *random, Batch *batch);

/* Writes a file for each of the shard's batches that the folder does not have yet. A batch depends only on the engine's
 * weights and the plan, so the shards add up to the same files however the work is split, stopped and resumed. */
bool self_play_run(Engine *engine, const SelfPlay *plan, Monitor monitor, Error *error);
