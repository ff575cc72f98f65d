#include "formats/text/picture.h"

#include "formats/notation/phrases.h"
#include "formats/text/picture_row.h"

#include <stdlib.h>
#include <string.h>

/* The rows of one picture. Their labels are taken off. */
typedef struct Rows {
    Row items[BOARD_MAX_SIZE + 1];
    int count;
    int columns;                 /* as the line above them names, or 0 */
    int first_label, label_step; /* the step is 0 if they have no labels */
} Rows;

static void remove_cell(Row *row, int index) {
    row->count--;
    memmove(&row->cells[index], &row->cells[index + 1], (size_t)(row->count - index) * sizeof(Cell));
}

static int find_label(const Row *row) {
    return row->count > BOARD_MIN_SIZE && row->cells[0].glyph == GLYPH_NUMBER ? row->cells[0].number : -1;
}

static bool is_empty_row(const Row *row) {
    for (int i = 0; i < row->count; i++) {
        if (row->cells[i].glyph != GLYPH_EMPTY && row->cells[i].glyph != GLYPH_BLANK) {
            return false;
        }
    }
    return true;
}

/* Whether the line can only be part of a frame. A few dashes alone may be an empty row. */
static bool is_frame(const Row *row) {
    int dashes = 0;
    for (int i = 0; i < row->count; i++) {
        dashes += *row->cells[i].at == '-';
    }
    const Span line = span_trim(row->line);
    const Span inside = span_after(line, strlen("┌"));
    const bool is_ruled = span_starts_with(inside, "─") || span_starts_with(inside, "━") ||
                          span_starts_with(inside, "═") || span_starts_with(inside, "===");
    return is_empty_row(row) && (is_ruled || dashes > BOARD_MAX_SIZE || (dashes > 0 && line.chars[0] == '+'));
}

/* Labels count up from 1 or 0, or down to 1. Rows past the last label are no part of the picture. */
static void take_labels(Rows *rows) {
    const int first = find_label(&rows->items[0]);
    const int step = find_label(&rows->items[1]) - first;
    int count = 0;
    while (count < rows->count && first >= 0 && abs(step) == 1 &&
           find_label(&rows->items[count]) == first + step * count) {
        count++;
    }
    if (count < int_min(rows->count, BOARD_MIN_SIZE)) {
        return;
    }
    rows->count = count;
    rows->first_label = first;
    rows->label_step = step;
    for (int i = 0; i < count; i++) {
        remove_cell(&rows->items[i], 0);
    }
}

/* Whether a row of dashes is a rule after all: it lacks the others' label or their length. */
static bool is_unlike(const Row *row, const Row *other) {
    const bool has_label = find_label(other) >= 0;
    return is_empty_row(row) && !is_empty_row(other) && (has_label || row->count > other->count);
}

static bool underlines(const Row *row, const Row *next) {
    return is_empty_row(row) && is_empty_row(next) && row->count != next->count;
}

static void gather_rows(Span text, Rows *rows) {
    enum { MOST_LINES_BETWEEN = 2 };
    int between = 0;
    while (text.length > 0 && rows->count <= BOARD_MAX_SIZE && between <= MOST_LINES_BETWEEN) {
        const Span line = span_take_line(&text);
        Row *row = &rows->items[rows->count];
        picture_row_read(line, row);
        const bool is_blank = row->count == 0 && span_trim(line).length == 0;
        if (picture_row_count_columns(line) > 0 ||
            (is_blank && rows->count > 0 && rows->count >= rows->items[0].count)) {
            return;
        }
        if (is_blank || is_frame(row) || (rows->count > 0 && is_unlike(row, row - 1))) {
            between++;
        } else if (row->count < BOARD_MIN_SIZE) {
            return;
        } else if (rows->count == 1 && (is_unlike(row - 1, row) || underlines(row - 1, row))) {
            rows->items[0] = *row;
        } else {
            rows->count++;
            between = 0;
        }
    }
}

/* The length that most rows have, unless the shortest makes the board square. */
static int find_width(const Rows *rows) {
    int tally[ROW_MAX_CELLS + 1] = {0};
    int shortest = ROW_MAX_CELLS;
    int commonest = 0;
    for (int i = 0; i < rows->count; i++) {
        const int count = rows->items[i].count;
        shortest = int_min(shortest, count);
        commonest = ++tally[count] > tally[commonest] ? count : commonest;
    }
    const Row *first = &rows->items[0];
    const bool has_two_labels = rows->label_step != 0 && first->cells[first->count - 1].glyph == GLYPH_NUMBER &&
                                first->count == rows->count + 1;
    return rows->columns > 0 ? rows->columns : shortest == rows->count || has_two_labels ? rows->count : commonest;
}

/* Where a square is two characters wide, its sign may be written twice. */
static void join_doubled(Rows *rows) {

    bool is_all_doubled = true;
    for (int i = 0; i < rows->count; i++) {
        const Row *row = &rows->items[i];

        for (int j = 1; j < row->count && j < rows->count; j++) {
            const bool stands_alone = j + 1 == row->count || row->cells[j + 1].gap > 0;
            is_all_doubled &= row->cells[j].gap > 0 || (row->cells[j].is_doubled && stands_alone);
        }
    }
    for (int i = 0; i < rows->count && is_all_doubled; i++) {
        Row *row = &rows->items[i];
        for (int j = row->count - 1; j > 0; j--) {
            if (row->cells[j].is_doubled) {
                remove_cell(row, j);
            }
        }
    }
}

