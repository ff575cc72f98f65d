/* SGF with GM[2], as Quarry, Edax and Cassio write it. The game is the first branch at every fork. */
#include "formats/foreign/foreign.h"

#include "formats/foreign/properties.h"
#include "formats/notation/grid.h"
#include "game/variations.h"

#include <string.h>

enum { VALUES_PER_LINE = 12, DEEPEST_NESTING = 1000 };

static const TagEscapes ESCAPES = {.by_backslash = "\\]", .by_percent = "", .has_general_backslash = true};

bool sgf_recognise(Span text) {
    return properties_find_game_on_line(text).length > 0;
}

/* The value of a CA property that starts at `at`, or an empty span. The bytes before it cannot be parsed until its
 * encoding is known, since in Shift_JIS half a character may be a bracket or a backslash. */
static Span read_encoding(Span bytes, size_t at) {
    const Span rest = span_after(bytes, at);
    if (!span_starts_with(rest, "CA[")) {
        return (Span){NULL, 0};
    }
    const Span before = span_trim((Span){bytes.chars, at});
    const Span name = span_after(rest, strlen("CA["));
    const size_t length = strspn(name.chars, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_ ");
    const bool is_property = before.length > 0 && strchr("];", before.chars[before.length - 1]) != NULL;
    return span_trim((Span){name.chars, is_property && name.chars[length] == ']' ? length : 0});
}

ShortText sgf_find_encoding(Span bytes) {
    ShortText found = {{0}};
    for (size_t at = properties_find_game(bytes); at + 2 < bytes.length; at++) {
        const Span name = bytes.chars[at + 2] == '[' ? read_encoding(bytes, at) : (Span){NULL, 0};
        if (name.length > 0 && found.chars[0] == '\0') {
            found = span_excerpt(name);
        } else if (name.length > 0 && !span_equals(name, found.chars)) {
            return text_short("UTF-8");
        }
    }
    /* Windows' name for it keeps the backslash, which the standard's table makes a yen sign. */
    static const char *const SHIFT_JIS[] = {"Shift_JIS", "Shift-JIS", "SJIS"};
    return text_find_word(found.chars, SHIFT_JIS, COUNT_OF(SHIFT_JIS)) >= 0 ? text_short("CP932") : found;
}

/* The length of the tree at the start of `text`. A branch that names its game is the next tree, after one that was cut
 * short. Gives 0 past the limit on nesting. */
static size_t measure_tree(Span text) {
    Properties properties = {.rest = text, .escapes = &ESCAPES};
    const char *branch = text.chars;
    int depth = 0;
    do {
        const PropertyToken token = properties_next(&properties);
        branch = token == TOKEN_OPEN ? properties.token_start : branch;
        depth = token == TOKEN_END ? 0 : depth + (token == TOKEN_OPEN) - (token == TOKEN_CLOSE);
        if (token == TOKEN_VALUE && depth > 1 && properties_key_is(&properties, "GM")) {
            return (size_t)(branch - text.chars);
        }
    } while (depth > 0 && depth <= DEEPEST_NESTING);
    return depth == 0 ? text.length - properties.rest.length : 0;
}

static bool index_games(Archive *archive, Error *error) {
    Span text = archive_contents(archive);
    while ((text = span_after(text, properties_find_game(text))).length > 0) {
        const size_t length = measure_tree(text);
        if (!archive_add(archive, (Span){text.chars, length}, error)) {
            return false;
        }
        if (length == 0) {
            return error_set(error, archive->entries[archive->count - 1].place,
                             "the game's variations are nested deeper than the limit of %d", DEEPEST_NESTING);
        }
        text = span_after(text, length);
    }
    return true;
}

/* Two letters, column then row, or a name such as f5. */
static Square parse_point(Span value) {
    const Span point = span_trim(value);
    const int column = point.length == 2 ? text_lower_ascii(point.chars[0]) - 'a' : -1;
    const int row = point.length == 2 ? text_lower_ascii(point.chars[1]) - 'a' : -1;
    const bool is_inside = column >= 0 && column < BOARD_MAX_SIZE && row >= 0 && row < BOARD_MAX_SIZE;
    return is_inside ? square_at(column, row) : properties_parse_move(point);
}

/* A point, or a rectangle such as aa:cb. */
static bool parse_points(Span value, const Variant *variant, SquareSet *out, Error *error) {
    const size_t colon = span_find_any(value, ":");
    const Square first = parse_point((Span){value.chars, colon});
    const Square last = colon < value.length ? parse_point(span_after(value, colon + 1)) : first;
    if (value.length > 0 && (!squares_has(variant->squares, first) || !squares_has(variant->squares, last))) {
        return error_set(error, NOWHERE, "a starting disc is put on \"%s\", which is no square of this board",
                         span_excerpt(value).chars);
    }
    *out = (SquareSet){{0}};
    for (int row = square_row(first); value.length > 0 && row <= square_row(last); row++) {
        for (int column = square_column(first); column <= square_column(last); column++) {
            squares_add(out, square_at(column, row));
        }
    }
    return true;
}

static bool read_variant(Span game, Variant *out, Error *error) {
    const Span kind = span_trim(properties_find(game, &ESCAPES, "GM"));
    if (kind.length == 0 || span_equals(kind, "1")) {
        return error_set(error, NOWHERE, "this SGF game is Go, not Othello, which has GM[2]");
    }
    if (!span_equals(kind, "2")) {
        return error_set(error, NOWHERE, "this SGF game is GM[%s], not Othello, which has GM[2]",
                         span_excerpt(kind).chars);
    }
    const Span stated = properties_find(game, &ESCAPES, "SZ");
    ShortText size = span_excerpt(stated.chars != NULL ? stated : span_of("8"));
    const size_t colon = span_find_any(span_of(size.chars), ":");
    size.chars[colon] = size.chars[colon] == ':' ? 'x' : '\0';
    int width = 0;
    int height = 0;
    if (!variant_parse_size(size.chars, &width, &height)) {
        return error_set(error, NOWHERE, "a board is from %d to %d squares each way, not SZ[%s]", BOARD_MIN_SIZE,
                         BOARD_MAX_SIZE, span_excerpt(stated).chars);
    }
    *out = variant_standard(width, height);
    return true;
}

static bool apply_setup(const Properties *properties, const Variant *variant, Position *start, Error *error) {
    SquareSet points;
    if (!parse_points(properties->value, variant, &points, error)) {
        return false;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const bool is_added = properties->key[1] == "BW"[side];
        start->discs[side] =
            is_added ? squares_union(start->discs[side], points) : squares_without(start->discs[side], points);
    }
    return true;
}

/* Without discs of its own a game starts from the cross, and without PL its first move shows who begins. */
static bool begin_game(Span game, Replay *out, Error *error) {
    Variant variant;
    if (!read_variant(game, &variant, error)) {
        return false;
    }
    const bool has_discs =
        properties_find(game, &ESCAPES, "AB").chars != NULL || properties_find(game, &ESCAPES, "AW").chars != NULL;
    Position start = !has_discs ? position_start(&variant) : (Position){.to_move = SIDE_BLACK};
    Properties properties = {.rest = game, .escapes = &ESCAPES};
    while (properties_next_value(&properties) && !properties_is_move(&properties, &start.to_move)) {
        if (properties_is_setup(&properties) && !apply_setup(&properties, &variant, &start, error)) {
            return false;
        }
    }
    const Span first = span_trim(properties_find(game, &ESCAPES, "PL"));
    if (first.length > 0 && !grid_parse_side(first.chars[0], &start.to_move)) {
        return error_set(error, NOWHERE, "PL should be B or W, not \"%s\"", span_excerpt(first).chars);
    }
    *out = replay_begin(&variant, &start);
    return true;
}

/* "pa" is a pass, unless the board is wide enough to have such a square and it is written as squares are. */
static Square read_move(Span value, Replay *replay) {
    const bool is_pass =
        span_equals(span_trim(value), "pa") && (replay->record.variant.width < BOARD_MAX_SIZE || value.chars[0] == 'P');
    return is_pass ? SQUARE_PASS : parse_point(value);
}

static const Dialect SGF = {
    .names = {.escapes = &ESCAPES,
              .details = {[DETAIL_EVENT] = "EV", [DETAIL_PLACE] = "PC", [DETAIL_DATE] = "DT", [DETAIL_ROUND] = "RO"},
              .comments = {"C", "GC"},
              .handled = {"GM", "FF", "CA", "AP", "SZ", "GN", "PB", "PW", "AB", "AW", "AE", "PL"}},
    .begin_game = begin_game,
    .read_move = read_move,
    .has_variations = true};

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    (void)archive;
    return properties_replay(&SGF, entry, out, error);
}

