/* The flips of a move on the last empty cell, counted by table. With every line full, the mover's discs tell all. */
#pragma once

/* Multiplying gathers a line's cells into the top byte: by column, or for a column by row. */
static inline int last_count_flips(const BoardTables *tables, Bits own, int cell) {
    const uint64_t *lines = tables->lines[cell];
    const size_t column = (size_t)cell % NARROW_SIZE;
    const uint8_t *by_column = tables->last_flips[column];
    const uint8_t *by_row = tables->last_flips[(size_t)cell / NARROW_SIZE];
    return by_column[(own & lines[0]) * FIRST_COLUMN >> 56] + by_column[(own & lines[1]) * FIRST_COLUMN >> 56] +
           by_row[((own & lines[2]) >> column) * UINT64_C(0x0102040810204080) >> 56] +
           by_column[(own & lines[3]) * FIRST_COLUMN >> 56];
}
