/* What a game loses on its way into a file, to tell whoever asked for it. */
#pragma once

#include "formats/game_file.h"

/* A sentence on a line for each thing that the format cannot hold, or that was left behind in the file that the game
 * came from. It is empty if all is kept. */
LongText losses_describe(const SavedGame *saved, GameFormat format);
