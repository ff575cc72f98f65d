#include "formats/notation/phrases.h"

#include <string.h>

enum { LONGEST_GAP = 6 };

/* Whether the first `length` bytes stop in the middle of a word. */
static bool splits_word(Span text, size_t length) {
    return length > 0 && length < text.length && text_is_letter_or_digit(text.chars[length - 1]) &&
           text_is_letter_or_digit(text.chars[length]);
}

size_t phrases_measure_side(Span text, Side *out) {
    static const char *const NAMES[][SIDE_COUNT] = {
        {"black", "white"}, {"b", "w"},   {"x", "o"},         {"*", "◯"},         {"●", "○"},
        {"⚫", "⚪"},         {"黒", "白"}, {"黑", "〇"},       {"先手", "後手"},   {"noir", "blanc"},
        {"dark", "light"},  {"흑", "백"}, {"zwart", "weiss"}, {"schwarz", "weiß"}};
    for (size_t i = 0; i < COUNT_OF(NAMES) && text.length > 0; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            const char *name = NAMES[i][side];
            if (name[0] == text_lower_ascii(text.chars[0]) && span_starts_with(text, name) &&
                !splits_word(text, strlen(name))) {
                *out = side;
                return strlen(name);
            }
        }
    }
    return 0;
}

static Span skip_gap(Span text) {
    for (int i = 0; i < LONGEST_GAP && text.length > 0 && strchr(" \t:=-_'\"()[],.!`", text.chars[0]) != NULL; i++) {
        text = span_after(text, 1);
    }
    return span_starts_with(text, "’") ? span_after(text, strlen("’")) : text;
}

/* In a pattern, @ is a side, a space is any short gap or none, and $ is the end of a clause. */
static bool matches(Span text, const char *pattern, Side *out) {
    Span rest = text;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == ' ') {
            rest = skip_gap(rest);
        } else if (*pattern == '$') {
            rest = span_trim(rest);
            return rest.length == 0 || !text_is_letter(rest.chars[0]);
        } else if (*pattern == '@') {
            const size_t length = phrases_measure_side(rest, out);
            if (length == 0) {
                return false;
            }
            rest = span_after(rest, length);
            /* As in "Black (X) to move". */
            Side same;
            const size_t second = phrases_measure_side(skip_gap(rest), &same);
            rest = second > 0 && same == *out ? span_after(skip_gap(rest), second) : rest;
        } else if (rest.length > 0 && text_lower_ascii(rest.chars[0]) == *pattern) {
            rest = span_after(rest, 1);
        } else {
            return false;
        }
    }
    return true;
}

/* Whether a phrase could start here. It spares most places the whole table. */
static bool starts_word(Span line, size_t at) {
    return line.chars[at] != ' ' && !text_is_continuation_byte(line.chars[at]) && !splits_word(line, at);
}

bool phrases_opens_with_turn(Span text, Side *out) {
    static const char *const AFTER_SIDE[] = {
        "@ to move",   "@ to play", "@ to go",   "@ s turn", "@ s move",     "@ turn",    "@ moves$",
        "@ plays$",    "@ is to",   "@ is next", "@ next",   "@ moves next", "@ on move", "@ has no move",
        "@ must pass", "@ 番",      "@ の番",    "@ の手番", "@ 先",         "@ am zug",  "@ joue"};
    static const char *const BEFORE_SIDE[] = {"to move @",        "to play @",   "turn @", "turn is @",
                                              "next @",           "next move @", "side @", "next player @",
                                              "current player @", "手番 @",      "次は @"};
    Side side;
    const bool has_side = phrases_measure_side(text, &side) > 0;
    const char *const *patterns = has_side ? AFTER_SIDE : BEFORE_SIDE;
    for (size_t i = 0; i < (has_side ? COUNT_OF(AFTER_SIDE) : COUNT_OF(BEFORE_SIDE)); i++) {
        if (matches(text, patterns[i], &side)) {
            *out = side;
            return true;
        }
    }
    return false;
}

