#include "openings/key.h"

/* A turn is any combination of these. */
enum { MIRRORS_COLUMNS = 1, MIRRORS_ROWS = 2, TRANSPOSES = 4, TURN_COUNT = 8 };

enum { ROWS_PER_WORD = 64 / BOARD_MAX_SIZE };

bool opening_key_suits(const Variant *variant) {
    return variant->goal == GOAL_MOST && variant->width == OPENING_BOARD_SIZE &&
           variant->height == OPENING_BOARD_SIZE &&
           squares_count(variant->squares) == OPENING_BOARD_SIZE * OPENING_BOARD_SIZE && !variant_has_twists(variant);
}

uint64_t opening_key_bits(SquareSet squares) {
    uint64_t bits = 0;
    for (int row = 0; row < OPENING_BOARD_SIZE; row++) {
        const uint64_t cells = squares.words[row / ROWS_PER_WORD] >> (row % ROWS_PER_WORD * BOARD_MAX_SIZE) & 0xFFU;
        bits |= cells << (row * OPENING_BOARD_SIZE);
    }
    return bits;
}

/* Exchanges the bits in `mask` with those `distance` above them. */
static uint64_t swap_bits(uint64_t bits, uint64_t mask, int distance) {
    const uint64_t differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

static uint64_t turn_bits(uint64_t bits, int turn) {
    if ((turn & TRANSPOSES) != 0) {
        bits = swap_bits(bits, UINT64_C(0x00AA00AA00AA00AA), 7);
        bits = swap_bits(bits, UINT64_C(0x0000CCCC0000CCCC), 14);
        bits = swap_bits(bits, UINT64_C(0x00000000F0F0F0F0), 28);
    }
    if ((turn & MIRRORS_COLUMNS) != 0) {
        bits = swap_bits(bits, UINT64_C(0x5555555555555555), 1);
        bits = swap_bits(bits, UINT64_C(0x3333333333333333), 2);
        bits = swap_bits(bits, UINT64_C(0x0F0F0F0F0F0F0F0F), 4);
    }
    return (turn & MIRRORS_ROWS) != 0 ? __builtin_bswap64(bits) : bits;
}

uint64_t opening_key_outline(uint64_t bits) {
    uint64_t least = bits;
#pragma GCC unroll 8
    for (int turn = 1; turn < TURN_COUNT; turn++) {
        const uint64_t turned = turn_bits(bits, turn);
        least = turned < least ? turned : least;
    }
    return least;
}

static bool precedes(OpeningKey a, OpeningKey b) {
    return a.own != b.own ? a.own < b.own : a.other < b.other;
}

TurnedKey opening_key_turn(const Position *position) {
    const OpeningKey plain = {opening_key_bits(position->discs[position->to_move]),
                              opening_key_bits(position->discs[side_other(position->to_move)])};
    TurnedKey least = {plain, 0};
#pragma GCC unroll 8
    for (int turn = 1; turn < TURN_COUNT; turn++) {
        const OpeningKey key = {turn_bits(plain.own, turn), turn_bits(plain.other, turn)};
        if (precedes(key, least.key)) {
            least = (TurnedKey){key, turn};
        }
    }
    return least;
}

OpeningKey opening_key_of(const Position *position) {
    return opening_key_turn(position).key;
}

uint64_t opening_key_follow(const TurnedKey *turned, uint64_t bits) {
    return turn_bits(bits, turned->turn);
}

static SquareSet squares_of(uint64_t bits) {
    SquareSet squares = {{0}};
    for (; bits != 0; bits &= bits - 1) {
        const int bit = __builtin_ctzll(bits);
        squares_add(&squares, square_at(bit % OPENING_BOARD_SIZE, bit / OPENING_BOARD_SIZE));
    }
    return squares;
}

Position opening_key_position(OpeningKey key) {
    return (Position){.discs = {[SIDE_BLACK] = squares_of(key.own), [SIDE_WHITE] = squares_of(key.other)}};
}

int opening_key_compare(OpeningKey a, OpeningKey b) {
    const int more_discs = __builtin_popcountll(a.own | a.other) - __builtin_popcountll(b.own | b.other);
    return more_discs != 0 ? more_discs : precedes(b, a) - precedes(a, b);
}
