/* A player's moves show at once, and reach the room when they can. No queue holds them: what is still to be sent is
 * whatever the game here has and the room's lacks, so it survives all that the autosave does. */
#pragma once

#include "live/protocol.h"

/* The next request that would bring the room closer to `here`. False if it lacks nothing, or has moved on in a way that
 * rules the rest out. Both games must say which side is played here. */
bool live_find_unsent(const Game *here, const RoomView *room, Request *out);
