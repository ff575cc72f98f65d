#include "formats/writer.h"

#define SETUP "an opening in which the players place the first four discs"
#define SPLIT_SUPPLY "a separate supply of discs for each player"

ShortText writer_find_obstacle(const Variant *variant, const Position *first, Reach reach) {
    if (!reach.holds_board(variant)) {
        const Variant plain = variant_standard(variant->width, variant->height);
        return reach.holds_board(&plain) ? text_short("a board with squares missing")
                                         : text_format("a board of %dx%d", variant->width, variant->height);
    }
    if (first->setup_left > 0) {
        return text_short(SETUP);
    }
    if (variant->supply == SUPPLY_SPLIT) {
        return text_short(SPLIT_SUPPLY);
    }
    if (variant->goal == GOAL_FEWEST && !reach.holds_fewest_wins) {
        return text_short("the rule that fewest discs wins");
    }
    return text_short(variant->empties == EMPTIES_NOBODY ? "the rule that empty squares count for nobody" : "");
}

ShortText writer_find_unshown(const Variant *variant, const Position *first) {
    const Position read =
        position_from_discs(variant, first->discs[SIDE_BLACK], first->discs[SIDE_WHITE], first->to_move);
    return text_short(position_equals(&read, first) ? "" : first->setup_left > 0 ? SETUP : SPLIT_SUPPLY);
}

int writer_find_lead(const Game *game) {
    const Outcome outcome = game_outcome(game);
    return game->forfeit == ENDING_NONE && outcome.has_winner
               ? position_margin(&game->position, &game->record.variant, outcome.winner)
               : outcome.stated_lead;
}
