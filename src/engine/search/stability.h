/* The stability cut-off. Discs that can never turn count against the mover to the end (the other side's, or its own
 * when the goal is fewest), and so cap its margin. */
#pragma once

#include "engine/search/board.h"

/* If every disc of a set is sheltered by the set, none can be the first to turn, so all are stable. Dropping the
 * unsheltered ones until none is left finds the largest such set. It gives up once it has fewer than `needed`. */
static inline Bits find_stable_discs(const BoardTables *tables, Bits discs, Bits empty, int needed) {
    for (;;) {
        const Bits sheltered = lines_find_sheltered(tables, discs, empty);
        if (bits_count(sheltered) < needed) {
            return NO_BITS;
        }
        if (!bits_any(sheltered ^ discs)) {
            return discs;
        }
        discs = sheltered;
    }
}

/* The cap in discs, or more than `alpha` if it would not help. About two discs stay loose for each empty square, so it
 * is worth looking only if there are that many to spare. */
static inline int cap_by_stability(const BoardTables *tables, Board board, int empties, int alpha) {
    const Bits against = tables->goal_sign > 0 ? board.other : board.own;
    const int needed = (tables->square_count - alpha + 1) / 2;
    if (bits_count(against) < needed + 2 * (empties - 2)) {
        return tables->square_count;
    }
    return tables->square_count -
           2 * bits_count(find_stable_discs(tables, against, board_empties(tables, board), needed));
}
