#include "formats/notation/result_text.h"

#include <string.h>

/* Edax marks an unfinished game with a lead that no board has room for. */
static bool state_lead(Side winner, int lead, Ending ending, Replay *replay) {
    if (lead > squares_count(replay->record.variant.squares)) {
        return false;
    }
    replay_state_result(replay, ending, winner);
    replay->stated.stated_lead = ending == ENDING_STATED_WIN ? lead : 0;
    return true;
}

bool result_text_read_score(int black, int white, Replay *replay) {
    const int area = squares_count(replay->record.variant.squares);
    if (black < 0 || white < 0 || black + white > area) {
        return false;
    }
    /* Some programs write the discs so far, which says nothing of the end. */
    if (black + white == 0 || (black == position_count(&replay->position, SIDE_BLACK) &&
                               white == position_count(&replay->position, SIDE_WHITE))) {
        return true;
    }
    const int lead = black + white == 1 ? 0 : area - 2 * int_min(black, white);
    return state_lead(black > white ? SIDE_BLACK : SIDE_WHITE, lead,
                      black != white ? ENDING_STATED_WIN : ENDING_STATED_DRAW, replay);
}

/* SGF's and GGF's letters. */
static Ending read_cause(char letter) {
    const char small = text_lower_ascii(letter);
    return small == 'r' ? ENDING_RESIGNATION : small == 't' ? ENDING_TIME : ENDING_STATED_WIN;
}

typedef struct Number {
    int whole;
    bool has_fraction; /* komi makes one, and then it is no count of discs */
    const char *end;
} Number;

static Number read_number(const char *text) {
    Number number = {.end = text + strspn(text, "0123456789")};
    for (; text < number.end; text++) {
        number.whole = int_min(number.whole * 10 + *text - '0', 9999);
    }
    if (*number.end == '.') {
        const size_t digits = strspn(++number.end, "0123456789");
        number.has_fraction = strspn(number.end, "0") < digits;
        number.end += digits;
    }
    return number;
}

/* Black's margin, as in GGF. A lead of 1 only names the winner, there and in a table's column of winners. */
static bool read_margin(const char *text, Replay *replay) {
    const char *digits = text + (text[0] == '+' || text[0] == '-');
    const Number lead = read_number(digits);
    if (lead.end == digits || (*lead.end != '\0' && *lead.end != ':')) {
        return false;
    }
    const Ending cause = *lead.end == ':' ? read_cause(lead.end[1]) : ENDING_STATED_WIN;
    if (lead.whole == 0 && !lead.has_fraction) {
        return cause == ENDING_STATED_WIN && state_lead(SIDE_BLACK, 0, ENDING_STATED_DRAW, replay);
    }
    const bool is_count = cause == ENDING_STATED_WIN && !lead.has_fraction && lead.whole > 1;
    return state_lead(text[0] == '-' ? SIDE_WHITE : SIDE_BLACK, is_count ? lead.whole : 0, cause, replay);
}

bool result_text_read(Span text, Replay *replay) {
    static const char *const NONE[] = {"", "*", "?", "void"};
    static const char *const DRAWS[] = {"1/2-1/2", "½-½", "1/2", "0.5-0.5", "draw", "jigo", "d"};
    const ShortText result = span_text(span_trim(text));
    if (text_find_word(result.chars, NONE, COUNT_OF(NONE)) >= 0) {
        return true;
    }
    if (text_find_word(result.chars, DRAWS, COUNT_OF(DRAWS)) >= 0) {
        return state_lead(SIDE_BLACK, 0, ENDING_STATED_DRAW, replay);
    }
    const Span whole = span_of(result.chars);
    const size_t plus = span_find_any(whole, "+");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Span name = {whole.chars, plus};
        if (span_equals(name, SIDE_NAMES[side]) || span_equals(name, side == SIDE_BLACK ? "B" : "W")) {
            const char *rest = span_after(whole, plus + 1).chars;
            const Number lead = read_number(rest);
            return state_lead(side, lead.has_fraction ? 0 : lead.whole, read_cause(rest[0]), replay);
        }
    }
    const Number black = read_number(result.chars);
    const char *dash = black.end + strspn(black.end, " ");
    if (black.end == result.chars || *dash != '-') {
        return read_margin(result.chars, replay);
    }
    const char *second = dash + 1 + strspn(dash + 1, " ");
    const Number white = read_number(second);
    return white.end > second && *white.end == '\0' && result_text_read_score(black.whole, white.whole, replay);
}
