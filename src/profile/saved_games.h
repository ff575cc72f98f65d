/* Saved games: those on offer, and where one goes when it is saved. */
#pragma once

#include "base/folders.h"
#include "formats/save_file.h"

typedef struct SavedGameFile {
    ShortText file_name;
    int64_t modified; /* Unix seconds */
    bool is_example;
} SavedGameFile;

/* The player's own, newest first, and then the examples. Only their names are read, so a thousand of them cost no more
 * than one look at the folder. */
typedef struct SavedGames {
    LongText own_folder, example_folder;
    SavedGameFile *entries;
    size_t count;
} SavedGames;

/* It leaves out this copy's autosave, which is the game in progress. */
SavedGames saved_games_load(const Folders *folders, const char *autosave_path);
void saved_games_release(SavedGames *saved_games);

LongText saved_games_path(const SavedGames *saved_games, size_t index);

/* Where games written for other programs go; empty if there is no home. */
LongText saved_games_export_folder(const Folders *folders);

/* The player's saves/ folder, and which file in it belongs to the game in progress. A title only names a file: what
 * the file holds decides whose it is. */
typedef struct SaveFolder {
    LongText path; /* "" if there is no home */
    Buffer own;    /* the game's own file, as it was last written or found; the owner releases it */
} SaveFolder;

/* Where a game of this title is saved. */
LongText saved_games_locate(const SaveFolder *folder, const char *title);

/* For a new game in progress. The file of its title is its own if that holds it, now or as it was earlier. */
void saved_games_adopt(SaveFolder *folder, const SavedGame *saved);

/* Whether the file of this title exists, and is another game's or has been changed by someone else. */
bool saved_games_is_taken(const SaveFolder *folder, const char *title);

/* Whether the file of its title holds this game with all its moves. */
bool saved_games_holds(const SaveFolder *folder, const SavedGame *saved);

/* Writes the file of its title, over anything there, and makes it the game's own. */
bool saved_games_write(SaveFolder *folder, const SavedGame *saved, Error *error);
