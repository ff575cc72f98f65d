/* Defines the Kernel called KERNEL_NAME: the ways into the search from the plain rules' types. */
#pragma once

#include "engine/search/pvs.h"

static inline int cell_of(Square square) {
    return square_row(square) * STRIDE + square_column(square);
}

static inline Square square_of(int cell) {
    return square_at(cell % STRIDE, cell / STRIDE);
}

static SquareSet squares_of(Bits bits) {
    SquareSet set = {{0}};
    while (bits_any(bits)) {
        squares_add(&set, square_of(bits_take(&bits)));
    }
    return set;
}

static inline Board board_of(const BoardTables *tables, const Position *position) {
    return board_make(tables, bits_from_squares(position->discs[position->to_move]),
                      bits_from_squares(position->discs[side_other(position->to_move)]), position->to_move);
}

static void take_reserve(Searcher *searcher, const Position *position) {
    searcher->reserve = (Reserve){{0, 0}};
    if (searcher->tables->has_split_supply) {
        const int empties = bits_count(board_empties(searcher->tables, board_of(searcher->tables, position)));
        searcher->reserve.surplus[empties % 2] = 2 * position->in_hand[position->to_move] - empties;
        searcher->reserve.surplus[1 - empties % 2] = 2 * position->in_hand[side_other(position->to_move)] - empties + 1;
    }
}

static int search_position(Searcher *searcher, const Position *position, int depth, Window window) {
    Node node;
    node_set_up(searcher->tables, board_of(searcher->tables, position), &node);
    take_reserve(searcher, position);
    return search(searcher, &node, depth, window);
}

static Square recall_move(Searcher *searcher, const Position *position) {
    take_reserve(searcher, position);
    Entry entry;
    const bool is_known = table_find(searcher->table, make_key(searcher, board_of(searcher->tables, position)), &entry);
    return is_known && entry.cell != NO_CELL ? square_of(entry.cell) : SQUARE_NONE;
}

static int describe_game(const BoardTables *tables, const Position *start, const Square *moves, int count,
                         Features *out) {
    Node node;
    node_set_up(tables, board_of(tables, start), &node);
    for (int i = 0; i < count; i++) {
        Node mover = node;
        Bits legal = board_moves(tables, mover.board);
        if (!bits_any(legal)) {
            node_pass(&node, &mover);
            legal = board_moves(tables, mover.board);
        }
        const int cell = cell_of(moves[i]);
        if (square_column(moves[i]) >= STRIDE || cell >= CELL_COUNT || !bits_has(legal, cell)) {
            return i;
        }
        describe_node(tables, &mover, legal, &out[i]);
        node_play(tables, &mover, cell, board_flips(tables, mover.board, cell), &node);
    }
    return count;
}

static uint64_t perft(Searcher *searcher, Board board, int empties, int depth) {
    Bits moves = find_legal_moves(searcher, board, empties);
    if (depth == 1) {
        return (uint64_t)int_max(bits_count(moves), 1);
    }
    uint64_t leaves = 0;
    if (!bits_any(moves)) {
        pass_reserve(searcher, empties);
        const bool is_over = !bits_any(find_legal_moves(searcher, board_pass(board), empties));
        leaves = is_over ? 1 : perft(searcher, board_pass(board), empties, depth - 1);
        pass_reserve(searcher, empties);
    }
    while (bits_any(moves)) {
        const int cell = bits_take(&moves);
        const Board next = board_play(board, cell, board_flips(searcher->tables, board, cell));
        leaves += perft(searcher, next, empties - 1, depth - 1);
    }
    return leaves;
}

static uint64_t count_leaves(Searcher *searcher, const Position *position, int depth) {
    const Board board = board_of(searcher->tables, position);
    take_reserve(searcher, position);
    return perft(searcher, board, bits_count(board_empties(searcher->tables, board)), depth);
}

static SquareSet find_moves(const BoardTables *tables, const Position *position) {
    return squares_of(board_moves(tables, board_of(tables, position)));
}

static SquareSet find_flips(const BoardTables *tables, const Position *position, Square square) {
    return squares_of(board_flips(tables, board_of(tables, position), cell_of(square)));
}

static SquareSet find_stable(const BoardTables *tables, const Position *position) {
    const Board board = board_of(tables, position);
    return squares_of(find_stable_discs(tables, board.own, board_empties(tables, board), 0));
}

const Kernel KERNEL_NAME = {.stride = STRIDE,
                            .search = search_position,
                            .recall_move = recall_move,
                            .describe_game = describe_game,
                            .count_leaves = count_leaves,
                            .find_moves = find_moves,
                            .find_flips = find_flips,
                            .find_stable = find_stable};
