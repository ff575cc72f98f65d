/* The player's saves/ folder, and which file in it belongs to the game in progress. A title only names a file: what
 * the file holds decides whose it is. */
#pragma once

#include "formats/save_file.h"

typedef struct SaveFolder {
    LongText path; /* "" if there is no home */
    Buffer own;    /* the game's own file, as it was last written or found; the owner releases it */
} SaveFolder;

/* Where a game of this title is saved. */
LongText save_folder_locate(const SaveFolder *folder, const char *title);

/* For a new game in progress. The file of its title is its own if that holds it, now or as it was earlier. */
void save_folder_adopt(SaveFolder *folder, const SavedGame *saved);

/* Whether the file of this title exists, and is another game's or has been changed by someone else. */
bool save_folder_is_taken(const SaveFolder *folder, const char *title);

/* Whether the file of its title holds this game with all its moves. */
bool save_folder_holds(const SaveFolder *folder, const SavedGame *saved);

/* Writes the file of its title, over anything there, and makes it the game's own. */
bool save_folder_write(SaveFolder *folder, const SavedGame *saved, Error *error);
