#include "engine/network.h"

#include "engine/packing.h"

#include <string.h>

const char *const NETWORK_NAMES[NETWORK_KIND_COUNT] = {
    [NETWORK_STANDARD] = "standard", [NETWORK_MINI] = "mini", [NETWORK_MOST] = "most",
    [NETWORK_FEWEST] = "fewest",     [NETWORK_WRAP] = "wrap", [NETWORK_OPTIONAL] = "optional"};

static const PackedFormat FORMAT = {.tag = "OFLKNETW", .noun = "weights file", .version = 1, .size_limit = 8U << 20};

enum { DEFAULT_SPREAD = 400, DEFAULT_ENDGAME_SPREAD = 800, ROWS_PER_GROUP = 8 };

NetworkKind network_kind_for(const Variant *variant) {
    if (variant->goal == GOAL_FEWEST) {
        return NETWORK_FEWEST;
    }
    if (variant->edges == EDGES_WRAP) {
        return NETWORK_WRAP;
    }
    if (variant->capture == CAPTURE_OPTIONAL) {
        return NETWORK_OPTIONAL;
    }
    if (squares_equal(variant->squares, squares_rectangle(8, 8))) {
        return NETWORK_STANDARD;
    }
    return squares_equal(variant->squares, squares_rectangle(6, 6)) ? NETWORK_MINI : NETWORK_MOST;
}

bool network_suits(const Variant *variant) {
    return (variant->goal == GOAL_FEWEST) + (variant->edges == EDGES_WRAP) + (variant->capture == CAPTURE_OPTIONAL) <=
           1;
}

PatternSet network_patterns(NetworkKind kind) {
    return kind == NETWORK_STANDARD ? PATTERNS_STANDARD : PATTERNS_GENERAL;
}

Spreads network_default_spreads(void) {
    Spreads spreads;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        for (int depth = 0; depth < SPREAD_DEPTHS; depth++) {
            spreads.midgame[phase][depth] = DEFAULT_SPREAD;
        }
    }
    for (int empties = 0; empties < SPREAD_EMPTIES; empties++) {
        spreads.endgame[empties] = DEFAULT_ENDGAME_SPREAD;
    }
    return spreads;
}

static size_t network_size(int row_count) {
    return sizeof(Network) + (size_t)row_count * sizeof(Row);
}

Network *network_create(NetworkKind kind, Error *error) {
    const int row_count = patterns_count_rows(network_patterns(kind));
    Network *network = machine_map_memory(network_size(row_count));
    if (network == NULL) {
        error_set(error, NOWHERE, "there is not enough memory for the weights");
        return NULL;
    }
    network->kind = kind;
    network->row_count = row_count;
    network->spreads = network_default_spreads();
    return network;
}

void network_destroy(Network *network) {
    if (network != NULL) {
        machine_unmap_memory(network, network_size(network->row_count));
    }
}

ShortText network_file_name(NetworkKind kind) {
    return text_format("%s.net", NETWORK_NAMES[kind]);
}

static void take_head(Unpacker *in, Head *head) {
    for (int unit = 0; unit < HIDDEN_WIDTH; unit++) {
        for (int i = 0; i < INPUT_WIDTH; i++) {
            head->weights[i / 2][unit][i % 2] = (int16_t)unpacker_take(in, 2, -WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
        head->biases[unit] = (int32_t)unpacker_take(in, 4, -BIAS_LIMIT, BIAS_LIMIT);
        head->output_weights[unit] = (int32_t)unpacker_take(in, 2, -OUTPUT_WEIGHT_LIMIT, OUTPUT_WEIGHT_LIMIT);
    }
    head->output_bias = (int32_t)unpacker_take(in, 4, -BIAS_LIMIT, BIAS_LIMIT);
}

static void put_head(Buffer *out, const Head *head) {
    for (int unit = 0; unit < HIDDEN_WIDTH; unit++) {
        for (int i = 0; i < INPUT_WIDTH; i++) {
            packing_put(out, head->weights[i / 2][unit][i % 2], 2);
        }
        packing_put(out, head->biases[unit], 4);
        packing_put(out, head->output_weights[unit], 2);
    }
    packing_put(out, head->output_bias, 4);
}

static void take_spreads(Unpacker *in, int16_t *spreads, int count) {
    for (int i = 0; i < count; i++) {
        spreads[i] = (int16_t)unpacker_take(in, 2, 0, INT16_MAX);
    }
}

static void put_spreads(Buffer *out, const int16_t *spreads, int count) {
    for (int i = 0; i < count; i++) {
        packing_put(out, spreads[i], 2);
    }
}

/* Many rows never arise in play and stay blank, so each group of rows opens with a byte that says which are stored. */
static void take_row_group(Unpacker *in, Row *rows, int count) {
    unsigned char stored = 0;
    unpacker_take_bytes(in, &stored, 1);
    for (int i = 0; i < count; i++) {
        if ((stored >> i & 1) != 0) {
            unpacker_take_bytes(in, &rows[i], sizeof rows[i]);
        }
    }
}

static void put_row_group(Buffer *out, const Row *rows, int count) {
    static const Row BLANK = {{0}};
    int stored = 0;
    for (int i = 0; i < count; i++) {
        stored |= (memcmp(&rows[i], &BLANK, sizeof BLANK) != 0) << i;
    }
    packing_put(out, stored, 1);
    for (int i = 0; i < count; i++) {
        if ((stored >> i & 1) != 0) {
            buffer_append(out, &rows[i], sizeof rows[i]);
        }
    }
}

Network *network_create_from_file(const char *path, NetworkKind kind, Error *error) {
    Network *network = network_create(kind, error);
    Unpacker in;
    if (network == NULL || !unpacker_open(&in, &FORMAT, path, error)) {
        network_destroy(network);
        return NULL;
    }
    const NetworkKind stored_kind = (NetworkKind)unpacker_take(&in, 1, 0, NETWORK_KIND_COUNT - 1);
    unpacker_take(&in, 4, network->row_count, network->row_count);
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        take_head(&in, &network->heads[phase]);
        take_spreads(&in, network->spreads.midgame[phase], SPREAD_DEPTHS);
    }
    take_spreads(&in, network->spreads.endgame, SPREAD_EMPTIES);
    for (int row = 0; row < network->row_count; row += ROWS_PER_GROUP) {
        take_row_group(&in, &network->rows[row], int_min(ROWS_PER_GROUP, network->row_count - row));
    }
    bool ok = unpacker_close(&in, error);
    if (stored_kind != kind) {
        ok =
            error_set(error, (Place){path, 0}, "these weights are for another network, %s", NETWORK_NAMES[stored_kind]);
    }
    if (!ok) {
        network_destroy(network);
        return NULL;
    }
    return network;
}

bool network_write(const Network *network, const char *path, Error *error) {
    Buffer out = packing_begin(&FORMAT);
    packing_put(&out, network->kind, 1);
    packing_put(&out, network->row_count, 4);
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        put_head(&out, &network->heads[phase]);
        put_spreads(&out, network->spreads.midgame[phase], SPREAD_DEPTHS);
    }
    put_spreads(&out, network->spreads.endgame, SPREAD_EMPTIES);
    for (int row = 0; row < network->row_count; row += ROWS_PER_GROUP) {
        put_row_group(&out, &network->rows[row], int_min(ROWS_PER_GROUP, network->row_count - row));
    }
    return packing_finish(&out, path, error);
}
