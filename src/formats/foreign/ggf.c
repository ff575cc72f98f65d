/* GGF, the format of the GGS server and of NBoard: (;GM[Othello]BO[8 ...]B[f5]W[d6];) */
#include "formats/foreign/foreign.h"

#include "formats/foreign/properties.h"
#include "formats/notation/grid.h"
#include "formats/notation/move_text.h"

#include <stdlib.h>
#include <string.h>

/* The server's name for a 10x10 board with three squares cut from each corner, after its number of squares. */
enum { OCTAGON = 88, OCTAGON_SIZE = 10, LARGEST_SIZE = 14 };

const TagEscapes GGF_ESCAPES = {.by_backslash = "", .by_percent = "()[];"};

/* A game's place is often the program that it was played in. This stands in for a place that is not known. */
static const char OUR_PLACE[] = "Outflank";

static const char DISC_LETTERS[SIDE_COUNT] = {[SIDE_BLACK] = '*', [SIDE_WHITE] = 'O'};

static bool is_othello(Span name) {
    return span_equals(span_trim(name), "othello") || span_equals(span_trim(name), "reversi");
}

/* A numbered game is SGF's, even if one of its names, read without SGF's escapes, seems to hold a board. */
bool ggf_recognise(Span text) {
    const Span game = properties_find_game_on_line(text);
    const Span name = properties_find(game, &GGF_ESCAPES, "GM");
    const bool is_numbered = name.length > 0 && span_find_any(name, "0123456789") < name.length;
    return is_othello(name) || (!is_numbered && properties_find(game, &GGF_ESCAPES, "BO").chars != NULL);
}

/* A game runs to the start of the next, so one that is cut short cannot swallow it. */
static bool index_games(Archive *archive, Error *error) {
    Span text = archive_contents(archive);
    for (text = span_after(text, properties_find_game(text)); text.length > 0;) {
        const size_t length = 1 + properties_find_game(span_after(text, 1));
        if (!archive_add(archive, (Span){text.chars, length}, error)) {
            return false;
        }
        text = span_after(text, length);
    }
    return true;
}

/* Takes the first number in a property's value, or gives 0. */
static int take_number(Span *value) {
    const Span digits = span_after(*value, span_find_any(*value, "0123456789"));
    *value = span_after(digits, strspn(digits.chars, "0123456789"));
    return (int)int64_min(strtol(digits.chars, NULL, 10), 9999);
}

static SquareSet find_octagon_holes(void) {
    SquareSet holes = {{0}};
    for (int row = 0; row < OCTAGON_SIZE; row++) {
        for (int column = 0; column < OCTAGON_SIZE; column++) {
            if (int_min(column, OCTAGON_SIZE - 1 - column) + int_min(row, OCTAGON_SIZE - 1 - row) < 2) {
                squares_add(&holes, square_at(column, row));
            }
        }
    }
    return holes;
}

static bool shape_grid(int size, Grid *grid, Error *error) {
    if (size != OCTAGON && (size < BOARD_MIN_SIZE || size > BOARD_MAX_SIZE)) {
        return error_set(error, NOWHERE, "a board is from %d to %d squares each way, not %d", BOARD_MIN_SIZE,
                         BOARD_MAX_SIZE, size);
    }
    *grid = size == OCTAGON ? (Grid){.width = OCTAGON_SIZE, .height = OCTAGON_SIZE, .holes = find_octagon_holes()}
                            : (Grid){.width = size, .height = size};
    return true;
}

/* An octagon's missing corners may be listed or left out. */
static bool draw_board(Span text, Grid *grid, Side *to_move, Error *error) {
    char cells[SQUARE_COUNT + 2] = {0};
    int count = 0;
    for (; text.length > 0 && count < (int)sizeof cells; text = span_after(text, 1)) {
        if (grid_is_cell(text.chars[0])) {
            cells[count++] = text.chars[0];
        }
    }
    const int area = grid->width * grid->height;
    const bool lists_holes = count == area + 1;
    if (count == 0 || (!lists_holes && count != area - squares_count(grid->holes) + 1) ||
        !grid_parse_side(cells[count - 1], to_move)) {
        return error_set(error, NOWHERE, "BO should hold %d cells and then the side to move, * or O",
                         area - squares_count(grid->holes));
    }
    for (int i = 0, next = 0; i < area; i++) {
        const bool is_hole = squares_has(grid->holes, square_at(i % grid->width, i / grid->width));
        if (!is_hole) {
            grid_draw(grid, i, cells[next]);
        }
        next += !is_hole || lists_holes;
    }
    return true;
}

