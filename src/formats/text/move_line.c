#include "formats/text/move_line.h"

#include "formats/notation/move_text.h"
#include "formats/text/tokens.h"

#include <stddef.h>
#include <string.h>

/* Inline, because the call took a sixth of the time that a long list of games needs to open. */
inline void written_moves_add(WrittenMoves *moves, const WrittenMove *move) {
    const bool is_third_pass = move->square == SQUARE_PASS && moves->count >= 2 &&
                               moves->items[moves->count - 1].square == SQUARE_PASS &&
                               moves->items[moves->count - 2].square == SQUARE_PASS;
    if (!is_third_pass && moves->count < WRITTEN_MAX_MOVES) {
        moves->items[moves->count++] = *move;
    }
}

typedef struct Reading {
    Tokens tokens;
    MoveLine *line;
    Token previous;
    WrittenMove next; /* what the tokens since the last move say of the next */
    bool has_label;
    ShortText key; /* the first move's, in JSON */
    bool is_after_words, is_in_remark;
    Run run;            /* its weight is 0 between runs */
    bool is_announced;  /* the run has a number or a label */
    bool has_substance; /* an earlier run was announced, or longer than one move */
} Reading;

static bool repeats(const WrittenMoves *moves, int start, int end, int other) {
    for (int i = start; i < end; i++) {
        if (other + i - start >= moves->count || moves->items[i].square != moves->items[other + i - start].square) {
            return false;
        }
    }
    return true;
}

static void end_run(Reading *reading) {
    MoveLine *line = reading->line;
    const Run run = reading->run;
    if (run.weight == 0) {
        return;
    }
    reading->run.weight = 0;
    /* A link or an opening's name may say the same moves again. */
    if (run.weight >= 2 && run.weight <= line->longest.weight &&
        repeats(&line->moves, run.start, line->moves.count, line->longest.start)) {
        line->moves.count = run.start;
        line->weight -= run.weight;
        return;
    }
    const bool is_substantial = run.weight >= 2 || reading->is_announced;
    line->moves.items[run.start].is_aside = reading->has_substance && !is_substantial;
    reading->has_substance |= is_substantial;
    line->longest = run.weight > line->longest.weight ? run : line->longest;
}

static void add_move(Reading *reading, Square square, Span text, int weight) {
    MoveLine *line = reading->line;
    if (line->moves.count == WRITTEN_MAX_MOVES) {
        return;
    }
    if (weight > 0 && line->weight == 0) {
        line->is_labelled = reading->has_label;
        line->is_embedded = reading->is_after_words && !reading->has_label;
        line->is_remark = reading->is_in_remark;
        reading->is_in_remark = false;
        reading->tokens.has_moves = true;
    }
    if (weight > 0 && reading->run.weight == 0) {
        reading->run.start = line->moves.count;
        const bool has_key = reading->previous.kind == TOKEN_KEY;
        reading->key = has_key && line->weight == 0 ? span_excerpt(reading->previous.text) : reading->key;
        reading->is_announced = reading->has_label ||
                                (has_key && span_equals(reading->previous.text, reading->key.chars)) ||
                                (reading->next.number != UNNUMBERED && !line->is_embedded);
    }
    WrittenMove move = reading->next;
    move.square = square;
    move.text = text;
    written_moves_add(&line->moves, &move);
    reading->next = (WrittenMove){.number = UNNUMBERED};
    reading->has_label = false;
    reading->run.weight += weight;
    line->weight += weight;
    if (square >= 0) {
        squares_add(&line->squares, square);
    }
}

static void read_word(Reading *reading) {
    WrittenMoves *moves = &reading->line->moves;
    /* Dashes before a word are punctuation. */
    while (moves->count > 0 && moves->items[moves->count - 1].square == SQUARE_PASS) {
        moves->count--;
    }
    end_run(reading);
    reading->line->has_words = reading->is_after_words = true;
    reading->has_label = false;
    reading->next = (WrittenMove){.number = UNNUMBERED};
}

/* "Table B2", or "B2:" before the first move. */
static bool is_name(const Reading *reading, Token token) {
    const bool is_short = token.text.length <= 3;
    const Span rest = reading->tokens.rest;
    if (reading->previous.kind == TOKEN_NAME) {
        const char *gap = reading->previous.text.chars + reading->previous.text.length;
        return span_equals(reading->previous.text, "id") || (is_short && (*gap != ':' || span_trim(rest).length == 0));
    }
    Square square;
    const Span next = span_trim(span_after(rest, 1));
    return is_short && reading->line->weight == 0 && span_starts_with(rest, ":") &&
           reading->next.number == UNNUMBERED && move_text_measure_move(next, &square) > 0;
}

static void read_moves(Reading *reading, Token token) {
    MoveLine *line = reading->line;
    if (is_name(reading, token)) {
        read_word(reading);
        return;
    }
    if (reading->is_in_remark && line->weight > 0 && reading->next.number == UNNUMBERED) {
        line->skipped |= SKIPPED_VARIATIONS;
        return;
    }
    reading->is_in_remark &= line->weight == 0;
    /* As in "Game B2 f5d6c3". */
    if (line->is_embedded && line->weight == 1 && token.text.length > 3) {
        end_run(reading);
    }
    const int before = line->weight;
    if (token.kind == TOKEN_MOVES) {
        Square square;
        for (Span rest = token.text; rest.length > 0;) {
            const Span name = {rest.chars, move_text_measure_move(rest, &square)};
            if (square != SQUARE_PASS || reading->run.weight > 0 || !reading->is_after_words) {
                add_move(reading, square, name, square != SQUARE_PASS);
            }
            rest = span_after(rest, name.length);
        }
    } else {
        /* "R1" may be a title by itself, as "f44" cannot. */
        line->has_words |= token.value == 1 && strchr("abcdefgh", text_lower_ascii(token.text.chars[0])) == NULL;
        add_move(reading, SQUARE_NONE, token.text, token.value);
    }
    line->is_glued |= line->weight - before >= 2;
}

