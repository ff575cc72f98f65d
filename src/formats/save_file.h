/* Saved games: one INI file that a person can read and edit. */
#pragma once

#include "base/ini.h"
#include "game/game.h"

typedef struct SavedGame {
    ShortText title; /* the name that the player gave it; may be empty */
    Game game;
    bool is_analysis; /* it opens on the analysis board */
} SavedGame;

/* Replays and checks every move. `name` is for messages. */
bool save_file_parse(const char *bytes, size_t length, const char *name, SavedGame *out, Error *error);
bool save_file_read(const char *path, SavedGame *out, Error *error);

/* The same for the keys of a save, less those under [outflank]. Any other key is an error. */
bool save_file_take(Ini *ini, SavedGame *out, Error *error);

/* Whether the file is a save from a newer Outflank, which must be left untouched. */
bool save_file_is_newer(const char *path);

void save_file_format(const SavedGame *saved, Buffer *out);

/* Whole or not at all, and never over a save from a newer Outflank. */
bool save_file_write(const char *path, const SavedGame *saved, Error *error);
