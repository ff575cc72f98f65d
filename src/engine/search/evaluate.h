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

/* Textbook play on any board: keep moves, stay off the frontier, and take corners but not the squares that give them
 * away. When the goal is fewest, what is good to hold changes sign, but having moves does not. */
static __attribute__((noinline)) int evaluate_unlearned(const BoardTables *tables, const Node *node, Bits moves) {
    const Board board = node->board;
    const Bits empty = board_empties(tables, board);
    const Bits edges = bits_of(&tables->edges);
    const Bits corners = bits_of(&tables->corners);
    const Bits exposed = bits_grow(corners & empty) & ~corners;
    const int lateness = int_max(LATE_PHASES - tables->phases[node->empties], 0);
    const int holdings = CORNER_WORTH * count_lead(board, corners) + EDGE_WORTH * count_lead(board, edges) -
                         BESIDE_CORNER_WORTH * count_lead(board, exposed & edges) -
                         INSIDE_CORNER_WORTH * count_lead(board, exposed & ~edges) +
                         LATE_DISC_WORTH * lateness * count_lead(board, ~NO_BITS);
    const int freedom = MOVE_WORTH * (bits_count(moves) - bits_count(board_moves(tables, board_pass(board)))) -
                        FRONTIER_WORTH * count_lead(board, bits_grow(empty));
    return tables->goal_sign * holdings + freedom;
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
    out->counts[COUNT_OWN_MOVES] = scale_count(tables, bits_count(moves));
    out->counts[COUNT_OTHER_MOVES] = scale_count(tables, bits_count(lines_find_moves(board.other, board.own, empty)));
    out->counts[COUNT_OWN_FRONTIER] = scale_count(tables, bits_count(bits_grow(board.own) & empty));
    out->counts[COUNT_OTHER_FRONTIER] = scale_count(tables, bits_count(bits_grow(board.other) & empty));
    out->counts[COUNT_LEAD] = scale_count(tables, count_lead(board, ~NO_BITS));
    out->counts[COUNT_PARITY] = (int16_t)(node->empties % 2 * INPUT_ONE);
    out->counts[COUNT_EMPTIES] = scale_count(tables, node->empties);
    out->counts[COUNT_BOARD_SIZE] = (int16_t)(tables->square_count - NARROW_CELLS);
    out->phase = tables->phases[node->empties];
}

/* For a mover who has these moves, and at least one. A guess never claims as much as a wipe-out. */
static int evaluate(const BoardTables *tables, const Node *node, Bits moves) {
    const int whole_board = tables->square_count * SCORE_PER_DISC;
    int score = 0;
    if (tables->network != NULL) {
        Features features;
        describe_node(tables, node, moves, &features);
        score = (int)((int64_t)infer(tables->network, &features) * whole_board / (4 * (int64_t)OUTPUT_ONE));
    } else {
        score = evaluate_unlearned(tables, node, moves);
    }
    return int_clamp(score, 1 - whole_board, whole_board - 1);
}
