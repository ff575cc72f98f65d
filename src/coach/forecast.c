#include "coach/forecast.h"

#include "rules/terrain.h"

bool forecast_play(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                   Position *out) {
    if (analysis->line_length < length) {
        return false;
    }
    Position reached = *position;
    for (int i = 0; i < length; i++) {
        reached = position_play(&reached, variant, analysis->line[i]);
        if (squares_is_empty(position_find_moves(&reached, variant))) {
            return false;
        }
    }
    *out = reached;
    return true;
}

int forecast_count_to_corner(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                             Side side) {
    const SquareSet corners = terrain_corners(variant);
    Position reached = *position;
    for (int i = 0; i < int_min(length, analysis->line_length); i++) {
        if (reached.to_move == side && squares_has(corners, analysis->line[i])) {
            return i + 1;
        }
        reached = position_advance(&reached, variant, analysis->line[i]);
    }
    return 0;
}

int forecast_count_to_wipe_out(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                               Side side) {
    Position reached = *position;
    for (int i = 0; i < int_min(length, analysis->line_length); i++) {
        reached = position_advance(&reached, variant, analysis->line[i]);
        if (position_count(&reached, side) == 0 && position_is_over(&reached, variant)) {
            return i + 1;
        }
    }
    return 0;
}
