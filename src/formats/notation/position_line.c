#include "formats/notation/position_line.h"

#include "formats/notation/grid.h"
#include "formats/notation/phrases.h"

#include <stdio.h>
#include <string.h>

#define GAP_MARKS "\"',:=`[]()"

enum { FEWEST_CELLS = BOARD_MIN_SIZE * BOARD_MIN_SIZE };

PositionLine position_line_format(const Position *position, const Variant *variant) {
    PositionLine line;
    snprintf(line.chars, sizeof line.chars, "%s %c", position_cells(position, variant).chars,
             position->to_move == SIDE_BLACK ? 'X' : 'O');
    return line;
}

typedef struct Scan {
    char cells[SQUARE_COUNT + 1]; /* the first of them, if there are too many */
    size_t count;
    size_t stray_count; /* cells that are no valid letter */
    bool has_side;
    Side side;
    Span rest;
} Scan;

/* Never goes past the end of the line. */
static Span take_word(Span *text) {
    while (text->length > 0 && text->chars[0] != '\n' &&
           (span_measure_blank(*text) > 0 || strchr(GAP_MARKS, text->chars[0]) != NULL)) {
        *text = span_after(*text, (size_t)int_max((int)span_measure_blank(*text), 1));
    }
    Span word = {text->chars, strcspn(text->chars, " \t\n;%\xC2" GAP_MARKS)};
    word.length = word.length < text->length ? word.length : text->length;
    *text = span_after(*text, word.length);
    return word;
}

static bool take_side(Span *text, Side *out) {
    static const char *const LABELS[] = {"turn", "side", "player", "next", "color", "colour", "to_move", "tomove"};
    Span rest = *text;
    Span word = take_word(&rest);
    if (word.length > 1 && text_find_word(span_excerpt(word).chars, LABELS, COUNT_OF(LABELS)) >= 0) {
        word = take_word(&rest);
    }
    Side side;
    if (word.length == 0 || phrases_measure_side(word, &side) != word.length) {
        return false;
    }
    *out = side;
    /* In "Black to move" the rest would make the moves that follow a remark. */
    *text = span_starts_with(rest, " to move") || span_starts_with(rest, " to play")
                ? span_after(rest, strlen(" to move"))
                : rest;
    return true;
}

static bool take_side_below(Span *text, Side *out) {
    const size_t left = strspn(text->chars, " \t;" GAP_MARKS);
    if (left >= text->length || text->chars[left] != '\n') {
        return false;
    }
    const Span below = span_after(*text, left + 1);
    Span rest = below;
    if (!take_side(&rest, out)) {
        return false;
    }
    const Span said = {below.chars, (size_t)(rest.chars - below.chars)};
    Side side;
    if (!phrases_find_turn(said, &side) ||
        (said.length < strlen("X to move") && span_trim(span_first_line(rest)).length > 1)) {
        return false;
    }
    *text = rest;
    return true;
}

static void add_cells(Scan *scan, Span word) {
    for (size_t i = 0; i < word.length; i++, scan->count++) {
        scan->stray_count += !grid_is_cell(word.chars[i]);
        if (scan->count < sizeof scan->cells) {
            scan->cells[scan->count] = word.chars[i];
        }
    }
}

/* The width of a square board of `count` cells, or 0. */
static int find_square_size(size_t count) {
    for (size_t size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        if (size * size == count) {
            return (int)size;
        }
    }
    return 0;
}

static bool has_both_colours(const Scan *scan) {
    bool is_seen[SIDE_COUNT] = {false, false};
    for (size_t i = 0; i < scan->count && i < sizeof scan->cells; i++) {
        Side side;
        if (grid_parse_side(scan->cells[i], &side)) {
            is_seen[side] = true;
        }
    }
    return is_seen[SIDE_BLACK] && is_seen[SIDE_WHITE];
}

static Scan scan_position(Span text) {
    Scan scan = {.rest = text};
    const Span first = take_word(&scan.rest);
    if (first.length < BOARD_MIN_SIZE || !grid_is_cell(first.chars[0]) || !grid_is_cell(first.chars[1])) {
        return scan;
    }
    add_cells(&scan, first);
    /* Rows may have spaces between them. */
    Span rest = scan.rest;
    for (Span row; (row = take_word(&rest)).length == first.length && grid_is_cell(row.chars[1]); scan.rest = rest) {
        add_cells(&scan, row);
    }
    if (scan.count < FEWEST_CELLS) {
        return scan;
    }
    scan.has_side = take_side(&scan.rest, &scan.side) || take_side_below(&scan.rest, &scan.side);
    /* Some programs leave out the space before the side. */
    if (!scan.has_side && find_square_size(scan.count - 1) > 0 && has_both_colours(&scan)) {
        scan.has_side = grid_parse_side(scan.cells[scan.count - 1], &scan.side);
        scan.count -= scan.has_side;
    }
    return scan;
}

Span position_line_find(Span text) {
    const Span line = span_first_line(text);
    bool is_first = true;
    for (Span rest = text; rest.chars + FEWEST_CELLS <= line.chars + line.length; is_first = false) {
        Span after = rest;
        const Span word = take_word(&after);
        if (word.length == 0) {
            break;
        }
        if (word.length < BOARD_MIN_SIZE || !grid_is_cell(word.chars[0])) {
            /* A comment may quote a position. */
            rest = is_first && strchr("#/", word.chars[0]) != NULL ? span_after(text, line.length) : after;
            continue;
        }
        const Scan scan = scan_position(rest);
        /* A position with a slip in it is still one, and gets a message. A rule of dashes under a title is none. */
        if (scan.count >= FEWEST_CELLS && scan.stray_count <= scan.count / 8 &&
            ((scan.has_side && is_first) || has_both_colours(&scan))) {
            return (Span){word.chars, (size_t)(scan.rest.chars - word.chars)};
        }
        rest = scan.rest;
    }
    return (Span){text.chars, 0};
}

bool position_line_has_side(Span position) {
    return scan_position(position).has_side;
}

static bool size_grid(size_t count, const Variant *given, Grid *grid, Error *error) {
    const int size = find_square_size(count);
    *grid =
        given != NULL ? (Grid){.width = given->width, .height = given->height} : (Grid){.width = size, .height = size};
    if (given != NULL && count != (size_t)given->width * given->height) {
        return error_set(error, NOWHERE, "the position has %zu cells, but \"%s\" is %dx%d and needs %d", count,
                         given->name.chars, given->width, given->height, given->width * given->height);
    }
    return grid->width > 0 ||
           error_set(error, NOWHERE,
                     "the position has %zu cells; 8x8 needs 64, and a board that is not square needs its variant",
                     count);
}

bool position_line_parse(Span text, const Variant *given, Variant *variant, Position *position, Error *error) {
    const Scan scan = scan_position(text);
    Grid grid;
    if (!size_grid(scan.count, given, &grid, error)) {
        return false;
    }
    for (int i = 0; i < (int)scan.count; i++) {
        if (!grid_is_cell(scan.cells[i])) {
            return error_set(error, NOWHERE, "cell %d of the position should be X, O, - or #", i + 1);
        }
        grid_draw(&grid, i, scan.cells[i]);
    }
    if (!scan.has_side) {
        return error_set(error, NOWHERE, "the position needs the side to move after its cells: X or O");
    }
    if (given != NULL && !grid_check_shape(&grid, given, NOWHERE, error)) {
        return false;
    }
    *variant = given != NULL ? *given : grid_variant(&grid);
    *position = grid_position(&grid, variant, scan.side);
    return true;
}
