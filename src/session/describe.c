#include "session/describe.h"

#include "base/translate.h"
#include "base/unicode.h"
#include "engine/level.h"

#include <string.h>

enum { LONGEST_SHORT_NAME = 10 };

ShortText describe_player(const Game *game, Side side) {
    const Player *player = &game->terms.players[side];
    if (player->name.chars[0] != '\0') {
        return player->name;
    }
    if (player->level != LEVEL_PERSON) {
        return text_short(level_name(player->level));
    }
    return text_short(game_is_you(game, side) ? _("You") : _(SIDE_TITLES[side]));
}

ShortText describe_player_briefly(const Game *game, Side side) {
    const ShortText name = describe_player(game, side);
    return unicode_count_characters(name.chars) <= LONGEST_SHORT_NAME ? name : text_short(_(SIDE_TITLES[side]));
}

ShortText describe_pass(const Game *game, Side passer) {
    return game_is_you(game, passer) ? text_short(_("You have no move"))
                                     : text_format(_("%s has no move"), describe_player_briefly(game, passer).chars);
}

ShortText describe_match(const Game *game) {
    const Side first = game_viewpoint(game);
    if (game_is_you(game, first) && game->terms.players[first].name.chars[0] == '\0') {
        return text_format(_("You against %s"), describe_player(game, side_other(first)).chars);
    }
    return text_format(_("%s against %s"), describe_player(game, first).chars,
                       describe_player(game, side_other(first)).chars);
}

ShortText describe_variant_id(const Variant *variant) {
    const ShortText size = text_format("%d×%d", variant->width, variant->height);
    const bool has_size = strstr(variant->name.chars, size.chars) != NULL ||
                          strstr(variant->name.chars, text_format("%dx%d", variant->width, variant->height).chars);
    return has_size ? variant->name : text_format("%s %s", variant->name.chars, size.chars);
}

ShortText describe_variant(const Variant *variant) {
    if (text_equals(describe_variant_id(variant).chars, variant->name.chars)) {
        return variant->name;
    }
    /* Translators: a board's name, width and height. */
    return text_format(_("%s %d×%d"), variant->name.chars, variant->width, variant->height);
}

ShortText describe_winner(const Game *game) {
    const Outcome outcome = game_outcome(game);
    if (!outcome.has_winner) {
        return text_short(_("A draw"));
    }
    return game_is_you(game, outcome.winner) ? text_short(_("You win"))
                                             : text_format(_("%s wins"), describe_player(game, outcome.winner).chars);
}

ShortText describe_score(const Game *game) {
    const Side first = game_outcome(game).winner;
    return text_format("%d–%d", position_score(&game->position, &game->record.variant, first),
                       position_score(&game->position, &game->record.variant, side_other(first)));
}

ShortText describe_ending(const Game *game) {
    const bool did_you_lose = game_is_you(game, game->forfeiter);
    const ShortText loser = describe_player(game, game->forfeiter);
    const bool wants_most = game->record.variant.goal == GOAL_MOST;
    switch (game_outcome(game).ending) {
    case ENDING_BOARD_FULL:
        return text_short(wants_most ? _("The board is full.") : _("The board is full. Fewest discs wins."));
    case ENDING_NO_MOVES:
        return text_short(wants_most ? _("Neither side can move.") : _("Neither side can move. Fewest discs wins."));
    case ENDING_TIME:
        return did_you_lose ? text_short(_("You ran out of time."))
                            : text_format(_("%s ran out of time."), loser.chars);
    case ENDING_RESIGNATION:
        return did_you_lose ? text_short(_("You resigned.")) : text_format(_("%s resigned."), loser.chars);
    case ENDING_STATED_WIN:
    case ENDING_STATED_DRAW:
        return text_short(_("The record stops early."));
    case ENDING_NONE:
    case ENDING_COUNT:
        break;
    }
    return text_short("");
}

ShortText describe_clock(int64_t left_ms) {
    if (left_ms <= LOW_CLOCK_MS) {
        const int tenths = (int)((left_ms + 99) / 100);
        return text_format("%d.%d", tenths / 10, tenths % 10);
    }
    const int seconds = (int)((left_ms + 999) / 1000);
    return text_format("%d:%02d", seconds / 60, seconds % 60);
}
