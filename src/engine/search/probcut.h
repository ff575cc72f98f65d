/* Multi-ProbCut. A shallow search predicts a deep one, with an error whose spread has been measured for this very
 * evaluation. If the shallow score is far enough outside the window, the deep one very likely is too, and is skipped.
 * This is the only pruning that can be wrong, and CAUTION_EXACT turns it off. */
#pragma once

#include "engine/search/endgame.h"
#include "engine/search/leaves.h"

/* How far is far enough, in hundredths of a standard deviation. */
static const int CONFIDENCES[CAUTION_EXACT] = {[CAUTION_BOLD] = 110, [CAUTION_FIRM] = 170, [CAUTION_CAREFUL] = 250};

static inline int find_probe_margin(const Searcher *searcher, int depth, int empties) {
    const BoardTables *tables = searcher->tables;
    const int spread = depth >= empties
                           ? tables->spreads.endgame[int_min(empties, SPREAD_EMPTIES - 1)]
                           : tables->spreads.midgame[tables->phases[empties]][int_min(depth, SPREAD_DEPTHS - 1)];
    return spread * CONFIDENCES[searcher->caution] / 100;
}

static bool probe_is_above(Searcher *searcher, const Node *node, int depth, int guess, int alpha) {
    const Caution caution = searcher->caution;
    searcher->caution = CAUTION_BOLD;
    const int score = depth == 0 ? guess : search(searcher, node, depth, window_above(alpha));
    searcher->caution = caution;
    return score > alpha;
}

/* If so, `bound` is the score to return. */
static bool is_probably_outside(Searcher *searcher, const Node *node, Bits moves, int depth, Window window,
                                int *bound) {
    if (searcher->caution == CAUTION_EXACT || !window_is_null(window) || depth < 2) {
        return false;
    }
    const BoardTables *tables = searcher->tables;
    const int margin = find_probe_margin(searcher, depth, node->empties);
    const int probe_depth = searcher_probe_depth(depth, node->empties);
    const int grain = depth >= node->empties ? tables->grain : 1;
    const int highest = board_best_margin(tables, node->board) * SCORE_PER_DISC;
    const int lowest = -board_best_margin(tables, board_pass(node->board)) * SCORE_PER_DISC;

    /* The evaluation says which side of the window is worth probing. */
    const int guess = guess_score(searcher, node, moves);
    if (guess >= window.beta && window.alpha + margin < highest &&
        probe_is_above(searcher, node, probe_depth, guess, window.alpha + margin)) {
        *bound = -round_down(-window.beta, grain);
        return true;
    }
    if (guess <= window.alpha && window.alpha - margin > lowest &&
        !probe_is_above(searcher, node, probe_depth, guess, window.alpha - margin)) {
        *bound = round_down(window.alpha, grain);
        return true;
    }
    return false;
}
