#include "engine/perft.h"

#include "base/memory.h"
#include "engine/kernel.h"

#include <stdlib.h>

/* The plain rules play out any setup, and the kernel the rest. */
static uint64_t count_leaves(const Kernel *kernel, Searcher *searcher, const Variant *variant, const Position *position,
                             int depth) {
    if (depth <= 0 || position_is_over(position, variant)) {
        return 1;
    }
    if (position->setup_left == 0) {
        return kernel->count_leaves(searcher, position, depth);
    }
    if (position_must_pass(position, variant)) {
        const Position passed = position_pass(position);
        return count_leaves(kernel, searcher, variant, &passed, depth - 1);
    }
    uint64_t leaves = 0;
    SquareSet moves = position_find_moves(position, variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(position, variant, move);
        leaves += count_leaves(kernel, searcher, variant, &next, depth - 1);
    }
    return leaves;
}

uint64_t engine_perft(const Variant *variant, const Position *position, int depth) {
    const Kernel *kernel = kernel_choose(KERNEL_FASTEST, variant);
    BoardTables *tables = memory_allocate(1, sizeof *tables);
    board_tables_prepare(tables, variant, kernel->stride, NULL);
    Searcher searcher = {.tables = tables};
    const uint64_t leaves = count_leaves(kernel, &searcher, variant, position, depth);
    free(tables);
    return leaves;
}
