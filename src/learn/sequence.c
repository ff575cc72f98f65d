#include "learn/sequence.h"

bool sequence_parse(const char *text, Sequence *out) {
    Sequence sequence = {0};
    while (*text != '\0') {
        if (*text == ' ') {
            text++;
            continue;
        }
        Square square = SQUARE_NONE;
        const size_t length = square_scan(text, &square);
        if (length == 0 || sequence.count == SEQUENCE_MAX_MOVES) {
            return false;
        }
        sequence.moves[sequence.count++] = square;
        text += length;
    }
    *out = sequence;
    return true;
}

SquareSet sequence_squares(const Sequence *sequence) {
    SquareSet squares = {{0}};
    for (int i = 0; i < sequence->count; i++) {
        squares_add(&squares, sequence->moves[i]);
    }
    return squares;
}

bool sequence_play(const Sequence *sequence, const Variant *variant, Position *position, Place place, Error *error) {
    Position reached = *position;
    for (int i = 0; i < sequence->count; i++) {
        const Square move = sequence->moves[i];
        const Legality legality = position_check_move(&reached, variant, move);
        if (legality != MOVE_LEGAL) {
            return error_set(error, place, "%s is illegal: %s", square_name(move).chars, LEGALITY_REASONS[legality]);
        }
        reached = position_advance(&reached, variant, move);
    }
    *position = reached;
    return true;
}

bool sequence_take(Ini *ini, const char *section, const char *key, Sequence *out, Error *error) {
    const IniEntry *entry = ini_take(ini, section, key);
    if (entry != NULL && !sequence_parse(entry->value, out)) {
        return error_set(error, entry->place, "\"%s\" must list at most %d squares, such as \"f5 d6\"", key,
                         SEQUENCE_MAX_MOVES);
    }
    return true;
}
