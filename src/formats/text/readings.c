#include "formats/text/readings.h"

#include "formats/notation/move_text.h"

void readings_sort(WrittenMoves *moves) {
    enum { MOST_NUMBER = 2 * RECORD_MAX_MOVES };
    if (moves->count == 0 || moves->items[0].number == UNNUMBERED) {
        return;
    }
    int starts[MOST_NUMBER] = {0}; /* one more than the index of the move that has each number */
    for (int i = 0; i < moves->count; i++) {
        const int number = moves->items[i].number;
        if (number >= MOST_NUMBER || (number != UNNUMBERED && starts[number] > 0)) {
            return;
        }
        if (number != UNNUMBERED) {
            starts[number] = i + 1;
        }
    }
    const WrittenMoves written = *moves;
    moves->count = 0;
    for (int number = 0; number < MOST_NUMBER; number++) {
        for (int i = starts[number] - 1; i >= 0 && i < written.count; i++) {
            if (i >= starts[number] && written.items[i].number != UNNUMBERED) {
                break;
            }
            moves->items[moves->count++] = written.items[i];
        }
    }
}

/* In a run of moves, those before the slip are played first, so that it is reported under its own number. */
static bool reject_slip(Span word, Replay *replay, Error *error) {
    const bool is_run = word.length > sizeof "f44";
    Square square;
    for (size_t length; is_run && (length = move_text_measure_move(word, &square)) > 0;
         word = span_after(word, length)) {
        if (!replay_play(replay, square, error)) {
            return false;
        }
    }
    return replay_reject_word(replay, word, error);
}

/* One colour's name may belong to a player, so colours are checked only where two moves in a row have them. */
static bool play_move(const WrittenMoves *moves, int index, Replay *replay, Error *error) {
    const WrittenMove *move = &moves->items[index];
    if (move->square == SQUARE_NONE) {
        return reject_slip(move->text, replay, error);
    }
    return move->has_side && index > 0 && move[-1].has_side ? replay_play_for(replay, move->side, move->square, error)
                                                            : replay_play(replay, move->square, error);
}

static bool play_all(const WrittenMoves *moves, bool plays_asides, Replay *replay, const char **fault, Error *error) {
    for (int i = 0; i < moves->count; i++) {
        if ((plays_asides || !moves->items[i].is_aside) && !play_move(moves, i, replay, error)) {
            *fault = moves->items[i].text.chars;
            return false;
        }
    }
    return true;
}

bool readings_play(const WrittenMoves *moves, Replay *replay, const char **fault, Error *error) {
    const WrittenMove *aside = NULL;
    for (int i = moves->count - 1; i >= 0; i--) {
        aside = moves->items[i].is_aside ? &moves->items[i] : aside;
    }
    if (aside == NULL) {
        return play_all(moves, false, replay, fault, error);
    }
    Replay with = *replay;
    const bool is_legal_with = play_all(moves, true, &with, fault, error);
    const bool is_legal_without = play_all(moves, false, replay, fault, error);
    if (is_legal_with && is_legal_without) {
        *fault = aside->text.chars;
        return error_set(error, NOWHERE,
                         "it is ambiguous whether %s is a move or part of a remark; put the remark in {braces}, or "
                         "delete the words before the move",
                         square_name(aside->square).chars);
    }
    *replay = is_legal_with ? with : *replay;
    replay->skipped |= is_legal_with ? 0 : SKIPPED_COMMENTS;
    return is_legal_with || is_legal_without;
}

bool readings_play_from_start(const WrittenMoves *moves, const Variant *variant, Replay *out, const char **fault,
                              Error *error) {
    const char *other_fault = *fault;
    const Position start = position_start(variant);
    *out = replay_begin(variant, &start);
    if (readings_play(moves, out, fault, error)) {
        return true;
    }
    if (out->record.count > 0) {
        return false;
    }
    /* One move that fits the mirror image is more likely a slip. */
    const Position mirrored = move_line_mirrored_start(variant);
    Replay other = replay_begin(variant, &mirrored);
    Error other_error = {0};
    const bool is_legal = readings_play(moves, &other, &other_fault, &other_error);
    if (other.record.count < 2) {
        return false;
    }
    *out = other;
    *fault = other_fault;
    *error = other_error;
    return is_legal;
}