static ShortText find_player(const Archive *archive, const Entry *entry, Side side) {
    (void)archive;
    return properties_find_player(entry->text, &ESCAPES, side);
}

static ShortText find_title(const Archive *archive, const Entry *entry) {
    (void)archive;
    const Span name = properties_find(entry->text, &ESCAPES, "GN");
    return tag_text_read(name.length > 0 ? name : properties_find(entry->text, &ESCAPES, "EV"), &ESCAPES);
}

const Reader SGF_READER = {.index = index_games, .replay = replay_entry, .player = find_player, .title = find_title};

static bool holds_board(const Variant *variant) {
    return squares_is_empty(variant_holes(variant));
}

static void write_point(Square square, Buffer *out) {
    buffer_print(out, "[%c%c]", 'a' + square_column(square), 'a' + square_row(square));
}

/* SGF allows no empty list of discs. Only a bare board gets one, because with no list it would be read as the cross. */
static void write_start(const Position *start, Buffer *out) {
    buffer_append_text(out, squares_is_empty(position_occupied(start)) ? "\nAB[]" : "");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        SquareSet rest = start->discs[side];
        if (!squares_is_empty(rest)) {
            buffer_print(out, "\nA%c", "BW"[side]);
        }
        for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
            write_point(square, out);
        }
    }
    buffer_print(out, "\nPL[%c]", "BW"[start->to_move]);
}

