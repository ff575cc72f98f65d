/* A guess at the final margin, without searching. */
#pragma once

#include "engine/search/node.h"

/* The unlearned evaluation's terms, in hundredths of a disc. */
enum {
    MOVE_WORTH = 100,
    FRONTIER_WORTH = 30,
    CORNER_WORTH = 800,
    BESIDE_CORNER_WORTH = 120,
    INSIDE_CORNER_WORTH = 350
};
enum { EDGE_WORTH = 30, LATE_DISC_WORTH = 20, LATE_PHASES = 4 };

static inline int count_lead(Board board, Bits within) {
    return bits_count(board.own & within) - bits_count(board.other & within);
}

/* Where any empty square is a move, only those that capture say anything about a position. */
static inline Bits find_captures(const BoardTables *tables, Board board, Bits moves) {
    return HAS_TWISTS && tables->captures_optionally ? board_captures(tables, board, moves) : moves;
}

/* In hundredths of a disc. */
enum {
    LOOSE_GOLD_WORTH = 120, /* on a full board; on an empty one, it will turn many times yet */
    ANCHOR_WORTH = 100,
    EARLY_ANCHOR_WORTH = 400, /* more, on an empty board, for the runs that it will close */
    BOMBED_CORNER_WORTH = -400,
    LAST_MOVE_WORTH = 27 /* for each square; equal players end about 12 apart on 6x6, and 16 on 8x8 */
};

/* What the evaluations, which know only discs and the board's shape, leave out of the mover's score. */
static inline int correct_for_twists(const BoardTables *tables, const Node *node) {
    const Board board = node->board;
    const Bits gold = bits_of(&tables->special[SPECIAL_GOLD]);
    const Bits safe = bits_of(&tables->safe);
    const Bits anchors = bits_of(&tables->special[SPECIAL_ANCHOR]) & ~bits_of(&tables->corners);
    const Bits bombed = cells_grow(tables, board_empties(tables, board) & bits_of(&tables->special[SPECIAL_BOMB]));
    const int fading = EARLY_ANCHOR_WORTH * count_lead(board, anchors) * node->empties +
                       LOOSE_GOLD_WORTH * count_lead(board, gold & ~safe) * (tables->square_count - node->empties);
    const int lasting = SCORE_PER_DISC * (board_komi(board) + (GOLD_WORTH - 1) * count_lead(board, gold & safe)) +
                        ANCHOR_WORTH * count_lead(board, anchors) +
                        BOMBED_CORNER_WORTH * count_lead(board, bits_of(&tables->bombed_corners) & bombed);
    return tables->goal_sign * (lasting + fading / tables->square_count);
}

/* Two rules change what matters. With no edge to shelter behind, the last move turns a large part of the board for
 * good, and so a pass is worth playing for. With any square open, the game is a race for stable discs. */
static inline int weigh_open_play(const BoardTables *tables, const Node *node) {
    if (tables->wraps) {
        return (node->empties % 2 == 1 ? 1 : -1) * LAST_MOVE_WORTH * tables->square_count;
    }
    if (!tables->captures_optionally) {
        return 0;
    }
    const Bits empty = board_empties(tables, node->board);
    return SCORE_PER_DISC * (cells_worth(tables, find_stable_discs(tables, node->board.own, empty, 0)) -
                             cells_worth(tables, find_stable_discs(tables, node->board.other, empty, 0)));
}

/* Textbook play on any board: keep moves, stay off the frontier, and take corners but not the squares that give them
 * away. When the goal is fewest, what is good to hold changes sign, but having moves does not. */
static __attribute__((noinline)) int evaluate_unlearned(const BoardTables *tables, const Node *node, Bits moves) {
    const Board board = node->board;
    const Bits empty = board_empties(tables, board);
    const Bits edges = bits_of(&tables->edges);
    const Bits corners = bits_of(&tables->corners);
    const Bits exposed = cells_grow(tables, corners & empty) & ~corners;
    const int lateness = int_max(LATE_PHASES - tables->phases[node->empties], 0);
    const int holdings = CORNER_WORTH * count_lead(board, corners) + EDGE_WORTH * count_lead(board, edges) -
                         BESIDE_CORNER_WORTH * count_lead(board, exposed & edges) -
                         INSIDE_CORNER_WORTH * count_lead(board, exposed & ~edges) +
                         LATE_DISC_WORTH * lateness * count_lead(board, ~NO_BITS);
    const int freedom = MOVE_WORTH * (bits_count(find_captures(tables, board, moves)) -
                                      bits_count(board_captures(tables, board_pass(board), empty))) -
                        FRONTIER_WORTH * count_lead(board, cells_grow(tables, empty));
    const int extra =
        HAS_TWISTS ? tables->goal_sign * weigh_open_play(tables, node) + correct_for_twists(tables, node) : 0;
    return tables->goal_sign * holdings + freedom + extra;
}

static inline int16_t scale_count(const BoardTables *tables, int count) {
    return (int16_t)(count * tables->count_scale >> 8);
}

ALWAYS_INLINE void describe_node(const BoardTables *tables, const Node *node, Bits moves, Features *restrict out) {
    for (int i = 0; i < PATTERN_COUNT; i++) {
        out->rows[i] = tables->first_rows[i] + node->own_view.indices[i];
    }
    const Board board = node->board;
    const Bits empty = board_empties(tables, board);
    out->counts[COUNT_OWN_MOVES] = scale_count(tables, bits_count(find_captures(tables, board, moves)));
    out->counts[COUNT_OTHER_MOVES] = scale_count(tables, bits_count(board_captures(tables, board_pass(board), empty)));
    out->counts[COUNT_OWN_FRONTIER] = scale_count(tables, bits_count(cells_grow(tables, board.own) & empty));
    out->counts[COUNT_OTHER_FRONTIER] = scale_count(tables, bits_count(cells_grow(tables, board.other) & empty));
    out->counts[COUNT_LEAD] = scale_count(tables, count_lead(board, ~NO_BITS));
    out->counts[COUNT_PARITY] = (int16_t)(node->empties % 2 * INPUT_ONE);
    out->counts[COUNT_EMPTIES] = scale_count(tables, node->empties);
    out->counts[COUNT_BOARD_SIZE] = (int16_t)(tables->square_count - NARROW_CELLS);
    out->phase = tables->phases[node->empties];
    out->correction = HAS_TWISTS ? correct_for_twists(tables, node) : 0;
}

/* For a mover who has these moves, and at least one. A guess never claims as much as a wipe-out. */
static int evaluate(const BoardTables *tables, const Node *node, Bits moves) {
    const int whole_board = tables->square_count * SCORE_PER_DISC;
    int score = 0;
    if (tables->network != NULL) {
        Features features;
        describe_node(tables, node, moves, &features);
        score = (int)((int64_t)infer(tables->network, &features) * whole_board / (4 * (int64_t)OUTPUT_ONE)) +
                features.correction;
    } else {
        score = evaluate_unlearned(tables, node, moves);
    }
    const int highest = int_min(board_best_margin(tables, node->board) * SCORE_PER_DISC, PACKED_SCORE_LIMIT);
    const int lowest =
        -int_min(board_best_margin(tables, board_pass(node->board)) * SCORE_PER_DISC, PACKED_SCORE_LIMIT);
    return int_clamp(score, lowest + 1, highest - 1);
}
