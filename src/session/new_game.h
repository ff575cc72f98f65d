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

/* The game that follows a finished one: the same again, or in an unfinished series the next, with colours swapped. */
Game new_game_make_next(const Game *finished, int64_t seed);

/* The series' score with this game counted, if it is over. */
Series series_with_result(const Game *game);
bool series_is_decided(Series series);
