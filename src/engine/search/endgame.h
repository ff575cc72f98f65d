/* The exact solver for the last ten empty squares, where an evaluation would cost more than it saves. Scores
 * are in discs, and each function only asks whether the score is above `alpha`. */
#pragma once

#include "engine/search/last_empties.h"

enum {
    PARITY_EMPTIES = 5,  /* up to here, moves are ordered by parity alone */
    TABLE_EMPTIES = 8,   /* from here, the table is worth its cache misses */
    SOLVER_EMPTIES = 10, /* up to here, this file does the work */
};

/* Ranks for fastest-first ordering. */
enum { REPLY_RANK = 16, PRIZED_REPLY_RANK = 16, FRONTIER_RANK = 2, PARITY_RANK = 6, TABLE_MOVE_RANK = 1 << 20 };

/* The stability cut-off. Discs that can never turn count against the mover to the end (the other side's, or its own
 * when the goal is fewest), and so cap its margin. This is the cap in discs, or more than `alpha` if it would not help.
 * About two discs stay loose for each empty square, so it is worth looking only if there are that many to spare. */
static inline int cap_by_stability(const BoardTables *tables, Board board, int empties, int alpha) {
    const Bits against = tables->goal_sign > 0 ? board.other : board.own;
    const int best = board_best_margin(tables, board);
    const int needed = (best - alpha + 1) / 2;
    if (cells_worth(tables, against) < needed + 2 * (empties - 2)) {
        return best;
    }
    return best - 2 * cells_worth(tables, find_stable_discs(tables, against, board_empties(tables, board), needed));
}

/* The quadrants that have an odd number of empty squares. */
static inline Bits find_odd_quadrants(const BoardTables *tables, Board board) {
    Bits odd = NO_BITS;
    for (Bits empty = board_empties(tables, board); bits_any(empty);) {
        odd ^= bits_of(&tables->quadrants[bits_take(&empty)]);
    }
    return odd;
}

/* Where the solver stands. */
typedef struct Ending {
    Board board;
    Bits odd; /* as find_odd_quadrants gives it */
    int empties;
} Ending;

static inline Ending ending_play(const BoardTables *tables, Ending ending, int cell, Bits flips) {
    return (Ending){board_play(ending.board, cell, flips), ending.odd ^ bits_of(&tables->quadrants[cell]),
                    ending.empties - 1};
}

static int solve_by_parity(Searcher *searcher, Board board, Bits odd, int empties, Bits moves, int alpha);
static int solve_by_mobility(Searcher *searcher, Board board, Bits odd, int empties, Bits moves, int alpha);

/* `moves` are the mover's by the lines alone, whatever it has in hand. */
ALWAYS_INLINE int solve_ending(Searcher *searcher, Ending ending, Bits moves, int alpha) {
    return ending.empties <= PARITY_EMPTIES
               ? solve_by_parity(searcher, ending.board, ending.odd, ending.empties, moves, alpha)
               : solve_by_mobility(searcher, ending.board, ending.odd, ending.empties, moves, alpha);
}

static int solve_after_pass(Searcher *searcher, Ending ending, int alpha) {
    const Ending passed = {board_pass(ending.board), ending.odd, ending.empties};
    pass_reserve(searcher, ending.empties);
    const Bits moves = find_legal_moves(searcher, passed.board, ending.empties);
    const int score = bits_any(moves) ? -solve_ending(searcher, passed, moves, -alpha - 1)
                                      : board_margin(searcher->tables, ending.board, ending.empties);
    pass_reserve(searcher, ending.empties);
    return score;
}

/* Parity: a move into a region with an odd number of empty squares tends to get the last word there, so those go first.
 */
static int solve_by_parity(Searcher *searcher, Board board, Bits odd, int empties, Bits moves, int alpha) {
    const BoardTables *tables = searcher->tables;
    const Ending ending = {board, odd, empties};
    searcher->nodes++;
    if (!bits_any(moves) || is_out_of_discs(searcher, empties)) {
        return solve_after_pass(searcher, ending, alpha);
    }
    const int cap = cap_by_stability(tables, board, empties, alpha);
    if (cap <= alpha) {
        return cap;
    }
    int best = NO_MARGIN;
    do {
        Bits preferred = bits_any(moves & odd) ? moves & odd : moves;
        const int cell = bits_take(&preferred);
        moves ^= bits_only(cell);
        const Ending next = ending_play(tables, ending, cell, board_flips(tables, board, cell));
        const int score = next.empties == 3 && !HAS_TWISTS && !tables->has_split_supply
                              ? solve_last_three(searcher, next.board, -alpha - 1, next.odd)
                              : solve_by_parity(searcher, next.board, next.odd, next.empties,
                                                board_moves(tables, next.board), -alpha - 1);
        best = int_max(best, -score);
    } while (best <= alpha && bits_any(moves));
    return best;
}

