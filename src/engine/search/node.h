/* A board with its pattern indices, which each move updates incrementally. */
#pragma once

#include "engine/search/board.h"

enum { LANE_COUNT = 16, INDEX_VECTORS = PATTERN_COUNT / LANE_COUNT };

typedef uint16_t Lanes __attribute__((vector_size(2 * LANE_COUNT)));

typedef union View {
    Lanes lanes[INDEX_VECTORS];
    uint16_t indices[PATTERN_COUNT];
} View;

typedef struct Node {
    View own_view;   /* the indices as the mover sees them */
    View other_view; /* and with the colours exchanged */
    Board board;
    int empties;
} Node;

static inline Lanes load_digits(const BoardTables *tables, int cell, int vector) {
    Lanes lanes;
    memcpy(&lanes, &tables->digits[cell][(size_t)vector * LANE_COUNT], sizeof lanes);
    return lanes;
}

/* For each pattern, the place values of these cells added up. */
ALWAYS_INLINE void sum_digits(const BoardTables *tables, Bits cells, Lanes out[INDEX_VECTORS]) {
#pragma GCC unroll 3
    for (int i = 0; i < INDEX_VECTORS; i++) {
        out[i] = (Lanes){0};
    }
    for (int word = 0; word < CELL_COUNT / 64; word++) {
        for (uint64_t rest = bits_word(cells, word); rest != 0; rest &= rest - 1) {
#pragma GCC unroll 3
            for (int i = 0; i < INDEX_VECTORS; i++) {
                out[i] += load_digits(tables, word * 64 + __builtin_ctzll(rest), i);
            }
        }
    }
}

static void node_set_up(const BoardTables *tables, Board board, Node *out) {
    Lanes own[INDEX_VECTORS];
    Lanes other[INDEX_VECTORS];
    sum_digits(tables, board.own, own);
    sum_digits(tables, board.other, other);
    for (int i = 0; i < INDEX_VECTORS; i++) {
        out->own_view.lanes[i] = own[i] + 2 * other[i];
        out->other_view.lanes[i] = 2 * own[i] + other[i];
    }
    out->board = board;
    out->empties = bits_count(board_empties(tables, board));
}

/* To the next mover, the new disc's digit goes from 0 to 2 and each flipped disc's from 1 to 2. */
ALWAYS_INLINE void node_play(const BoardTables *tables, const Node *node, int cell, Bits flips, Node *out) {
    Lanes flipped[INDEX_VECTORS];
    sum_digits(tables, flips, flipped);
#pragma GCC unroll 3
    for (int i = 0; i < INDEX_VECTORS; i++) {
        const Lanes placed = load_digits(tables, cell, i);
        out->own_view.lanes[i] = node->other_view.lanes[i] + 2 * placed + flipped[i];
        out->other_view.lanes[i] = node->own_view.lanes[i] + placed - flipped[i];
    }
    out->board = board_play(node->board, cell, flips);
    out->empties = node->empties - 1;
}

static inline void node_pass(const Node *node, Node *out) {
    out->own_view = node->other_view;
    out->other_view = node->own_view;
    out->board = board_pass(node->board);
    out->empties = node->empties;
}
