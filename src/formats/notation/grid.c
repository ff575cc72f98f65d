#include "formats/notation/grid.h"

#include "base/span.h"
#include "base/translate.h"

#include <string.h>

static bool is_one_of(char letter, const char *letters) {
    return letter != '\0' && strchr(letters, text_lower_ascii(letter)) != NULL;
}

bool grid_is_cell(char letter) {
    return is_one_of(letter, "-xo.*bw#");
}

bool grid_parse_side(char letter, Side *out) {
    if (!is_one_of(letter, "xo*bw")) {
        return false;
    }
    *out = is_one_of(letter, "ow") ? SIDE_WHITE : SIDE_BLACK;
    return true;
}

void grid_draw(Grid *grid, int index, char cell) {
    const Square square = square_at(index % grid->width, index / grid->width);
    Side side;
    if (grid_parse_side(cell, &side)) {
        squares_add(&grid->discs[side], square);
    } else if (cell == '#') {
        squares_add(&grid->holes, square);
    }
}

Variant grid_variant(const Grid *grid) {
    Variant variant = variant_standard(grid->width, grid->height);
    if (!squares_is_empty(grid->holes)) {
        variant.squares = squares_without(variant.squares, grid->holes);
        variant.has_rows = true;
        const bool has_centre = squares_is_empty(squares_common(grid->holes, variant_centre(&variant)));
        variant.opening = has_centre ? OPENING_CROSS : OPENING_DRAWN;
    }
    return variant;
}

Position grid_position(const Grid *grid, const Variant *variant, Side to_move) {
    return position_from_discs(variant, grid->discs[SIDE_BLACK], grid->discs[SIDE_WHITE], to_move);
}

bool grid_check_shape(const Grid *grid, const Variant *variant, Place place, Error *error) {
    const SquareSet discs = squares_union(grid->discs[SIDE_BLACK], grid->discs[SIDE_WHITE]);
    SquareSet wrong =
        squares_union(squares_without(discs, variant->squares), squares_common(grid->holes, variant->squares));
    const Square square = squares_take(&wrong);
    if (square == SQUARE_NONE) {
        return true;
    }
    const SquareName name = square_name(square);
    return squares_has(discs, square)
               ? error_set(error, place, "the position has a disc on %s, where the board of \"%s\" has a hole",
                           name.chars, variant->name.chars)
               : error_set(error, place, "the position has a hole on %s, where the board of \"%s\" has a square",
                           name.chars, variant->name.chars);
}

static ShortText row_key(int row) {
    return text_format("row%d", row + 1);
}

const IniEntry *grid_find_row(Ini *ini, const char *section, int row) {
    return ini_take(ini, section, row_key(row).chars);
}

const IniEntry *grid_find_rows(Ini *ini, const char *section) {
    const IniEntry *first = NULL;
    for (int row = BOARD_MAX_SIZE - 1; row >= 0; row--) {
        const IniEntry *entry = grid_find_row(ini, section, row);
        first = entry != NULL ? entry : first;
    }
    return first;
}

/* In a row # is a hole, so it opens a comment only after a blank and with words behind it. */
static bool is_comment(Span rest, const char *value) {
    return rest.chars > value && rest.chars[0] == '#' && (rest.chars[-1] == ' ' || rest.chars[-1] == '\t') &&
           rest.chars[strspn(rest.chars, "#.-XOxo \t")] != '\0';
}

static bool draw_row(const IniEntry *entry, int row, Grid *grid, Error *error) {
    int count = 0;
    for (Span rest = span_trim(span_of(entry->value)); rest.length > 0; rest = span_trim(span_after(rest, 1))) {
        if (count == grid->width && (rest.chars[0] == ';' || is_comment(rest, entry->value))) {
            break;
        }
        if (!grid_is_cell(rest.chars[0])) {
            return error_set(error, entry->place,
                             "%s cannot hold \"%s\"; use . for empty, X for black, O for white and # for no square",
                             entry->key, span_excerpt(rest).chars);
        }
        if (count < grid->width) {
            grid_draw(grid, row * grid->width + count, rest.chars[0]);
        }
        count++;
    }
    return count == grid->width || error_set(error, entry->place,
                                             PLURAL("%s has %d square, but the board's size is %dx%d",
                                                    "%s has %d squares, but the board's size is %dx%d", count),
                                             entry->key, count, grid->width, grid->height);
}

bool grid_take_rows(Ini *ini, const char *section, Grid *grid, Error *error) {
    for (int row = 0; row < BOARD_MAX_SIZE; row++) {
        const IniEntry *entry = grid_find_row(ini, section, row);
        if (entry != NULL && row >= grid->height) {
            return error_set(error, entry->place, "there is no %s, because the board's size is %dx%d", entry->key,
                             grid->width, grid->height);
        }
        if (entry != NULL && !draw_row(entry, row, grid, error)) {
            return false;
        }
    }
    return true;
}

void grid_write_rows(const Position *position, const Variant *variant, Buffer *out) {
    Cells cells = position_cells(position, variant);
    for (char *empty = cells.chars; (empty = strchr(empty, '-')) != NULL;) {
        *empty = '.';
    }
    const int key_width = (int)strlen(row_key(variant->height - 1).chars);
    for (int row = 0; row < variant->height; row++) {
        buffer_print(out, "%-*s = %.*s\n", key_width, row_key(row).chars, variant->width,
                     &cells.chars[(ptrdiff_t)row * variant->width]);
    }
}
