/* The learned evaluation. Each pattern looks up a short vector, and their sum, with a few counts such as mobility, goes
 * through one small hidden layer that belongs to the phase of the game. It is all in integers, so that every machine
 * gets the same score. */
#pragma once

#include "base/machine.h"
#include "engine/patterns.h"

typedef enum NetworkKind {
    NETWORK_STANDARD, /* the plain 8x8 board, playing for most discs */
    NETWORK_MINI,     /* the plain 6x6 board, likewise */
    NETWORK_MOST,     /* any other board, likewise */
    NETWORK_FEWEST,   /* any board, playing for fewest */
    NETWORK_WRAP,     /* any board whose edges wrap, playing for most */
    NETWORK_OPTIONAL, /* any board on which capture is optional, likewise */
    NETWORK_KIND_COUNT
} NetworkKind;

/* As file names and flags spell them. */
extern const char *const NETWORK_NAMES[NETWORK_KIND_COUNT];

NetworkKind network_kind_for(const Variant *variant);

/* Playing for fewest, wrapping edges and optional capture each change the game, and no network learned two of them at
 * once. There the textbook evaluation serves. */
bool network_suits(const Variant *variant);

PatternSet network_patterns(NetworkKind kind);

/* The counts, each scaled to the size of the board. */
typedef enum Count {
    COUNT_OWN_MOVES,
    COUNT_OTHER_MOVES,
    COUNT_OWN_FRONTIER, /* empty squares beside the mover's discs */
    COUNT_OTHER_FRONTIER,
    COUNT_LEAD,
    COUNT_PARITY,
    COUNT_EMPTIES,
    COUNT_BOARD_SIZE,
    COUNT_INPUTS
} Count;

enum { ROW_WIDTH = 16, INPUT_WIDTH = ROW_WIDTH + COUNT_INPUTS, HIDDEN_WIDTH = 32, PHASE_COUNT = 16 };

/* Fixed point: what stands for 1.0 in each kind of number. An output of 1.0 is a quarter of the board's squares. */
enum { INPUT_ONE = 64, WEIGHT_ONE = 1024, HIDDEN_SHIFT = 9, OUTPUT_WEIGHT_ONE = 256 };
enum { OUTPUT_ONE = (INPUT_ONE * WEIGHT_ONE >> HIDDEN_SHIFT) * OUTPUT_WEIGHT_ONE };

/* Within these limits no sum can overflow 32 bits. */
enum { WEIGHT_LIMIT = 8191, BIAS_LIMIT = 1 << 24, HIDDEN_LIMIT = 16383, OUTPUT_WEIGHT_LIMIT = 2047 };

/* What the network sees of a position. */
typedef struct Features {
    int32_t rows[PATTERN_COUNT];
    int16_t counts[COUNT_INPUTS];
    int phase;
    int correction; /* for twists: it is added to the output, in hundredths of a disc */
} Features;

typedef struct Row {
    int8_t values[ROW_WIDTH];
} Row;

/* The layers after the sum, for one phase. */
typedef struct Head {
    /* Inputs go in pairs, as vector units multiply them. */
    _Alignas(CACHE_LINE) int16_t weights[INPUT_WIDTH / 2][HIDDEN_WIDTH][2];
    int32_t biases[HIDDEN_WIDTH];
    int32_t output_weights[HIDDEN_WIDTH];
    int32_t output_bias;
} Head;

enum { SPREAD_DEPTHS = 11, SPREAD_EMPTIES = 23 };

/* For ProbCut: the standard deviation of a shallow search's score from a deep one's, in hundredths of a disc on a
 * board of 64 squares. The last entry serves for anything deeper. */
typedef struct Spreads {
    int16_t midgame[PHASE_COUNT][SPREAD_DEPTHS]; /* by the deep search's depth */
    int16_t endgame[SPREAD_EMPTIES];             /* against perfect play, by empty squares */
} Spreads;

enum { SPREAD_SCALE_ONE = 128 };

/* A larger board's midgame scores spread further, though less than in proportion. */
static inline int network_spread_scale(int square_count) {
    return SPREAD_SCALE_ONE / 2 + square_count;
}

typedef struct Network {
    Head heads[PHASE_COUNT];
    NetworkKind kind;
    int row_count;
    Spreads spreads;
    _Alignas(CACHE_LINE) Row rows[];
} Network;

/* A cautious guess, for an evaluation that has not been measured. */
Spreads network_default_spreads(void);

/* With every weight zero. */
Network *network_create(NetworkKind kind, Error *error);
void network_destroy(Network *network);

/* Within a folder of weights. */
ShortText network_file_name(NetworkKind kind);

/* Refuses a file that is damaged, of another kind or from a newer version. */
Network *network_create_from_file(const char *path, NetworkKind kind, Error *error);
bool network_write(const Network *network, const char *path, Error *error);
