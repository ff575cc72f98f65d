#include "session/describe.h"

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
    return text_short(game_is_you(game, side) ? "You" : SIDE_TITLES[side]);
}

ShortText describe_player_briefly(const Game *game, Side side) {
    const ShortText name = describe_player(game, side);
    return unicode_count_characters(name.chars) <= LONGEST_SHORT_NAME ? name : text_short(SIDE_TITLES[side]);
}

ShortText describe_pass(const Game *game, Side passer) {
    return game_is_you(game, passer) ? text_short("You have no move")
                                     : text_format("%s has no move", describe_player_briefly(game, passer).chars);
}

ShortText describe_match(const Game *game) {
    const Side first = game_viewpoint(game);
    return text_format("%s against %s", describe_player(game, first).chars,
                       describe_player(game, side_other(first)).chars);
}

ShortText describe_variant(const Variant *variant) {
    const ShortText size = text_format("%d×%d", variant->width, variant->height);
    const bool has_size = strstr(variant->name.chars, size.chars) != NULL ||
                          strstr(variant->name.chars, text_format("%dx%d", variant->width, variant->height).chars);
    return has_size ? variant->name : text_format("%s %s", variant->name.chars, size.chars);
}

ShortText describe_winner(const Game *game) {
    const Outcome outcome = game_outcome(game);
    if (!outcome.has_winner) {
        return text_short("A draw");
    }
    return game_is_you(game, outcome.winner) ? text_short("You win")
                                             : text_format("%s wins", describe_player(game, outcome.winner).chars);
}

ShortText describe_score(const Game *game) {
    const Side first = game_outcome(game).winner;
    return text_format("%d–%d", position_count(&game->position, first),
                       position_count(&game->position, side_other(first)));
}

ShortText describe_ending(const Game *game) {
    const ShortText loser =
        game_is_you(game, game->forfeiter) ? text_short("You") : describe_player(game, game->forfeiter);
    const char *goal = game->record.variant.goal == GOAL_FEWEST ? " Fewest discs wins." : "";
    switch (game_outcome(game).ending) {
    case ENDING_BOARD_FULL:
        return text_format("The board is full.%s", goal);
    case ENDING_NO_MOVES:
        return text_format("Neither side can move.%s", goal);
    case ENDING_TIME:
        return text_format("%s ran out of time.", loser.chars);
    case ENDING_RESIGNATION:
        return text_format("%s resigned.", loser.chars);
    case ENDING_STATED_WIN:
    case ENDING_STATED_DRAW:
        return text_short("The record stops early.");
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
