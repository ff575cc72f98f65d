/* A game written to a file. */
#pragma once

#include "formats/game_file.h"

/* Whole or not at all, and never over a save from a newer Outflank. */
bool game_sink_write(const SavedGame *saved, GameFormat format, const char *path, Error *error);