/* Fastest first: a move that leaves few replies is often good, and is cheap to search even when it is not. */
static inline int rank_by_mobility(const BoardTables *tables, Board after, const Move *move) {
    const Bits frontier = cells_grow(tables, after.other) & board_empties(tables, after);
    return tables->cell_values[move->cell] - REPLY_RANK * bits_count(move->replies) -
           PRIZED_REPLY_RANK * bits_count(move->replies & bits_of(&tables->prized)) -
           FRONTIER_RANK * bits_count(frontier);
}

ALWAYS_INLINE void list_by_mobility(const Searcher *searcher, Ending ending, Bits moves, int first, MoveList *list) {
    const BoardTables *tables = searcher->tables;
    int count = 0;
    for (; bits_any(moves); count++) {
        Move move = {.cell = bits_take(&moves)};
        move.flips = board_flips(tables, ending.board, move.cell);
        const Board after = board_play(ending.board, move.cell, move.flips);
        if (ending.empties > TABLE_EMPTIES) {
            table_prefetch(searcher->table, make_key(searcher, after));
        }
        move.replies = board_moves(tables, after);
        list->moves[count] = move;
        rank_move(list, count,
                  rank_by_mobility(tables, after, &move) + PARITY_RANK * bits_has(ending.odd, move.cell) +
                      TABLE_MOVE_RANK * (move.cell == first));
    }
    list->count = count;
}

/* Searches the moves, `*cell` first if it is among them, and leaves the best in `*cell`. */
ALWAYS_INLINE int solve_moves(Searcher *searcher, Ending ending, Bits moves, int alpha, int *cell) {
    MoveList list;
    list_by_mobility(searcher, ending, moves, *cell, &list);
    int best = NO_MARGIN;
    for (int i = 0; i < list.count && best <= alpha; i++) {
        const Move *move = pick_move(&list, i);
        const Ending next = ending_play(searcher->tables, ending, move->cell, move->flips);
        const int score = -solve_ending(searcher, next, move->replies, -alpha - 1);
        *cell = score > best ? move->cell : *cell;
        best = int_max(best, score);
    }
    return best;
}

static int solve_with_table(Searcher *searcher, Ending ending, Bits moves, int alpha) {
    const Key key = make_key(searcher, ending.board);
    Entry entry = {.cell = NO_CELL};
    if (table_find(searcher->table, key, &entry) && entry.depth == ending.empties && entry.caution == CAUTION_EXACT) {
        if (entry.lower > alpha * SCORE_PER_DISC) {
            return entry.lower / SCORE_PER_DISC;
        }
        if (entry.upper <= alpha * SCORE_PER_DISC) {
            return entry.upper / SCORE_PER_DISC;
        }
    }
    const int best = solve_moves(searcher, ending, moves, alpha, &entry.cell);
    table_store(searcher->table, key,
                (Entry){.lower = best > alpha ? best * SCORE_PER_DISC : -SCORE_INFINITE,
                        .upper = best > alpha ? SCORE_INFINITE : best * SCORE_PER_DISC,
                        .cell = best > alpha ? entry.cell : NO_CELL,
                        .depth = ending.empties,
                        .caution = CAUTION_EXACT});
    return best;
}

static int solve_by_mobility(Searcher *searcher, Board board, Bits odd, int empties, Bits moves, int alpha) {
    const Ending ending = {board, odd, empties};
    searcher->nodes++;
    if (!bits_any(moves) || is_out_of_discs(searcher, empties)) {
        return solve_after_pass(searcher, ending, alpha);
    }
    const int cap = cap_by_stability(searcher->tables, board, empties, alpha);
    if (cap <= alpha) {
        return cap;
    }
    int cell = NO_CELL;
    return empties >= TABLE_EMPTIES ? solve_with_table(searcher, ending, moves, alpha)
                                    : solve_moves(searcher, ending, moves, alpha, &cell);
}

/* The way in from the main search, in its units. */
static int solve(Searcher *searcher, Board board, int empties, int alpha) {
    const Ending ending = {board, find_odd_quadrants(searcher->tables, board), empties};
    const int alpha_in_discs = round_down(alpha, SCORE_PER_DISC) / SCORE_PER_DISC;
    return SCORE_PER_DISC * solve_ending(searcher, ending, board_moves(searcher->tables, board), alpha_in_discs);
}