bool phrases_find_turn(Span line, Side *out) {
    for (size_t at = 0; at < line.length; at++) {
        if (starts_word(line, at) && phrases_opens_with_turn(span_after(line, at), out)) {
            return true;
        }
    }
    line = skip_gap(span_trim(line));
    Side side;
    const size_t length = phrases_measure_side(line, &side);
    if (length == 0 || strspn(line.chars + length, " ;.])") < line.length - length) {
        return false;
    }
    *out = side;
    return true;
}

static Outcome match_result(Span text) {
    static const struct {
        const char *pattern;
        Ending ending;
        bool names_winner;
    } RESULTS[] = {
        {"@ resign", ENDING_RESIGNATION, false},
        {"@ has resigned", ENDING_RESIGNATION, false},
        {"@ gave up", ENDING_RESIGNATION, false},
        {"@ gives up", ENDING_RESIGNATION, false},
        {"@ lost by resign", ENDING_RESIGNATION, false},
        {"@ loses by resign", ENDING_RESIGNATION, false},
        {"@ 投了", ENDING_RESIGNATION, false},
        {"@ の投了", ENDING_RESIGNATION, false},
        {"@ が投了", ENDING_RESIGNATION, false},
        {"@ wins by resign", ENDING_RESIGNATION, true},
        {"@ won by resign", ENDING_RESIGNATION, true},
        {"@+r$", ENDING_RESIGNATION, true},
        {"@+resign", ENDING_RESIGNATION, true},
        {"@ lost on time", ENDING_TIME, false},
        {"@ loses on time", ENDING_TIME, false},
        {"@ lost by time", ENDING_TIME, false},
        {"@ loses by time", ENDING_TIME, false},
        {"@ forfeits on time", ENDING_TIME, false},
        {"@ ran out of time", ENDING_TIME, false},
        {"@ runs out of time", ENDING_TIME, false},
        {"@ out of time", ENDING_TIME, false},
        {"@ timed out", ENDING_TIME, false},
        {"@ time out$", ENDING_TIME, false},
        {"@ 時間切れ", ENDING_TIME, false},
        {"@ の時間切れ", ENDING_TIME, false},
        {"@ wins on time", ENDING_TIME, true},
        {"@ won on time", ENDING_TIME, true},
        {"@ wins by time", ENDING_TIME, true},
        {"@ won by time", ENDING_TIME, true},
        {"@+t$", ENDING_TIME, true},
        {"@+time", ENDING_TIME, true},
        {"@ wins$", ENDING_STATED_WIN, true},
        {"@ won$", ENDING_STATED_WIN, true},
    };
    Side side;
    if (phrases_measure_side(text, &side) > 0) {
        for (size_t i = 0; i < COUNT_OF(RESULTS); i++) {
            if (matches(text, RESULTS[i].pattern, &side)) {
                const Side winner = RESULTS[i].names_winner ? side : side_other(side);
                return (Outcome){.ending = RESULTS[i].ending, .has_winner = true, .winner = winner};
            }
        }
    }
    const bool is_draw = matches(text, "draw agreed", &side) || matches(text, "draw by agreement", &side);
    return (Outcome){.ending = is_draw ? ENDING_STATED_DRAW : ENDING_NONE};
}

Outcome phrases_find_result(Span line) {
    Side unused;
    const Span bare = skip_gap(line);
    if (matches(bare, "resigns$", &unused) || matches(bare, "resign$", &unused) || matches(bare, "投了", &unused)) {
        return (Outcome){.ending = ENDING_RESIGNATION};
    }
    Outcome found = {.ending = ENDING_NONE};
    /* In "Black wins. White resigned." the cause comes second. */
    for (size_t at = 0; at < line.length && (found.ending == ENDING_NONE || found.ending == ENDING_STATED_WIN); at++) {
        if (starts_word(line, at)) {
            const Outcome outcome = match_result(span_after(line, at));
            found = outcome.ending != ENDING_NONE ? outcome : found;
        }
    }
    return found;
}
