/* Random openings that are fair to both sides. */
#pragma once

#include "base/folders.h"
#include "game/record.h"

/* `start`, which has no moves, with a few random ones after which the engine rates the game as even as it was at the
 * start, or more so. A board on which no such opening is found comes back unchanged. */
Record random_opening_deal(const Record *start, const Folders *folders, uint64_t seed);
