#include "game/record.h"

#include <assert.h>

Record record_begin(const Variant *variant) {
    return (Record){.variant = *variant, .start = position_start(variant)};
}

Position record_position(const Record *record, int count) {
    assert(count >= 0 && count <= record->count);
    Position position = position_settle(&record->start, &record->variant);
    for (int i = 0; i < count; i++) {
        position = position_advance(&position, &record->variant, record->moves[i]);
    }
    return position;
}

void record_list_movers(const Record *record, Side movers[RECORD_MAX_MOVES]) {
    Position position = record_position(record, 0);
    for (int i = 0; i < record->count; i++) {
        movers[i] = position.to_move;
        position = position_advance(&position, &record->variant, record->moves[i]);
    }
}

Record record_play_randomly(const Record *record, int count, Random *random) {
    Record longer = *record;
    Position position = record_position(record, record->count);
    for (int i = 0; i < count && !position_is_over(&position, &record->variant); i++) {
        const SquareSet moves = position_find_moves(&position, &record->variant);
        const Square square = squares_nth(moves, random_below(random, squares_count(moves)));
        longer.moves[longer.count++] = square;
        position = position_advance(&position, &record->variant, square);
    }
    return longer;
}
