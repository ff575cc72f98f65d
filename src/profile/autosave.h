/* The file that always holds the game in progress. Each running copy of Outflank claims a file of its own: the first
 * saves/autosave.ini, a second saves/autosave-2.ini, and so on. A file that is unreadable or from a newer Outflank is
 * passed over. */
#pragma once

#include "formats/save_file.h"
#include "profile/notices.h"

#define AUTOSAVE_STEM "autosave"

/* Whether a file of this stem could be taken for an autosave, and so be overwritten. */
bool autosave_claims_name(const char *stem);

typedef struct Autosave Autosave;

/* `saves_folder` may be missing, or "" to keep nothing. Borrows `notices`, through which all trouble is told. */
Autosave *autosave_create(const char *saves_folder, Notices *notices);
void autosave_destroy(Autosave *autosave);

/* The game that was left there, if any. A damaged file is set aside. */
bool autosave_read(Autosave *autosave, SavedGame *out);

void autosave_write(Autosave *autosave, const SavedGame *saved);

/* Empty when no file could be claimed. */
const char *autosave_path(const Autosave *autosave);

/* Whether the file holds what was last given to it. */
bool autosave_is_sound(const Autosave *autosave);

/* Whether the next launch may well read another file: a running copy's, or one that is unreadable for now. */
bool autosave_is_spare(const Autosave *autosave);
