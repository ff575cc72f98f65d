#include "train/batch.h"

#include "base/memory.h"
#include "engine/packing.h"

#include <stdlib.h>

static const PackedFormat FORMAT = {.tag = "OFLKPLAY", .noun = "self-play file", .version = 2, .size_limit = 16U << 20};

enum { FLAG_WHITE = 1, FLAG_EXACT = 2, FLAG_STRAYS = 4, FLAG_LAST = 8, ALL_FLAGS = 15, PLY_SIZE = 4 };

void batch_append(Batch *batch, Ply ply) {
    batch->plies = memory_reserve(batch->plies, &batch->capacity, batch->count + 1, sizeof ply);
    batch->plies[batch->count++] = ply;
}

void batch_release(Batch *batch) {
    free(batch->plies);
    *batch = (Batch){0};
}

static SquareSet take_squares(Unpacker *in, SquareSet within) {
    SquareSet set;
    for (int i = 0; i < SQUARE_SET_WORDS; i++) {
        set.words[i] = (uint64_t)unpacker_take(in, 8, INT64_MIN, INT64_MAX);
    }
    return squares_common(set, within);
}

static void put_squares(Buffer *out, SquareSet set) {
    for (int i = 0; i < SQUARE_SET_WORDS; i++) {
        packing_put(out, (int64_t)set.words[i], 8);
    }
}

static Variant take_variant(Unpacker *in) {
    const int width = (int)unpacker_take(in, 1, BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    const int height = (int)unpacker_take(in, 1, BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    Variant variant = variant_standard(width, height);
    variant.opening = OPENING_DRAWN;
    variant.first = (Side)unpacker_take(in, 1, 0, SIDE_COUNT - 1);
    variant.goal = (Goal)unpacker_take(in, 1, 0, GOAL_COUNT - 1);
    variant.empties = (Empties)unpacker_take(in, 1, 0, EMPTIES_COUNT - 1);
    variant.squares = take_squares(in, variant.squares);
    variant.drawn[SIDE_BLACK] = take_squares(in, variant.squares);
    variant.drawn[SIDE_WHITE] = take_squares(in, squares_without(variant.squares, variant.drawn[SIDE_BLACK]));
    return variant;
}

static void put_variant(Buffer *out, const Variant *variant) {
    const Position start = position_start(variant);
    packing_put(out, variant->width, 1);
    packing_put(out, variant->height, 1);
    packing_put(out, variant->first, 1);
    packing_put(out, variant->goal, 1);
    packing_put(out, variant->empties, 1);
    put_squares(out, variant->squares);
    put_squares(out, start.discs[SIDE_BLACK]);
    put_squares(out, start.discs[SIDE_WHITE]);
}

/* These follow the plies, and only if the variant has any. */
static void take_twists(Unpacker *in, Variant *variant) {
    variant->edges = (Edges)unpacker_take(in, 1, 0, EDGES_COUNT - 1);
    variant->capture = (CaptureRule)unpacker_take(in, 1, 0, CAPTURE_RULE_COUNT - 1);
    variant->komi = (int)unpacker_take(in, 1, -KOMI_LIMIT, KOMI_LIMIT);
    for (Special special = 0; special < SPECIAL_COUNT; special++) {
        variant->special[special] = take_squares(in, variant->squares);
    }
}

static void put_twists(Buffer *out, const Variant *variant) {
    packing_put(out, variant->edges, 1);
    packing_put(out, variant->capture, 1);
    packing_put(out, variant->komi, 1);
    for (Special special = 0; special < SPECIAL_COUNT; special++) {
        put_squares(out, variant->special[special]);
    }
}

static Ply take_ply(Unpacker *in) {
    const Square move = (uint8_t)unpacker_take(in, 1, INT8_MIN, INT8_MAX);
    const int16_t score = (int16_t)unpacker_take(in, 2, INT16_MIN, INT16_MAX);
    const int64_t flags = unpacker_take(in, 1, 0, ALL_FLAGS);
    return (Ply){.move = move,
                 .score = score,
                 .is_white = (flags & FLAG_WHITE) != 0,
                 .is_exact = (flags & FLAG_EXACT) != 0,
                 .strays = (flags & FLAG_STRAYS) != 0,
                 .is_last = (flags & FLAG_LAST) != 0};
}

bool batch_read(const char *path, Batch *out, Error *error) {
    Unpacker in;
    if (!unpacker_open(&in, &FORMAT, path, error)) {
        return false;
    }
    Batch batch = {.variant = take_variant(&in)};
    int game_length = 0;
    for (int64_t left = unpacker_take(&in, 4, 0, (int64_t)FORMAT.size_limit / PLY_SIZE); left > 0 && !in.is_damaged;
         left--) {
        const Ply ply = take_ply(&in);
        batch_append(&batch, ply);
        game_length = ply.is_last ? 0 : game_length + 1;
        in.is_damaged = in.is_damaged || game_length >= SQUARE_COUNT;
    }
    in.is_damaged = in.is_damaged || game_length > 0;
    if (in.offset < in.end) {
        take_twists(&in, &batch.variant);
    }
    if (!unpacker_close(&in, error)) {
        batch_release(&batch);
        return false;
    }
    *out = batch;
    return true;
}

bool batch_write(const Batch *batch, const char *path, Error *error) {
    Buffer out = packing_begin(&FORMAT);
    put_variant(&out, &batch->variant);
    packing_put(&out, (int64_t)batch->count, 4);
    for (const Ply *ply = batch->plies; ply < batch->plies + batch->count; ply++) {
        packing_put(&out, ply->move, 1);
        packing_put(&out, ply->score, 2);
        packing_put(&out,
                    ply->is_white * FLAG_WHITE | ply->is_exact * FLAG_EXACT | ply->strays * FLAG_STRAYS |
                        ply->is_last * FLAG_LAST,
                    1);
    }
    if (variant_has_twists(&batch->variant)) {
        put_twists(&out, &batch->variant);
    }
    return packing_finish(&out, path, error);
}
