/* PGN as Othello sites and archives write it: tags such as [Black "name"], and then numbered moves. */
#include "formats/foreign/foreign.h"

#include "base/date.h"
#include "formats/foreign/tag_text.h"
#include "formats/notation/grid.h"
#include "formats/notation/move_text.h"

#include <string.h>

enum { FEN_SIZE = 8, MOVES_PER_LINE = 12 };

static const TagEscapes ESCAPES = {.by_backslash = "\\\"", .by_percent = ""};

static const TagNames NAMES = {
    .escapes = &ESCAPES,
    .details = {[DETAIL_EVENT] = "Event", [DETAIL_PLACE] = "Site", [DETAIL_DATE] = "Date", [DETAIL_ROUND] = "Round"},
    .handled = {"Black", "White", "Result", "Termination", "SetUp", "FEN"}};

typedef struct Tag {
    Span name, value;
} Tag;

static Span skip_indent(Span text) {
    for (size_t blank; (blank = span_measure_blank(text)) > 0 && text.chars[0] != '\n';) {
        text = span_after(text, blank);
    }
    return text;
}

/* Real files have bare quotes inside values, so a value runs to the last `"]` before the next tag or comment. Gives
 * the index of that quote, or the text's length. */
static size_t find_value_end(Span text) {
    size_t end = text.length;
    bool is_closed = false;
    bool is_escaped = false;
    for (size_t i = 0; i < text.length && text.chars[i] != '\n'; i++) {
        const char letter = text.chars[i];
        if (is_closed && (letter == '[' || letter == '{' || letter == ';')) {
            break;
        }
        if (letter == '"' && span_starts_with(skip_indent(span_after(text, i + 1)), "]")) {
            end = i;
            is_closed = !is_escaped;
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    return end;
}

/* Takes a tag off the front of the line, if there is one. */
static bool take_tag(Span *text, Tag *out) {
    Span rest = skip_indent(*text);
    if (rest.length == 0 || rest.chars[0] != '[') {
        return false;
    }
    rest = skip_indent(span_after(rest, 1));
    Span name = {rest.chars, 0};
    while (name.length < rest.length &&
           (text_is_letter_or_digit(rest.chars[name.length]) || rest.chars[name.length] == '_')) {
        name.length++;
    }
    rest = skip_indent(span_after(rest, name.length));
    const Span value = span_after(rest, 1);
    const size_t end = span_starts_with(rest, "\"") ? find_value_end(value) : value.length;
    if (name.length == 0 || end == value.length) {
        return false;
    }
    *out = (Tag){name, {value.chars, end}};
    *text = span_after(skip_indent(span_after(value, end + 1)), 1);
    return true;
}

static bool is_blank_or_comment(Span line) {
    const Span text = skip_indent(line);
    return text.length == 0 || strchr("\n;%#", text.chars[0]) != NULL;
}

/* The same, after any blank lines and comments. */
static bool take_next_tag(Span *text, Tag *out) {
    while (text->length > 0 && is_blank_or_comment(*text)) {
        span_take_line(text);
    }
    return take_tag(text, out);
}

bool pgn_recognise(Span text) {
    Tag tag;
    return take_tag(&text, &tag);
}

static void skip_to_tag(Span *text) {
    while (text->length > 0 && !pgn_recognise(*text)) {
        span_take_line(text);
    }
}

/* A game ends at the first tag after its moves, or, if it has none, where its own first tag comes again. */
static size_t measure_game(Span text) {
    Span rest = text;
    Tag first = {0};
    take_tag(&rest, &first);
    Tag tag;
    for (Span next = rest; take_next_tag(&next, &tag); rest = next) {
        if (tag.name.length == first.name.length && memcmp(tag.name.chars, first.name.chars, tag.name.length) == 0) {
            break;
        }
    }
    skip_to_tag(&rest);
    return text.length - rest.length;
}

static bool index_games(Archive *archive, Error *error) {
    Span text = archive_contents(archive);
    for (skip_to_tag(&text); text.length > 0;) {
        const size_t length = measure_game(text);
        if (!archive_add(archive, (Span){text.chars, length}, error)) {
            return false;
        }
        text = span_after(text, length);
    }
    return true;
}

/* Its `chars` are NULL if there is none. */
static Span find_tag(Span game, const char *name) {
    for (Tag tag; take_next_tag(&game, &tag);) {
        if (span_equals(tag.name, name)) {
            return tag.value;
        }
    }
    return (Span){NULL, 0};
}

/* Edax's: rows 8 to 1, with p for black, P for white and digits for empty squares, then b or w. */
static bool parse_fen(Span fen, Grid *grid, Side *to_move) {
    int row = FEN_SIZE - 1;
    int column = 0;
    for (fen = span_trim(fen); fen.length > 0 && fen.chars[0] != ' '; fen = span_after(fen, 1)) {
        const char letter = fen.chars[0];
        if (letter == '/' && column == FEN_SIZE && row > 0) {
            row--;
            column = 0;
        } else if (letter >= '1' && letter <= '8' && column < FEN_SIZE) {
            column += letter - '0';
        } else if ((letter == 'p' || letter == 'P') && column < FEN_SIZE) {
            squares_add(&grid->discs[letter == 'p' ? SIDE_BLACK : SIDE_WHITE], square_at(column++, row));
        } else {
            return false;
        }
    }
    fen = span_trim(fen);
    return row == 0 && column == FEN_SIZE && fen.length > 0 && grid_parse_side(fen.chars[0], to_move);
}

static bool begin_game(const Archive *archive, Span fen, Replay *out, Error *error) {
    if (fen.length == 0) {
        *out = archive_begin_replay(archive);
        return true;
    }
    const Variant *variant = &archive->variant;
    Grid grid = {.width = FEN_SIZE, .height = FEN_SIZE};
    Side to_move = SIDE_BLACK;
    if (!parse_fen(fen, &grid, &to_move)) {
        return error_set(error, NOWHERE, "the FEN tag should hold eight rows of p, P and digits, and then b or w");
    }
    if (variant->width != FEN_SIZE || variant->height != FEN_SIZE) {
        return error_set(error, NOWHERE, "the FEN tag shows an 8x8 board, but \"%s\" is %dx%d", variant->name.chars,
                         variant->width, variant->height);
    }
    const Position start = grid_position(&grid, variant, to_move);
    *out = replay_begin(variant, &start);
    return grid_check_shape(&grid, variant, NOWHERE, error);
}

/* ENDING_NONE if the words name no cause that we know. */
static Ending read_cause(Span termination) {
    static const char *const LATE[] = {"time forfeit", "on time", "out of time", "timeout", "time out", "time-out"};
    const ShortText words = span_text(termination);
    bool is_late = span_equals(termination, "time");
    for (size_t i = 0; i < COUNT_OF(LATE); i++) {
        is_late |= text_contains_loosely(words.chars, LATE[i], strlen(LATE[i]));
    }
    return is_late                                                          ? ENDING_TIME
           : text_contains_loosely(words.chars, "resign", strlen("resign")) ? ENDING_RESIGNATION
                                                                            : ENDING_NONE;
}

/* The word after the last move, and before any closing comment. */
static Span find_last_word(Span moves) {
    Span last = {moves.chars, 0};
    while ((moves = span_trim(moves)).length > 0) {
        const char *ends = moves.chars[0] == '{' ? "}" : strchr(";%#", moves.chars[0]) != NULL ? "\n" : NULL;
        const size_t length = ends != NULL ? span_find_any(moves, ends) + 1 : span_find_any(moves, " \t\n{;");
        last = ends != NULL ? last : (Span){moves.chars, length};
        moves = span_after(moves, length);
    }
    return last;
}

/* The result stands in a tag, or after the moves, or both. */
static void read_result(Span result, Span termination, Span moves, Replay *replay) {
    if (!replay_read_result(result, replay)) {
        replay_skip_tag(replay, span_of("Result"));
    }
    const Span last = replay->stated.ending == ENDING_NONE ? find_last_word(moves) : span_of("");
    /* A lone number there is a move's, and no margin. */
    if (span_find_any(span_after(last, 1), "-+") + 1 < last.length) {
        replay_read_result(last, replay);
    }
    const Ending cause = termination.length > 0 ? read_cause(termination) : ENDING_NONE;
    if (cause != ENDING_NONE && replay->stated.has_winner) {
        replay_state_result(replay, cause, replay->stated.winner);
    } else if (termination.length > 0 && !span_equals(termination, "normal")) {
        replay_skip_tag(replay, span_of("Termination"));
    }
}

static bool replay_entry(const Archive *archive, const Entry *entry, Replay *out, Error *error) {
    const Span fen = find_tag(entry->text, "FEN");
    if (!begin_game(archive, fen, out, error)) {
        return entry_locate(entry, fen.chars, error);
    }
    Span moves = entry->text;
    Span result = span_of("");
    Span termination = span_of("");
    for (Tag tag; take_next_tag(&moves, &tag);) {
        result = span_equals(tag.name, "Result") ? tag.value : result;
        termination = span_equals(tag.name, "Termination") ? tag.value : termination;
        tag_text_take(&NAMES, tag.name, tag.value, out);
    }
    Span rest = moves;
    if (!move_text_replay(&rest, out, error)) {
        return entry_locate(entry, rest.chars, error);
    }
    /* Comment lines among the tags are passed over with them. */
    for (Span tags = {entry->text.chars, entry->text.length - moves.length}; tags.length > 0;) {
        const Span line = span_trim(span_take_line(&tags));
        out->skipped |= line.length > 0 && is_blank_or_comment(line) ? SKIPPED_COMMENTS : 0;
    }
    read_result(result, termination, moves, out);
    return true;
}

static ShortText find_player(const Archive *archive, const Entry *entry, Side side) {
    (void)archive;
    return tag_text_read(find_tag(entry->text, SIDE_TITLES[side]), &ESCAPES);
}

static ShortText find_title(const Archive *archive, const Entry *entry) {
    (void)archive;
    return tag_text_read(find_tag(entry->text, "Event"), &ESCAPES);
}

const Reader PGN_READER = {.index = index_games, .replay = replay_entry, .player = find_player, .title = find_title};

static bool holds_board(const Variant *variant) {
    return variant->width == FEN_SIZE && variant->height == FEN_SIZE && squares_is_empty(variant_holes(variant));
}

static void write_tag(const char *name, const char *text, Buffer *out) {
    buffer_print(out, "[%s \"%s", name, text[0] == '\0' ? "?" : "");
    tag_text_write(out, text, &ESCAPES);
    buffer_append_text(out, "\"]\n");
}

static void write_fen(const Position *start, Buffer *out) {
    const SquareSet occupied = position_occupied(start);
    buffer_append_text(out, "[SetUp \"1\"]\n[FEN \"");
    for (int row = FEN_SIZE - 1; row >= 0; row--) {
        for (int column = 0; column < FEN_SIZE;) {
            int empties = 0;
            for (; column < FEN_SIZE && !squares_has(occupied, square_at(column, row)); column++) {
                empties++;
            }
            if (empties > 0) {
                buffer_print(out, "%d", empties);
            } else {
                buffer_append_text(out, squares_has(start->discs[SIDE_BLACK], square_at(column++, row)) ? "p" : "P");
            }
        }
        buffer_append_text(out, row > 0 ? "/" : "");
    }
    buffer_print(out, " %c - - 0 1\"]\n", "bw"[start->to_move]);
}

/* Black's discs, then White's, with the empty squares given to the winner; or only who won. */
static ShortText describe_result(const Game *game) {
    const Outcome outcome = game_outcome(game);
    const int lead = writer_find_lead(game);
    if (outcome.ending == ENDING_NONE || outcome.ending == ENDING_STATED_DRAW) {
        return text_short(outcome.ending == ENDING_NONE ? "*" : "1/2-1/2");
    }
    if (outcome.has_winner && (lead == 0 || lead % 2 != 0)) {
        return text_short(outcome.winner == SIDE_BLACK ? "1-0" : "0-1");
    }
    const int area = FEN_SIZE * FEN_SIZE;
    const int black = (area + (outcome.winner == SIDE_BLACK ? lead : -lead)) / 2;
    return text_format("%d-%d", black, area - black);
}

/* The seven that every PGN game has, with the side that moves first named first, and then the cause of a forfeit. */
static void write_tags(const Export *job, const char *result, Buffer *out) {
    const Game *game = job->game;
    const char *event = game->details[DETAIL_EVENT].chars;
    write_tag("Event", event[0] != '\0' ? event : job->title, out);
    write_tag("Site", game->details[DETAIL_PLACE].chars, out);
    write_tag("Date", date_with_dots(game->details[DETAIL_DATE].chars).chars, out);
    write_tag("Round", game->details[DETAIL_ROUND].chars, out);
    write_tag("Black", game->terms.players[SIDE_BLACK].name.chars, out);
    write_tag("White", game->terms.players[SIDE_WHITE].name.chars, out);
    write_tag("Result", result, out);
    if (game->forfeit == ENDING_TIME || game->forfeit == ENDING_RESIGNATION) {
        write_tag("Termination", game->forfeit == ENDING_TIME ? "time forfeit" : "resignation", out);
    }
}

static void write_game(const Export *job, Buffer *out) {
    const Game *game = job->game;
    const Record *record = &game->record;
    const ShortText result = describe_result(game);
    write_tags(job, result.chars, out);
    const Variant othello = variant_standard(FEN_SIZE, FEN_SIZE);
    const Position cross = position_start(&othello);
    if (!position_equals(&record->start, &cross)) {
        write_fen(&record->start, out);
    }
    const MoveList list = move_text_list(record, game->played);
    for (int i = 0; i < list.count; i++) {
        const Square square = list.squares[i];
        buffer_append_text(out, i % MOVES_PER_LINE == 0 ? "\n" : " ");
        if (i % 2 == 0) {
            buffer_print(out, "%d. ", i / 2 + 1);
        }
        buffer_append_text(out, square == SQUARE_PASS ? "--" : square_name(square).chars);
    }
    buffer_print(out, "%s%s\n", list.count > 0 ? " " : "\n", result.chars);
}

const Writer PGN_WRITER = {.name = "PGN", .reach = {.holds_board = holds_board}, .write = write_game};