static void write_result(const Game *game, Buffer *out) {
    const Outcome outcome = game_outcome(game);
    const char winner = "BW"[outcome.winner];
    const int lead = writer_find_lead(game);
    if (outcome.ending == ENDING_TIME || outcome.ending == ENDING_RESIGNATION) {
        buffer_print(out, "RE[%c+%c]", winner, outcome.ending == ENDING_TIME ? 'T' : 'R');
    } else if (outcome.has_winner) {
        buffer_print(out, "RE[%c+%s]", winner, lead > 0 ? text_format("%d", lead).chars : "");
    } else if (outcome.ending != ENDING_NONE) {
        buffer_append_text(out, "RE[0]");
    }
}

/* Writes all that can follow `node`. Quarry rejects a written pass, so one side simply moves twice. */
static void write_branches(const Game *game, const MoveTree *tree, int node, const Position *position, Buffer *out) {
    const int first = move_tree_first_child(tree, node);
    if (first == TREE_NOWHERE) {
        return;
    }
    /* An empty first branch ends the game where it ended, and keeps what follows a variation. */
    const bool ends_game = node == game->played - 1;
    const bool is_fork = ends_game || move_tree_next_sibling(tree, first) != TREE_NOWHERE;
    buffer_append_text(out, ends_game ? "\n(;)" : "");
    for (int child = first; child != TREE_NOWHERE; child = move_tree_next_sibling(tree, child)) {
        const TreeMove move = tree->moves[child];
        const char *before = is_fork ? "\n(" : move.ply % VALUES_PER_LINE == 0 ? "\n" : "";
        buffer_print(out, "%s;%c", before, "BW"[position->to_move]);
        write_point(move.square, out);
        const Position next = position_advance(position, &game->record.variant, move.square);
        write_branches(game, tree, child, &next, out);
        buffer_append_text(out, is_fork ? ")" : "");
    }
}

static void write_game(const Export *job, Buffer *out) {
    const Game *game = job->game;
    const Record *record = &game->record;
    const int width = record->variant.width;
    const int height = record->variant.height;
    buffer_print(out, "(;GM[2]FF[4]CA[UTF-8]AP[Outflank:" OUTFLANK_VERSION "]SZ[%d%s]\n", width,
                 height != width ? text_format(":%d", height).chars : "");
    properties_write_text(out, "GN", job->title, &ESCAPES);
    properties_write_details(&SGF, game, out);
    write_result(game, out);
    write_start(&record->start, out);
    const MoveTree tree = variations_join(game);
    const Position start = record_position(record, 0);
    write_branches(game, &tree, TREE_ROOT, &start, out);
    buffer_append_text(out, ")\n");
}

const Writer SGF_WRITER = {.name = "SGF", .reach = {.holds_board = holds_board}, .write = write_game};
