/* A game's variations: lines from its first position that it did not take. They hang from that position and not from
 * the game's moves, so no move, undo or edit of those can spoil them. */
#pragma once

#include "game/game.h"

/* The moves played, as the preferred line, with every variation. */
MoveTree variations_join(const Game *game);

/* Whether any of them leaves the moves played, or goes on past them. */
bool variations_exist(const Game *game);

/* Adds every line of `tree` that the moves played do not cover. Fails, changing nothing, if they are too many. */
bool variations_add(Game *game, const MoveTree *tree);

/* The same, in place of those that it had. */
bool variations_replace(Game *game, const MoveTree *tree);
