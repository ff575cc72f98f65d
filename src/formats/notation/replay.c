#include "formats/notation/replay.h"

#include "base/translate.h"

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
    game.skipped = replay->skipped;
    game.skipped_tags = replay->skipped_tags;
    if (replay->stated.ending != ENDING_NONE && !agrees(replay->stated, game_outcome(&game))) {
        game.skipped |= SKIPPED_RESULT;
    }
    return game;
}
