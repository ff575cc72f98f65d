#include "formats/notation/writer.h"

#include "base/translate.h"

#define SETUP _("Its players place the first four discs.")
#define SPLIT_SUPPLY _("Each of its players has a separate supply of discs.")

static const char *const TWIST_OBSTACLES[TWIST_COUNT] = {
    [TWIST_WRAP] = N_("Its edges wrap."),
    [TWIST_OPTIONAL_CAPTURE] = N_("Capture is optional in it."),
    [TWIST_KOMI] = N_("It has komi."),
    [TWIST_GOLD] = N_("It has gold squares."),
    [TWIST_ANCHOR] = N_("It has anchor squares."),
    [TWIST_BOMB] = N_("It has bomb squares."),
};

ShortText writer_find_obstacle(const Variant *variant, const Position *first, Reach reach) {
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (variant_has_twist(variant, twist)) {
            return text_short(_(TWIST_OBSTACLES[twist]));
        }
    }
    if (!reach.holds_board(variant)) {
        const Variant plain = variant_standard(variant->width, variant->height);
        return reach.holds_board(&plain) ? text_short(_("Its board has squares missing."))
                                         : text_format(_("Its board is %dx%d."), variant->width, variant->height);
    }
    if (first->setup_left > 0) {
        return text_short(SETUP);
    }
    if (variant->supply == SUPPLY_SPLIT) {
        return text_short(SPLIT_SUPPLY);
    }
    if (variant->goal == GOAL_FEWEST && !reach.holds_fewest_wins) {
        return text_short(_("It is won with the fewest discs."));
    }
    return text_short(variant->empties == EMPTIES_NOBODY ? _("Its empty squares count for nobody.") : "");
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
