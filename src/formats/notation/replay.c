#include "formats/notation/replay.h"

#include "base/translate.h"

#include <stdlib.h>
#include <string.h>

Replay replay_begin(const Variant *variant, const Position *start) {
    return (Replay){.record = {.variant = *variant, .start = *start}, .position = *start};
}

static bool pass(Replay *replay, Error *error) {
    const Position *position = &replay->position;
    SquareSet moves = position_find_moves(position, &replay->record.variant);
    if (!squares_is_empty(moves)) {
        return error_set(error, NOWHERE,
                         position->to_move == SIDE_BLACK ? N_("a pass at move %d is illegal: Black can play %s")
                                                         : N_("a pass at move %d is illegal: White can play %s"),
                         replay->record.count + 1, square_name(squares_take(&moves)).chars);
    }
    replay->position = position_settle(position, &replay->record.variant);
    return true;
}

static bool reject(const Replay *replay, Square square, const char *reason, Error *error) {
    /* Translators: a move's number, its square, and why it is illegal. */
    return error_set(error, NOWHERE, "move %d, %s, is illegal: %s", replay->record.count + 1, square_name(square).chars,
                     reason);
}

bool replay_play(Replay *replay, Square square, Error *error) {
    if (square == SQUARE_PASS) {
        return pass(replay, error);
    }
    const Variant *variant = &replay->record.variant;
    /* Finding every move is slow and passes are rare, so a pass is looked for only when the move does not fit. */
    if (!position_try_play(&replay->position, variant, square)) {
        replay->position = position_settle(&replay->position, variant);
        if (!position_try_play(&replay->position, variant, square)) {
            return reject(replay, square, _(LEGALITY_REASONS[position_check_move(&replay->position, variant, square)]),
                          error);
        }
    }
    replay->record.moves[replay->record.count++] = square;
    return true;
}

bool replay_play_for(Replay *replay, Side side, Square square, Error *error) {
    const Variant *variant = &replay->record.variant;
    if (side != replay->position.to_move) {
        replay->position = position_settle(&replay->position, variant);
    }
    if (side == replay->position.to_move && position_try_play(&replay->position, variant, square)) {
        replay->record.moves[replay->record.count++] = square;
        return true;
    }
    const bool is_due =
        side == replay->position.to_move && (square == SQUARE_PASS || !position_must_pass(&replay->position, variant));
    if (is_due || position_is_over(&replay->position, variant)) {
        return replay_play(replay, square, error);
    }
    return reject(replay, square, side == SIDE_BLACK ? _("it is White's turn") : _("it is Black's turn"), error);
}

bool replay_reject_word(const Replay *replay, Span word, Error *error) {
    return error_set(error, NOWHERE, "move %d should be a square such as f5, not \"%s\"", replay->record.count + 1,
                     span_excerpt(word).chars);
}

void replay_state_result(Replay *replay, Ending ending, Side winner) {
    replay->stated = (Outcome){.ending = ending, .has_winner = ending != ENDING_STATED_DRAW, .winner = winner};
}

void replay_skip_tag(Replay *replay, Span name) {
    /* A few names are enough to show what kind of thing is lost. */
    enum { LONGEST_LIST = 120 };
    ShortText *list = &replay->skipped_tags;
    const size_t length = strlen(list->chars);
    if (name.length == 0 || strstr(list->chars, "…") != NULL) {
        return;
    }
    const ShortText item = span_excerpt(name);
    if (length == 0) {
        *list = item;
    } else if (strstr(text_format(" %s,", list->chars).chars, text_format(" %s,", item.chars).chars) == NULL) {
        *list = text_format("%s, %s", list->chars, length < LONGEST_LIST ? item.chars : "…");
    }
}

/* Whether the game's outcome says all that the stated one does. */
static bool agrees(Outcome stated, Outcome actual) {
    const bool has_cause = stated.ending == ENDING_RESIGNATION || stated.ending == ENDING_TIME;
    return stated.has_winner == actual.has_winner && (!stated.has_winner || stated.winner == actual.winner) &&
           (!has_cause || stated.ending == actual.ending);
}

Game replay_finish(const Replay *replay, const GameTerms *terms) {
    const Position position = position_settle(&replay->position, &replay->record.variant);
    Game game = game_begin_at(&replay->record, &position, terms);
    game_declare(&game, replay->stated);
    memcpy(game.details, replay->details, sizeof game.details);
    game.variations = replay->variations;
    game.skipped = replay->skipped;
    game.skipped_tags = replay->skipped_tags;
    if (replay->stated.ending != ENDING_NONE && !agrees(replay->stated, game_outcome(&game))) {
        game.skipped |= SKIPPED_RESULT;
    }
    return game;
}

/* Edax marks an unfinished game with a lead that no board has room for. */
static bool state_lead(Side winner, int lead, Ending ending, Replay *replay) {
    if (lead > squares_count(replay->record.variant.squares)) {
        return false;
    }
    replay_state_result(replay, ending, winner);
    replay->stated.stated_lead = ending == ENDING_STATED_WIN ? lead : 0;
    return true;
}

bool replay_read_score(int black, int white, Replay *replay) {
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
    number.whole = number.end > text ? (int)int64_min(strtol(text, NULL, 10), 9999) : 0;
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

bool replay_read_result(Span text, Replay *replay) {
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
    return white.end > second && *white.end == '\0' && replay_read_score(black.whole, white.whole, replay);
}