/* Whether a letter or two stand where a move should. */
static bool is_among_moves(const Reading *reading) {
    Tokens ahead = reading->tokens;
    const TokenKind next = tokens_take(&ahead).kind;
    const bool has_place = reading->run.weight >= 2 || (reading->run.weight > 0 && reading->is_announced) ||
                           (reading->next.number != UNNUMBERED && !reading->is_after_words);
    return has_place && (next == TOKEN_END || next == TOKEN_NUMBER || next == TOKEN_MOVES);
}

static void read_token(Reading *reading, Token token) {
    const bool is_result = reading->previous.kind == TOKEN_SIDE && token.text.chars[-1] == '+'; /* "B+R" */
    const bool is_slip = token.kind == TOKEN_STRAY && !is_result && is_among_moves(reading);
    if (token.kind == TOKEN_MOVES || token.kind == TOKEN_SLIP || is_slip) {
        read_moves(reading, token);
    } else if (token.kind == TOKEN_NUMBER) {
        reading->next.number = token.value;
    } else if (token.kind == TOKEN_SIDE) {
        reading->next.has_side = true;
        reading->next.side = (Side)token.value;
    } else if (token.kind == TOKEN_LABEL) {
        /* The "move" of "better move" or "to move" labels nothing, unless it is a key. */
        reading->is_in_remark &= token.value == 0;
        reading->has_label = !reading->is_in_remark;
        reading->next = (WrittenMove){.number = UNNUMBERED};
    } else if (token.kind == TOKEN_KEY || token.kind == TOKEN_JOINER) {
        if (token.kind == TOKEN_KEY || reading->run.weight == 1) {
            end_run(reading);
        }
        reading->line->has_words |= token.kind == TOKEN_JOINER;
        reading->next.number = UNNUMBERED;
    } else {
        read_word(reading);
        reading->is_in_remark = token.kind == TOKEN_REMARK || (reading->is_in_remark && token.kind != TOKEN_LINK);
        reading->line->is_link |= token.kind == TOKEN_LINK;
    }
}

void move_line_read(Span text, MoveLine *out) {
    memset(out, 0, offsetof(MoveLine, moves.items));
    Reading reading = {
        .tokens = {.rest = text}, .line = out, .previous = {.kind = TOKEN_END}, .next = {.number = UNNUMBERED}};
    for (Token token; (token = tokens_take(&reading.tokens)).kind != TOKEN_END; reading.previous = token) {
        read_token(&reading, token);
    }
    end_run(&reading);
    out->skipped |= reading.tokens.skipped;
}

bool move_line_is_substantial(const MoveLine *line) {
    return line->weight > 0 && (!line->is_embedded || (line->longest.weight >= 2 && !line->is_remark));
}

int move_line_count_legal(const MoveLine *line, int start, const Variant *variant, Position position, int most) {
    int count = 0;
    for (int i = start; i < line->moves.count && count < most; i++) {
        const Square square = line->moves.items[i].square;
        if (square == SQUARE_PASS) {
            continue;
        }
        if (square == SQUARE_NONE) {
            break;
        }
        if (!position_try_play(&position, variant, square)) {
            position = position_settle(&position, variant);
            if (!position_try_play(&position, variant, square)) {
                break;
            }
        }
        count++;
    }
    return count;
}

Position move_line_mirrored_start(const Variant *variant) {
    Position start = position_start(variant);
    const SquareSet centre = variant_centre(variant);
    for (Side side = 0; side < SIDE_COUNT && variant->opening == OPENING_CROSS; side++) {
        start.discs[side] =
            squares_union(squares_without(start.discs[side], centre), squares_without(centre, start.discs[side]));
    }
    return start;
}

static bool opens_at(const MoveLine *line, int start, const Variant *variant) {
    const int enough = int_min(line->weight, 2);
    return move_line_count_legal(line, start, variant, position_start(variant), enough) == enough ||
           move_line_count_legal(line, start, variant, move_line_mirrored_start(variant), 2) == 2;
}

int move_line_find_start(const MoveLine *line, const Variant *variant) {
    enum { MOST_IN_A_TITLE = 3 };
    const int start = line->longest.start;
    if (start == 0 || !line->has_words || line->longest.weight < 2) {
        return 0;
    }
    const bool is_title = start <= MOST_IN_A_TITLE &&
                          (line->is_embedded || line->moves.items[0].number == UNNUMBERED) && !line->is_labelled &&
                          !opens_at(line, 0, variant) && (line->is_embedded || opens_at(line, start, variant));
    return is_title || repeats(&line->moves, 0, start, start) ? start : 0;
}

bool move_line_opens_game(const MoveLine *line, const Variant *variant) {
    return line->weight > 0 && opens_at(line, move_line_find_start(line, variant), variant);
}
