/* What rules_plain.h does, under any rules. The quick lines_ functions still serve wherever no twist touches them. */
#pragma once

enum { HAS_TWISTS = true };
enum { EAST = 0, SOUTH = 2, WEST = 4, NORTH = 6 };

typedef struct Board {
    Bits own, other;
    int komi; /* added to the mover's lead, and so the only trace of its colour */
} Board;

static inline Board board_make(const BoardTables *tables, Bits own, Bits other, Side mover) {
    return (Board){own, other, mover == SIDE_WHITE ? tables->komi : -tables->komi};
}

static inline Board board_pass(Board board) {
    return (Board){board.other, board.own, -board.komi};
}

static inline int board_komi(Board board) {
    return board.komi;
}

static inline int cells_worth(const BoardTables *tables, Bits cells) {
    return bits_count(cells) + (GOLD_WORTH - 1) * bits_count(cells & bits_of(&tables->special[SPECIAL_GOLD]));
}

/* One step of `stride` towards a rim. What is on the rim goes back a whole lap, or is lost at a wall. */
ALWAYS_INLINE Bits cells_step_straight(const BoardTables *tables, Bits cells, int rim, int stride, int lap) {
    const Bits leaving = cells & bits_of(&tables->rims[rim]);
    return bits_shift(cells ^ leaving, stride) | bits_shift(tables->wraps ? leaving : NO_BITS, stride * (1 - lap));
}

/* As variant_step, except that it may step onto holes. */
ALWAYS_INLINE Bits cells_step(const BoardTables *tables, Bits cells, int direction) {
    const Direction step = DIRECTIONS[direction];
    if (step.columns != 0) {
        cells = cells_step_straight(tables, cells, step.columns > 0 ? EAST : WEST, step.columns, tables->width);
    }
    if (step.rows != 0) {
        cells = cells_step_straight(tables, cells, step.rows > 0 ? SOUTH : NORTH, step.rows * STRIDE, tables->height);
    }
    return cells;
}

/* The unbroken runs of `through` that start one step on from `from`. */
ALWAYS_INLINE Bits cells_fill(const BoardTables *tables, Bits from, Bits through, int direction) {
    Bits rest = through;
    while (bits_any(from = cells_step(tables, from, direction) & rest)) {
        rest ^= from;
    }
    return through ^ rest;
}

static inline Bits cells_grow(const BoardTables *tables, Bits cells) {
    const Bits row = cells | cells_step(tables, cells, EAST) | cells_step(tables, cells, WEST);
    return row | cells_step(tables, row, SOUTH) | cells_step(tables, row, NORTH);
}

/* The one gap in each ring that the other side otherwise fills, if it has a disc there that can turn. */
static inline Bits find_ring_gaps(const BoardTables *tables, Bits other, Bits loose) {
    Bits gaps = NO_BITS;
    for (int i = 0; i < tables->ring_count; i++) {
        const Bits ring = bits_of(&tables->rings[i]);
        if (bits_count(ring & ~other) == 1 && bits_any(ring & loose)) {
            gaps |= ring & ~other;
        }
    }
    return gaps;
}

static Bits find_twisted_captures(const BoardTables *tables, Bits own, Bits other) {
    const Bits anchored = other & bits_of(&tables->special[SPECIAL_ANCHOR]);
    const Bits loose = other ^ anchored;
    Bits beyond = find_ring_gaps(tables, other, loose);
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        /* A run counts from its first disc that can turn. */
        const Bits starts = bits_any(anchored) ? own | cells_fill(tables, own, anchored, direction) : own;
        Bits front = cells_step(tables, starts, direction) & loose;
        while (bits_any(front)) {
            front = cells_step(tables, front, direction);
            beyond |= front;
            front &= other;
        }
    }
    return beyond;
}

static inline Bits board_captures(const BoardTables *tables, Board board, Bits empty) {
    return tables->wraps || bits_any(board.other & bits_of(&tables->special[SPECIAL_ANCHOR]))
               ? find_twisted_captures(tables, board.own, board.other) & empty
               : lines_find_moves(board.own, board.other, empty);
}

static Bits find_wrapping_runs(const BoardTables *tables, Bits own, Bits other, int cell) {
    const Bits placed = bits_only(cell);
    Bits runs = NO_BITS;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Bits run = NO_BITS;
        Bits next = placed;
        while (bits_any((next = cells_step(tables, next, direction)) & other)) {
            run |= next;
        }
        runs |= bits_any(next & (own | placed)) ? run : NO_BITS;
    }
    return runs;
}

static inline Bits board_flips(const BoardTables *tables, Board board, int cell) {
    Bits flips = tables->wraps ? find_wrapping_runs(tables, board.own, board.other, cell)
                               : lines_find_flips(tables, board.own, board.other, cell);
    if (bits_has(bits_of(&tables->special[SPECIAL_BOMB]), cell)) {
        flips |= bits_of(&tables->neighbours[cell]) & board.other;
    }
    return flips & ~bits_of(&tables->special[SPECIAL_ANCHOR]);
}

/* An anchored disc gets no favour here: a run passes through it, so it shelters no other. Where the edges wrap, a disc
 * is taken to be sheltered only if all its lines are full. */
static inline Bits cells_find_sheltered(const BoardTables *tables, Bits discs, Bits empty) {
    const Bits bombed = cells_grow(tables, empty & bits_of(&tables->special[SPECIAL_BOMB]));
    discs &= ~bombed | bits_of(&tables->special[SPECIAL_ANCHOR]);
    if (!tables->wraps) {
        return lines_find_sheltered(tables, discs, empty);
    }
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        discs &= ~cells_fill(tables, empty, bits_of(&tables->squares), direction);
    }
    return discs;
}
