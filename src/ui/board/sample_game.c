#include "ui/board/sample_game.h"

#include "rules/terrain.h"

#include <limits.h>

enum { CORNER_APPEAL = 10, SHOWY_NOISE = 6, SNUG_NOISE = 32 };

static int weigh(SampleStyle style, const Position *position, const Variant *variant, Square square, Random *random) {
    if (style == SAMPLE_SHOWY) {
        return squares_count(position_find_flips(position, variant, square)) + random_below(random, SHOWY_NOISE) +
               (squares_has(terrain_corners(variant), square) ? CORNER_APPEAL : 0);
    }
    const int across = 2 * square_column(square) + 1 - variant->width;
    const int down = 2 * square_row(square) + 1 - variant->height;
    return -(across * across + down * down + random_below(random, SNUG_NOISE));
}

static Square choose_move(SampleStyle style, const Position *position, const Variant *variant, Random *random) {
    SquareSet moves = position_find_moves(position, variant);
    Square best = SQUARE_NONE;
    int best_appeal = INT_MIN;
    for (Square square; (square = squares_take(&moves)) != SQUARE_NONE;) {
        const int appeal = weigh(style, position, variant, square, random);
        best = appeal > best_appeal ? square : best;
        best_appeal = int_max(appeal, best_appeal);
    }
    return best;
}

Record sample_game_play(const Variant *variant, SampleStyle style, int count, uint64_t seed) {
    Random random = {seed};
    Record record = record_begin(variant);
    Position position = record_position(&record, 0);
    while (record.count < count && !position_is_over(&position, variant)) {
        record.moves[record.count] = choose_move(style, &position, variant, &random);
        position = position_advance(&position, variant, record.moves[record.count++]);
    }
    return record;
}

Position sample_game_position(const Variant *variant, int count, uint64_t seed) {
    const Record record = sample_game_play(variant, SAMPLE_SNUG, count, seed);
    return record_position(&record, record.count);
}
