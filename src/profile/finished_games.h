/* The latest finished games of every kind: one save for each, in the player's finished/ folder. */
#pragma once

#include "base/folders.h"
#include "formats/save_file.h"

enum { FINISHED_GAMES_KEPT = 100 };

/* "" if there is no home. */
LongText finished_games_folder(const Folders *folders);

/* Adds it unless it is there already with the same moves and ending, and then removes the oldest beyond the limit. */
bool finished_games_add(const char *folder, const Game *game, Error *error);

typedef struct FinishedGame {
    ShortText file_name;
    int64_t ended; /* Unix seconds */
} FinishedGame;

typedef struct FinishedGames {
    FinishedGame *entries; /* the latest first; release with free */
    size_t count;
} FinishedGames;

/* It reads only names, and passes over files that are not named as its own are. */
FinishedGames finished_games_list(const char *folder);
