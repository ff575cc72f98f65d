/* The saved games on offer: the player's own, newest first, and then the examples. Only their names are read here, so
 * a thousand of them cost no more than one look at the folder. */
#pragma once

#include "app/app.h"

typedef struct SavedGameFile {
    ShortText file_name;
    int64_t modified; /* Unix seconds */
    bool is_example;
} SavedGameFile;

typedef struct SavedGames {
    LongText own_folder, example_folder;
    SavedGameFile *entries;
    size_t count;
} SavedGames;

/* It leaves out this copy's autosave, which is the game in progress. */
SavedGames saved_games_load(const App *app);
void saved_games_release(SavedGames *saved_games);

LongText saved_games_path(const SavedGames *saved_games, size_t index);

/* Where games written for other programs go; empty if there is no home. */
LongText saved_games_export_folder(const App *app);
