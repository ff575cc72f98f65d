#include "formats/notation/move_text.h"

#include <string.h>

static size_t measure_pass(Span text) {
    /* "pass" comes before its own first two letters. */
    static const char *const SPELLINGS[] = {"pass", "pa", "ps", "--"};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (span_starts_with(text, SPELLINGS[i])) {
            return strlen(SPELLINGS[i]);
        }
    }
    return 0;
}

size_t move_text_measure_move(Span text, Square *out) {
    const size_t length = text.length >= 2 ? square_scan(text.chars, out) : 0;
    if (length > 0 && length <= text.length) {
        return length;
    }
    if (text.length >= 3 && text.chars[1] == '-' && text.chars[2] != '\0' &&
        square_scan((const char[]){text.chars[0], text.chars[2], text.chars[3], '\0', '\0'}, out) == 2) {
        return strlen("f-5");
    }
    *out = SQUARE_PASS;
    return measure_pass(text);
}

/* 0 if it is never closed. */
static size_t measure_brackets(Span text) {
    size_t depth = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.chars[i] == '{') {
            i += span_find_any(span_after(text, i), "}");
        }
        if (i < text.length) {
            depth = depth + (text.chars[i] == '(') - (text.chars[i] == ')');
        }
        if (i < text.length && depth == 0) {
            return i + 1;
        }
    }
    return 0;
}

size_t move_text_measure_comment(Span text) {
    const char first = text.chars[0];
    if (first == '{' || first == '(') {
        return measure_brackets(text);
    }
    return first == ';' || first == '#' || first == '%' || span_starts_with(text, "//") ? span_first_line(text).length
                                                                                        : 0;
}

int move_text_name_comment(Span comment) {
    Span inside = span_after(comment, 1);
    for (Square square; comment.chars[0] == '(' && inside.length > 0; inside = span_after(inside, 1)) {
        if (square_scan(inside.chars, &square) > 0) {
            return SKIPPED_VARIATIONS;
        }
    }
    return SKIPPED_COMMENTS;
}

size_t move_text_measure_separator(Span text) {
    if (text.length == 0 || text.chars[0] != ';') {
        return 0;
    }
    Square square;
    const size_t length = strspn(text.chars, "; ");
    const Span next = span_after(text, length);
    /* A letter and a digit will do, so that a slip is not taken for a comment. */
    const size_t number = strspn(next.chars, "0123456789. ");
    const Span move = span_after(next, number);
    const bool is_slip = move.length >= 2 && text_is_digit(move.chars[1]);
    return is_slip || move_text_measure_move(move, &square) > 0 ? length : 0;
}

/* The length of what can be skipped at the start of `text`, or 0. */
static size_t measure_filler(Span text) {
    static const char *const MARKS[] = {"B+", "W+", "–", "—", "…", "½", "“", "”"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (span_starts_with(text, MARKS[i])) {
            return strlen(MARKS[i]);
        }
    }
    return strchr(",:-+*/|=!?$)\"'", text.chars[0]) != NULL ? 1 : span_measure_blank(text);
}

/* The commonest filler, which can start no move. */
static bool is_space_or_number(char letter) {
    return letter == ' ' || letter == '.' || letter == '\n' || text_is_digit(letter);
}

static Square take_move(Span *text, const char **start, int *skipped) {
    while (text->length > 0) {
        if (is_space_or_number(text->chars[0])) {
            *text = span_after(*text, 1);
            continue;
        }
        Square square;
        const size_t length = move_text_measure_move(*text, &square);
        if (length > 0) {
            *start = text->chars;
            *text = span_after(*text, length);
            *text = span_after(*text, move_text_measure_separator(*text));
            return square;
        }
        const Span comment = {text->chars, move_text_measure_comment(*text)};
        *skipped |= comment.length > 1 ? move_text_name_comment(comment) : 0;
        const size_t filler = comment.length > 0 ? comment.length : measure_filler(*text);
        if (filler == 0) {
            break;
        }
        *text = span_after(*text, filler);
    }
    return SQUARE_NONE;
}

Square move_text_take(Span *text) {
    const char *start = NULL;
    int skipped = 0;
    return take_move(text, &start, &skipped);
}

bool move_text_replay(Span *text, Replay *replay, Error *error) {
    const char *start = NULL;
    for (Square square; (square = take_move(text, &start, &replay->skipped)) != SQUARE_NONE;) {
        if (!replay_play(replay, square, error)) {
            *text = (Span){start, text->length + (size_t)(text->chars - start)};
            return false;
        }
    }
    return text->length == 0 || replay_reject_word(replay, (Span){text->chars, span_find_any(*text, " \n")}, error);
}

MoveList move_text_list(const Record *record, int count) {
    Side movers[RECORD_MAX_MOVES] = {0};
    record_list_movers(record, movers);
    MoveList list = {.count = 0};
    for (int i = 0; i < count; i++) {
        if (movers[i] != (i == 0 ? record->start.to_move : side_other(movers[i - 1]))) {
            list.squares[list.count++] = SQUARE_PASS;
        }
        list.squares[list.count++] = record->moves[i];
    }
    return list;
}

LongText move_text_squares(SquareSet squares) {
    LongText names = {{0}};
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        names = text_format_long("%s%s%s", names.chars, names.chars[0] != '\0' ? " " : "", square_name(square).chars);
    }
    return names;
}
