/* What an opponent says, as a function of the game. It keeps quiet for a few moves after it has spoken, and never
 * uses a line twice in one game. */
#pragma once

#include "arcade/opponent.h"

/* Its line for the game as it stands, in which it plays `side`; or "". The text is the opponent's own. */
const char *remarks_choose(const Opponent *opponent, const Game *game, Side side);
