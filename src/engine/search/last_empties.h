/* The last few empty squares, where most of a solve's nodes are. Here it is cheaper to try each empty square than to
 * generate moves. Scores are in discs, and each function only asks whether the score is above `alpha`. It knows
 * nothing of twists or of a split supply. */
#pragma once

#include "engine/search/board.h"

enum { NO_MARGIN = -SCORE_INFINITE / SCORE_PER_DISC };

ALWAYS_INLINE Bits try_cell(const BoardTables *tables, Board board, int cell) {
    return bits_any(board.other & bits_of(&tables->neighbours[cell])) ? board_flips(tables, board, cell) : NO_BITS;
}

/* No one has a choice, so the flips only need counting. */
ALWAYS_INLINE int solve_last_one(Searcher *searcher, Board board, int cell) {
    const BoardTables *tables = searcher->tables;
    searcher->nodes++;
    const int lead = 2 * bits_count(board.own) + 1 - tables->square_count;
    const int gained = last_count_flips(tables, board.own, cell);
    if (gained > 0) {
        return tables->goal_sign * (lead + 2 * gained + 1);
    }
    const int lost = last_count_flips(tables, board.other, cell);
    return lost > 0 ? tables->goal_sign * (lead - 2 * lost - 1) : board_margin(tables, board, 1);
}

/* The mover's best, or NO_MARGIN if it has no move. */
ALWAYS_INLINE int try_last_two(Searcher *searcher, Board board, int alpha, int a, int b) {
    searcher->nodes++;
    int best = NO_MARGIN;
    Bits flips = try_cell(searcher->tables, board, a);
    if (bits_any(flips)) {
        best = -solve_last_one(searcher, board_play(board, a, flips), b);
        if (best > alpha) {
            return best;
        }
    }
    flips = try_cell(searcher->tables, board, b);
    return bits_any(flips) ? int_max(best, -solve_last_one(searcher, board_play(board, b, flips), a)) : best;
}

static int solve_last_two(Searcher *searcher, Board board, int alpha, int a, int b) {
    const int best = try_last_two(searcher, board, alpha, a, b);
    if (best != NO_MARGIN) {
        return best;
    }
    const int reply = try_last_two(searcher, board_pass(board), -alpha - 1, a, b);
    return reply != NO_MARGIN ? -reply : board_margin(searcher->tables, board, 2);
}

ALWAYS_INLINE int try_one_of_three(Searcher *searcher, Board board, int alpha, int cell, int a, int b) {
    const Bits flips = try_cell(searcher->tables, board, cell);
    return bits_any(flips) ? -solve_last_two(searcher, board_play(board, cell, flips), -alpha - 1, a, b) : NO_MARGIN;
}

ALWAYS_INLINE int try_last_three(Searcher *searcher, Board board, int alpha, int a, int b, int c) {
    searcher->nodes++;
    int best = try_one_of_three(searcher, board, alpha, a, b, c);
    if (best <= alpha) {
        best = int_max(best, try_one_of_three(searcher, board, alpha, b, a, c));
    }
    return best > alpha ? best : int_max(best, try_one_of_three(searcher, board, alpha, c, a, b));
}

/* `odd` is the quadrants with an odd number of empty squares: at least one, whose square is tried first. */
static int solve_last_three(Searcher *searcher, Board board, int alpha, Bits odd) {
    Bits empty = board_empties(searcher->tables, board);
    odd &= empty;
    const int a = bits_take(&odd);
    empty ^= bits_only(a);
    const int b = bits_take(&empty);
    const int c = bits_take(&empty);
    const int best = try_last_three(searcher, board, alpha, a, b, c);
    if (best != NO_MARGIN) {
        return best;
    }
    const int reply = try_last_three(searcher, board_pass(board), -alpha - 1, a, b, c);
    return reply != NO_MARGIN ? -reply : board_margin(searcher->tables, board, 3);
}
