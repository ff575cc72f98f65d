#include "cli/board_text.h"

#include "base/translate.h"
#include "cli/printable.h"
#include "formats/notation/move_text.h"

typedef enum Mark { MARK_BLACK, MARK_WHITE, MARK_EMPTY, MARK_OFFERED, MARK_HOLE, MARK_BRACKET, MARK_COUNT } Mark;

/* Colours are from the fixed part of the 256-colour palette, so that no theme can make Black the lighter disc. */
static const struct {
    const char *plain, *unicode;
    int colour;
} MARKS[MARK_COUNT] = {
    [MARK_BLACK] = {"X", "●", 16},    [MARK_WHITE] = {"O", "●", 231}, [MARK_EMPTY] = {".", "·", 115},
    [MARK_OFFERED] = {"*", "+", 226}, [MARK_HOLE] = {"#", "#", 115},  [MARK_BRACKET] = {"", "", 226},
};

/* A special square's sign stands before it, so that a disc does not hide it. */
static const struct {
    const char *sign, *legend;
} SPECIALS[SPECIAL_COUNT] = {
    [SPECIAL_GOLD] = {"$", N_("Gold counts three:")},
    [SPECIAL_ANCHOR] = {"^", N_("A disc on an anchor never turns:")},
    [SPECIAL_BOMB] = {"!", N_("A move on a bomb also turns the discs around it:")},
};

#define FELT "\033[48;5;29m"
#define RESET "\033[0m"

static void append_coloured(Terminal terminal, Mark mark, const char *text, Buffer *out) {
    if (terminal.has_colour) {
        buffer_print(out, "\033[38;5;%dm", MARKS[mark].colour);
    }
    buffer_append_text(out, text);
}

static void append_mark(Terminal terminal, Mark mark, Buffer *out) {
    /* The two round discs differ only in colour. */
    const bool is_round = terminal.has_colour && terminal.has_unicode;
    append_coloured(terminal, mark, is_round ? MARKS[mark].unicode : MARKS[mark].plain, out);
}

static Mark mark_at(const BoardText *board, Square square) {
    if (!squares_has(board->variant->squares, square)) {
        return MARK_HOLE;
    }
    if (squares_has(position_occupied(board->position), square)) {
        return squares_has(board->position->discs[SIDE_BLACK], square) ? MARK_BLACK : MARK_WHITE;
    }
    return squares_has(board->marked, square) ? MARK_OFFERED : MARK_EMPTY;
}

/* A line's numbers need wider squares. */
static int find_cell_width(const BoardText *board) {
    return board->line_length > 0 ? 3 : 1;
}

static void append_cell(const BoardText *board, Terminal terminal, Square square, Buffer *out) {
    Position position = *board->position;
    for (int i = 0; i < board->line_length; i++) {
        if (board->line[i] == square) {
            const bool is_black = position.to_move == SIDE_BLACK;
            const ShortText number = text_format(i < 9 ? " %c%d" : "%c%d", is_black ? 'x' : 'o', i + 1);
            append_coloured(terminal, is_black ? MARK_BLACK : MARK_WHITE, number.chars, out);
            return;
        }
        position = position_advance(&position, board->variant, board->line[i]);
    }
    buffer_print(out, "%*s", find_cell_width(board) - 1, "");
    append_mark(terminal, mark_at(board, square), out);
}

/* What stands before the square in `column`, which may be one past the last. */
static void append_gap(const BoardText *board, Terminal terminal, int column, int row, Buffer *out) {
    const bool is_in_row = board->last_move >= 0 && square_row(board->last_move) == row;
    const int distance = is_in_row ? column - square_column(board->last_move) : -1;
    if (distance == 0 || distance == 1) {
        append_coloured(terminal, MARK_BRACKET, distance == 0 ? "(" : ")", out);
        return;
    }
    for (Special special = 0; special < SPECIAL_COUNT && column < board->variant->width; special++) {
        if (squares_has(board->variant->special[special], square_at(column, row))) {
            append_coloured(terminal, MARK_BRACKET, SPECIALS[special].sign, out);
            return;
        }
    }
    buffer_append_text(out, " ");
}

static void append_note(const BoardText *board, Terminal terminal, int row, Buffer *out) {
    buffer_append_text(out, "   ");
    if (row < SIDE_COUNT) {
        buffer_append_text(out, terminal.has_colour ? FELT " " : "");
        append_mark(terminal, row == SIDE_BLACK ? MARK_BLACK : MARK_WHITE, out);
        buffer_append_text(out, terminal.has_colour ? " " RESET " " : " ");
    }
    printable_append(out, board->notes[row].chars);
}

static void append_row(const BoardText *board, Terminal terminal, int row, Buffer *out) {
    buffer_print(out, "%2d %s", row + 1, terminal.has_colour ? FELT : "");
    for (int column = 0; column < board->variant->width; column++) {
        append_gap(board, terminal, column, row, out);
        append_cell(board, terminal, square_at(column, row), out);
    }
    append_gap(board, terminal, board->variant->width, row, out);
    buffer_append_text(out, terminal.has_colour ? RESET : "");
    if (row < BOARD_TEXT_MAX_NOTES && board->notes[row].chars[0] != '\0') {
        append_note(board, terminal, row, out);
    }
    if (out->bytes[out->length - 1] == ' ') {
        buffer_truncate(out, out->length - 1);
    }
    buffer_append_text(out, "\n");
}

static void append_twists(const Variant *variant, Buffer *out) {
    for (Special special = 0; special < SPECIAL_COUNT; special++) {
        if (!squares_is_empty(variant->special[special])) {
            buffer_print(out, "%s %s %s\n", SPECIALS[special].sign, _(SPECIALS[special].legend),
                         move_text_squares(variant->special[special]).chars);
        }
    }
    if (variant->edges == EDGES_WRAP) {
        buffer_print(out, "%s\n", _("Lines go on from the opposite edge."));
    }
    if (variant->capture == CAPTURE_OPTIONAL) {
        buffer_print(out, "%s\n", _("Any empty square is a legal move."));
    }
    if (variant->komi != 0) {
        buffer_print(out, "%s\n", text_format(_("White's count includes a komi of %d."), variant->komi).chars);
    }
}

void board_text_draw(const BoardText *board, Terminal terminal, Buffer *out) {
    buffer_append_text(out, "   ");
    for (int column = 0; column < board->variant->width; column++) {
        buffer_print(out, " %*c", find_cell_width(board), 'a' + column);
    }
    buffer_append_text(out, "\n");
    for (int row = 0; row < board->variant->height; row++) {
        append_row(board, terminal, row, out);
    }
    append_twists(board->variant, out);
}