/* Whether what follows a row's squares is text beside it, and not one square too many. */
static bool ends_at(const Row *row, int width) {
    if (row->count <= width) {
        return row->count == width;
    }
    const Cell *extra = &row->cells[width];
    const Span rest = span_after(row->line, (size_t)(extra->at - row->line.chars));
    Side side;
    return extra->glyph == GLYPH_BLANK || (extra->glyph == GLYPH_NUMBER && extra[-1].glyph != GLYPH_NUMBER) ||
           (extra->glyph == GLYPH_NUMBER && extra->number <= BOARD_MAX_SIZE) || extra->gap > extra[-1].gap ||
           phrases_opens_with_turn(rest, &side);
}

/* A star or a hash is Black's only where Black has no better sign. */
static void settle_glyphs(const SquareSet drawn[GLYPH_COUNT], Picture *out) {
    const bool has_black = !squares_is_empty(drawn[GLYPH_BLACK]);
    const Glyph black = has_black ? GLYPH_BLACK : squares_is_empty(drawn[GLYPH_STAR]) ? GLYPH_HASH : GLYPH_STAR;
    out->grid.discs[SIDE_BLACK] = drawn[black];
    const bool has_empty =
        !squares_is_empty(squares_union(drawn[GLYPH_DOT], squares_union(drawn[GLYPH_EMPTY], drawn[GLYPH_BLANK])));
    const bool is_zero_white = has_empty && squares_is_empty(squares_union(drawn[GLYPH_WHITE], drawn[GLYPH_NUMBER]));
    out->grid.discs[SIDE_WHITE] = drawn[is_zero_white ? GLYPH_ZERO : GLYPH_WHITE];
    out->grid.holes = squares_without(drawn[GLYPH_HASH], drawn[black]);
    out->marked = squares_without(drawn[GLYPH_STAR], drawn[black]);
    if (squares_is_empty(out->marked) && !squares_is_empty(drawn[GLYPH_EMPTY])) {
        out->marked = drawn[GLYPH_DOT];
    }
    out->numbered = drawn[GLYPH_NUMBER];
}

static void draw_rows(const Rows *rows, Picture *out) {
    SquareSet drawn[GLYPH_COUNT] = {{{0}}};
    const int width = out->grid.width;
    for (int i = 0; i < rows->count; i++) {
        const Row *row = &rows->items[i];
        const int place = rows->label_step < 0 ? rows->count - 1 - i : i;
        if (!ends_at(row, width) && out->fault == NULL) {
            out->fault = row->line.chars;
            error_set(&out->error, NOWHERE, "row %d of the board should have %d squares, but %d can be read", place + 1,
                      width, row->count);
        }
        for (int column = 0; column < width && column < row->count; column++) {
            const Cell *cell = &row->cells[column];
            const bool is_zero = cell->glyph == GLYPH_NUMBER && cell->number == 0;
            squares_add(&drawn[is_zero ? GLYPH_ZERO : cell->glyph], square_at(column, place));
            out->numbers[square_at(column, place)] = cell->number;
        }
        const char *end = row->count > width ? row->cells[width].at : row->end;
        out->beside[i] = span_after(row->line, (size_t)(end - row->line.chars));
    }
    /* Our own drawing, which has a legend, uses the hash for holes even when Black has no disc left. */
    if (span_starts_with(span_trim(out->beside[0]), "X Black")) {
        out->grid.holes = drawn[GLYPH_HASH];
        out->marked = drawn[GLYPH_STAR];
        out->grid.discs[SIDE_BLACK] = drawn[GLYPH_BLACK];
        out->grid.discs[SIDE_WHITE] = drawn[GLYPH_WHITE];
    } else {
        settle_glyphs(drawn, out);
    }
}

/* Tables of figures and rows of dots are not boards. */
static bool is_board(const Picture *picture) {
    const Grid *grid = &picture->grid;
    const int discs = squares_count(squares_union(grid->discs[SIDE_BLACK], grid->discs[SIDE_WHITE]));
    const int numbers = squares_count(picture->numbered);
    const bool has_both = !squares_is_empty(grid->discs[SIDE_BLACK]) && !squares_is_empty(grid->discs[SIDE_WHITE]);
    if (numbers == 0) {
        return has_both || (discs >= SETUP_DISCS && picture->fault == NULL);
    }
    const Variant variant = variant_standard(grid->width, grid->height);
    return has_both || (grid->width == grid->height && picture->fault == NULL &&
                        squares_is_empty(squares_common(picture->numbered, variant_centre(&variant))));
}

bool picture_read(Span text, Picture *out) {
    Rows rows;
    rows.count = rows.label_step = rows.first_label = 0;
    Span rest = text;
    const Span first = span_take_line(&rest);
    rows.columns = picture_row_count_columns(first);
    if (rows.columns == 0) {
        picture_row_read(first, &rows.items[0]);
        if (rows.items[0].count < BOARD_MIN_SIZE || is_frame(&rows.items[0])) {
            return false;
        }
    }
    gather_rows(rows.columns > 0 ? rest : text, &rows);
    if (rows.count < BOARD_MIN_SIZE) {
        return false;
    }
    take_labels(&rows);
    join_doubled(&rows);
    const int width = find_width(&rows);
    if (rows.count > BOARD_MAX_SIZE || width < BOARD_MIN_SIZE || width > BOARD_MAX_SIZE) {
        return false;
    }
    const Span last = rows.items[rows.count - 1].line;
    *out = (Picture){.text = {text.chars, (size_t)(last.chars + last.length - text.chars)},
                     .grid = {.width = width, .height = rows.count},
                     .has_coordinates = rows.columns > 0 && rows.label_step != 0};
    const int top_label = rows.label_step < 0 ? rows.first_label - rows.count + 1 : rows.first_label;
    if (top_label > 1) {
        out->fault = rows.items[0].line.chars;
        error_set(&out->error, NOWHERE, "the board lacks its row %d", top_label - 1);
    }
    draw_rows(&rows, out);
    return is_board(out);
}
