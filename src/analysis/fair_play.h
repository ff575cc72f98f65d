/* When the analysis board is closed, because it would be help that nobody counts. */
#pragma once

#include "session/session.h"

/* A translated sentence on why `game` may not be analysed now, or NULL if it may. With a `game` of NULL it answers for
 * any game. */
const char *fair_play_find_objection(const Session *session, const Game *game);
