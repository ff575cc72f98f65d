/* The rules as the search asks for them, for variants without twists. rules_general.h has the same functions. */
#pragma once

enum { HAS_TWISTS = false };

/* Always from the side of the mover. */
typedef struct Board {
    Bits own, other;
} Board;

static inline Board board_make(const BoardTables *tables, Bits own, Bits other, Side mover) {
    (void)tables;
    (void)mover;
    return (Board){own, other};
}

static inline Board board_pass(Board board) {
    return (Board){board.other, board.own};
}

/* What is added to the mover's lead. */
static inline int board_komi(Board board) {
    (void)board;
    return 0;
}

/* What discs on these cells count for. */
static inline int cells_worth(const BoardTables *tables, Bits cells) {
    (void)tables;
    return bits_count(cells);
}

/* The cells of a set, and all that touch them. */
static inline Bits cells_grow(const BoardTables *tables, Bits cells) {
    (void)tables;
    const Bits row = cells | bits_up(cells & ~LAST_COLUMN, 1) | bits_down(cells & ~FIRST_COLUMN, 1);
    return row | bits_up(row, STRIDE) | bits_down(row, STRIDE);
}

/* The empty cells from which the mover would outflank a disc. */
static inline Bits board_captures(const BoardTables *tables, Board board, Bits empty) {
    (void)tables;
    return lines_find_moves(board.own, board.other, empty);
}

static inline Bits board_flips(const BoardTables *tables, Board board, int cell) {
    return lines_find_flips(tables, board.own, board.other, cell);
}

/* Those of `discs` that cannot be the first of them to turn. */
static inline Bits cells_find_sheltered(const BoardTables *tables, Bits discs, Bits empty) {
    return lines_find_sheltered(tables, discs, empty);
}