static bool begin_game(Span game, Replay *out, Error *error) {
    const Span name = properties_find(game, &GGF_ESCAPES, "GM");
    if (name.chars != NULL && !is_othello(name)) {
        return error_set(error, NOWHERE, "this is a game of \"%s\", not of Othello", span_excerpt(name).chars);
    }
    const Span type = properties_find(game, &GGF_ESCAPES, "TY");
    Span board = properties_find(game, &GGF_ESCAPES, "BO");
    Span type_rest = type.chars != NULL ? type : span_of("8");
    const int type_size = take_number(&type_rest);
    const int size = board.chars != NULL ? take_number(&board) : type_size;
    Grid grid = {0};
    Side to_move = SIDE_BLACK;
    if (!shape_grid(type_size == OCTAGON && size == OCTAGON_SIZE ? OCTAGON : size, &grid, error) ||
        (board.chars != NULL && !draw_board(board, &grid, &to_move, error))) {
        return false;
    }
    Variant variant = grid_variant(&grid);
    if (span_find_any(type, "aA") < type.length) {
        variant.goal = GOAL_FEWEST;
        variant.name = text_format("Anti-%s", variant.name.chars);
    }
    const Position start = board.chars != NULL ? grid_position(&grid, &variant, to_move) : position_start(&variant);
    *out = replay_begin(&variant, &start);
    return true;
}

/* A move may be followed by "/evaluation/seconds". */
static Square read_move(Span value, Replay *replay) {
    const Span move = {value.chars, span_find_any(value, "/")};
    const Span notes = span_after(value, move.length + 1);
    const size_t evaluation_length = span_find_any(notes, "/");
    replay->skipped |= evaluation_length > 0 ? SKIPPED_EVALUATIONS : 0;
    replay->skipped |= evaluation_length + 1 < notes.length ? SKIPPED_TIMES : 0;
    return properties_parse_move(move);
}

static const Dialect GGF = {.names = {.escapes = &GGF_ESCAPES,
                                      .details = {[DETAIL_PLACE] = "PC", [DETAIL_DATE] = "DT"},
                                      .comments = {"CO"},
                                      .handled = {"GM", "PB", "PW", "TY", "BO"}},
                            .begin_game = begin_game,
                            .read_move = read_move};

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    (void)archive;
    if (!properties_replay(&GGF, entry, out, error)) {
        return false;
    }
    if (text_equals(out->details[DETAIL_PLACE].chars, OUR_PLACE)) {
        out->details[DETAIL_PLACE] = text_short("");
    }
    return true;
}

static ShortText find_player(const Archive *archive, const Entry *entry, Side side) {
    (void)archive;
    return properties_find_player(entry->text, &GGF_ESCAPES, side);
}

const Reader GGF_READER = {.index = index_games, .replay = replay_entry, .player = find_player};

static bool is_octagon(const Variant *variant) {
    return variant->width == OCTAGON_SIZE && squares_equal(variant_holes(variant), find_octagon_holes());
}

static bool holds_board(const Variant *variant) {
    return variant->width == variant->height && variant->width % 2 == 0 && variant->width <= LARGEST_SIZE &&
           (squares_is_empty(variant_holes(variant)) || is_octagon(variant));
}

/* GGF can name a winner only by a margin. With none known it gets 1, on which no even board can end. */
static void write_result(const Game *game, Buffer *out) {
    const Outcome outcome = game_outcome(game);
    const char sign = outcome.winner == SIDE_BLACK ? '+' : '-';
    if (outcome.ending == ENDING_NONE) {
        buffer_append_text(out, "RE[?]");
    } else if (outcome.ending == ENDING_TIME || outcome.ending == ENDING_RESIGNATION) {
        buffer_print(out, "RE[%c%d.000:%c]", sign, squares_count(game->record.variant.squares),
                     outcome.ending == ENDING_TIME ? 't' : 'r');
    } else {
        buffer_print(out, "RE[%c%d.000]", sign, int_max(writer_find_lead(game), outcome.has_winner));
    }
}

static void write_board(const Record *record, Buffer *out) {
    const Variant *variant = &record->variant;
    const int type = is_octagon(variant) ? OCTAGON : variant->width;
    const Cells cells = position_cells(&record->start, variant);
    buffer_print(out, "TY[%d%s]BO[%d", type, variant->goal == GOAL_FEWEST ? "a" : "", type);
    for (int i = 0; cells.chars[i] != '\0'; i++) {
        buffer_append_text(out, i % variant->width == 0 ? " " : "");
        if (cells.chars[i] != '#') {
            buffer_print(out, "%c", cells.chars[i] == 'X' ? DISC_LETTERS[SIDE_BLACK] : cells.chars[i]);
        }
    }
    buffer_print(out, " %c]", DISC_LETTERS[record->start.to_move]);
}

static void write_game(const Export *job, Buffer *out) {
    const Game *game = job->game;
    const Record *record = &game->record;
    buffer_append_text(out, "(;GM[Othello]");
    properties_write_text(out, "PC", game->details[DETAIL_PLACE].chars[0] == '\0' ? OUR_PLACE : "", &GGF_ESCAPES);
    properties_write_details(&GGF, game, out);
    write_result(game, out);
    write_board(record, out);
    const MoveList list = move_text_list(record, game->played);
    for (int i = 0; i < list.count; i++) {
        const Square square = list.squares[i];
        buffer_print(out, "%c[%s]", "BW"[(record->start.to_move + i) % SIDE_COUNT],
                     square == SQUARE_PASS ? "PA" : text_upper(square_name(square).chars).chars);
    }
    buffer_append_text(out, ";)\n");
}

const Writer GGF_WRITER = {
    .name = "GGF", .reach = {.holds_board = holds_board, .holds_fewest_wins = true}, .write = write_game};
