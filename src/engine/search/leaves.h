/* The last plies before the evaluation: plain alpha-beta, with nothing that costs more than the few nodes it saves. */
#pragma once

#include "engine/search/evaluate.h"

enum { LEAF_DEPTH = 2 };

static int search(Searcher *searcher, const Node *node, int depth, Window window);

/* Evaluation cache: ordering, ProbCut and transpositions all come back to the same positions soon after. */
static inline int guess_score(Searcher *searcher, const Node *node, Bits moves) {
    const Key key = make_key(searcher, node->board);
    uint64_t *slot = &searcher->guesses[key.index >> (64 - GUESS_BITS)];
    const uint64_t seal = (key.check ^ key.check << 32) & ~(uint64_t)UINT16_MAX;
    if ((*slot ^ seal) > UINT16_MAX) {
        *slot = seal | (uint16_t)evaluate(searcher->tables, node, moves);
    }
    return (int16_t)*slot;
}

/* For a mover with no move. A pass fills no square, so it costs no depth. */
static int search_after_pass(Searcher *searcher, const Node *node, int depth, Window window) {
    Node passed;
    node_pass(node, &passed);
    pass_reserve(searcher, node->empties);
    const int score = bits_any(find_legal_moves(searcher, passed.board, node->empties))
                          ? -search(searcher, &passed, depth, window_flip(window))
                          : SCORE_PER_DISC * board_margin(searcher->tables, node->board, node->empties);
    pass_reserve(searcher, node->empties);
    return score;
}

/* Killer move: what refuted a neighbouring line will often refute this one. After it, safe squares come before risky.
 */
static inline int take_likeliest(const Searcher *searcher, int empties, Bits *moves) {
    const Bits killer = *moves & bits_only(searcher->killers[empties]);
    const Bits prized = *moves & bits_of(&searcher->tables->prized);
    const Bits safe = *moves & ~bits_of(&searcher->tables->risky);
    Bits preferred = bits_any(killer) ? killer : bits_any(prized) ? prized : bits_any(safe) ? safe : *moves;
    const int cell = bits_take(&preferred);
    *moves ^= bits_only(cell);
    return cell;
}

static bool is_probably_outside(Searcher *searcher, const Node *node, Bits moves, int depth, Window window, int *bound);

static int search_leaves(Searcher *searcher, const Node *node, int depth, Window window) {
    const BoardTables *tables = searcher->tables;
    searcher->nodes++;
    Bits moves = find_legal_moves(searcher, node->board, node->empties);
    if (!bits_any(moves)) {
        return search_after_pass(searcher, node, depth, window);
    }
    if (depth == 0) {
        return guess_score(searcher, node, moves);
    }
    int best = -SCORE_INFINITE;
    if (is_probably_outside(searcher, node, moves, depth, window, &best)) {
        return best;
    }
    while (bits_any(moves)) {
        const int cell = take_likeliest(searcher, node->empties, &moves);
        Node next;
        node_play(tables, node, cell, board_flips(tables, node->board, cell), &next);
        best = int_max(best, -search_leaves(searcher, &next, depth - 1, window_flip(window)));
        if (best >= window.beta) {
            searcher->killers[node->empties] = (uint16_t)cell;
            break;
        }
        window.alpha = int_max(window.alpha, best);
    }
    return best;
}
