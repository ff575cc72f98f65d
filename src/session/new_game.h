/* Makes a game of what a player has picked, or of the game before. A random opening is left for the session to deal. */
#pragma once

#include "profile/settings.h"

/* Whether `variant` can be played with this opening instead of its own. */
bool new_game_allows_opening(const Variant *variant, Opening opening);

/* Whether it has a corner to give. Wrapping edges or bombs may leave none. */
bool new_game_allows_handicap(const Variant *variant);

/* If `variant` no longer plays like `base`, gives it a name that does not promise otherwise. */
void new_game_name_changed_variant(Variant *variant, const Variant *base);

/* `base` with the chosen size, opening, first mover and handicap, as far as it allows them. */
Variant new_game_shape_variant(const GameChoice *choice, const Variant *base, Side your_side);

Game new_game_make(const GameChoice *choice, const Variant *base, int64_t seed);

/* The game that follows a finished one: the same again, with colours swapped in a series or between two people. */
Game new_game_make_next(const Game *finished, int64_t seed);

/* The side that a game's handicap helps; Black if it has none. */
Side new_game_find_helped(const Game *game);

/* For a game that has not begun: replaces any handicap by this many corners for `helped`, as far as there are any. */
void new_game_set_handicap(Game *game, Side helped, int corners);

/* The series' score with this game counted, if it is over. */
Series series_with_result(const Game *game);
bool series_is_decided(Series series);
