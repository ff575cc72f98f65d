#include "engine/style.h"

#include "rules/terrain.h"

#include <limits.h>
#include <stdlib.h>

static int count_steps_from_centre(const Variant *variant, Square square) {
    if (variant->edges == EDGES_WRAP) {
        return 0;
    }
    return int_max(abs(2 * square_column(square) + 1 - variant->width),
                   abs(2 * square_row(square) + 1 - variant->height)) /
           2;
}

int style_rate_move(const Tastes *tastes, const Variant *variant, const Position *position, Square move) {
    const Position after = position_play(position, variant, move);
    const int flips = squares_count(position_find_flips(position, variant, move));
    const int gain =
        position_score(&after, variant, position->to_move) - position_score(position, variant, position->to_move) - 1;
    const SquareSet safe = squares_union(terrain_corners(variant), variant->special[SPECIAL_ANCHOR]);
    const int holdings = tastes->flip * gain + tastes->corner * squares_has(safe, move) +
                         tastes->edge * squares_has(terrain_edges(variant), move);
    const int stable =
        tastes->stable != 0 ? squares_count(terrain_stable_discs(&after, variant, position->to_move)) : 0;
    return (variant->goal == GOAL_MOST ? 1 : -1) * (holdings + tastes->stable * stable) + tastes->stir * flips -
           tastes->centre * count_steps_from_centre(variant, move) +
           tastes->reply * squares_count(position_find_moves(&after, variant));
}

Square style_find_tempting_move(const Variant *variant, const Position *position) {
    static const Tastes AT_A_GLANCE = {.flip = 100, .corner = 2000, .edge = 150};
    Square best = SQUARE_NONE;
    int best_rating = INT_MIN;
    SquareSet moves = position_find_moves(position, variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const int rating = style_rate_move(&AT_A_GLANCE, variant, position, move);
        best = rating > best_rating ? move : best;
        best_rating = int_max(best_rating, rating);
    }
    return best;
}
