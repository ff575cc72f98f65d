/* Positions and moves as the search holds them. Like all of search/, this is compiled once in each kernel, which has
 * already defined Bits, Board, and the bits_, cells_, board_ and infer functions. */
#pragma once

typedef struct Move {
    Bits flips;
    Bits replies; /* set when the moves are ranked */
    int cell;
} Move;

enum { TICKET_BITS = 8, TICKET_INDEX = (1 << TICKET_BITS) - 1 };

typedef struct MoveList {
    Move moves[CELL_COUNT];
    int tickets[CELL_COUNT]; /* a move's rank above its index, so that sorting moves only these */
    int count;
} MoveList;

static inline Bits board_empties(const BoardTables *tables, Board board) {
    return bits_of(&tables->squares) & ~(board.own | board.other);
}

static inline Bits board_moves(const BoardTables *tables, Board board) {
    const Bits empty = board_empties(tables, board);
    return HAS_TWISTS && tables->captures_optionally ? empty : board_captures(tables, board, empty);
}

static inline Board board_play(Board board, int cell, Bits flips) {
    board.own ^= flips ^ bits_only(cell);
    board.other ^= flips;
    return board_pass(board);
}

/* The margin, in discs, of a game that has ended. */
static inline int board_margin(const BoardTables *tables, Board board, int empties) {
    const int unfilled = HAS_TWISTS ? cells_worth(tables, board_empties(tables, board)) : empties;
    const int lead = 2 * cells_worth(tables, board.own) + unfilled - tables->worth + board_komi(board);
    const int margin = tables->goal_sign * lead;
    return margin + ((margin > 0) - (margin < 0)) * unfilled * tables->empty_worth;
}

/* The mover's margin, in discs, if everything goes its way. */
static inline int board_best_margin(const BoardTables *tables, Board board) {
    return tables->worth + tables->goal_sign * board_komi(board);
}

/* If every disc of a set is sheltered by the set, none can be the first to turn, so all are stable. Dropping the
 * unsheltered ones until none is left finds the largest such set. It gives up once they are worth less than `needed`.
 */
static inline Bits find_stable_discs(const BoardTables *tables, Bits discs, Bits empty, int needed) {
    const Bits safe = HAS_TWISTS ? discs & bits_of(&tables->safe) : NO_BITS;
    for (;;) {
        const Bits sheltered = cells_find_sheltered(tables, discs, empty);
        if (cells_worth(tables, sheltered | safe) < needed) {
            return NO_BITS;
        }
        if (!bits_any(sheltered ^ discs)) {
            return discs | safe;
        }
        discs = sheltered;
    }
}

static inline bool is_out_of_discs(const Searcher *searcher, int empties) {
    return searcher->tables->has_split_supply && searcher->reserve.surplus[empties % 2] + empties <= 0;
}

static inline Bits find_legal_moves(const Searcher *searcher, Board board, int empties) {
    return is_out_of_discs(searcher, empties) ? NO_BITS : board_moves(searcher->tables, board);
}

/* Brings the discs in hand up to date after a pass. Doing it again takes the pass back. */
static inline void pass_reserve(Searcher *searcher, int empties) {
    if (searcher->tables->has_split_supply) {
        int *surplus = searcher->reserve.surplus;
        const int passers = surplus[empties % 2];
        surplus[empties % 2] = surplus[1 - empties % 2] - 1;
        surplus[1 - empties % 2] = passers + 1;
    }
}

static inline Key make_key(const Searcher *searcher, Board board) {
    const uint64_t other = bits_digest(searcher->tables, board.other);
    uint64_t mixed = bits_digest(searcher->tables, board.own) * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    const uint64_t in_hand = (uint64_t)searcher->reserve.surplus[0] * 1024 + (uint64_t)searcher->reserve.surplus[1];
    const uint64_t komi = (uint64_t)board_komi(board) * UINT64_C(0xA0761D6478BD642F);
    return (Key){.index = (mixed ^ other ^ other >> 29) * UINT64_C(0xBF58476D1CE4E5B9),
                 .check = mixed + other + komi + in_hand * UINT64_C(0x94D049BB133111EB)};
}

/* A higher rank is tried sooner. */
static inline void rank_move(MoveList *list, int index, int rank) {
    list->tickets[index] = rank * (1 << TICKET_BITS) + index;
}

/* The move whose turn is `turn`, once every earlier turn has been picked. Most nodes end before a full sort would pay.
 */
static inline const Move *pick_move(MoveList *list, int turn) {
    int best = list->tickets[turn];
    for (int i = turn + 1; i < list->count; i++) {
        const int ticket = list->tickets[i];
        list->tickets[i] = int_min(ticket, best);
        best = int_max(ticket, best);
    }
    return &list->moves[best & TICKET_INDEX];
}
