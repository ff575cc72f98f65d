/* A game written to a file. */
#pragma once

#include "cli/console.h"
#include "formats/game_file.h"

/* Whole or not at all, and never over a save from a newer Outflank. `given` is the variant that --variant named, which
 * the person can name again to open the file; it may be NULL. Unless `is_forced`, it leaves alone a file with other
 * contents, and fails. */
bool game_sink_write(const SavedGame *saved, GameFormat format, const Variant *given, const char *path, bool is_forced,
                     Error *error);

/* Says on standard error what a file in that format leaves out. */
void game_sink_note_losses(Console *console, const SavedGame *saved, GameFormat format);
