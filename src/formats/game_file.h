/* Files that hold games or positions, ours or another program's. One reader opens them all, and knows each by its
 * content. */
#pragma once

#include "formats/save_file.h"

typedef enum GameFormat {
    FORMAT_SAVE,
    FORMAT_TRANSCRIPT,
    FORMAT_OBF,
    FORMAT_PGN,
    FORMAT_GGF,
    FORMAT_SGF,
    FORMAT_LINK,
    FORMAT_CSV,
    FORMAT_WTHOR,
    FORMAT_COUNT
} GameFormat;

/* The formats from this one on are only read. */
enum { WRITTEN_FORMAT_COUNT = FORMAT_CSV };

/* An index of the games in one file; each is replayed only when asked for. */
typedef struct GameFile GameFile;

/* `variant` is for formats that do not state their own, and may be NULL. Fails if the file holds no game at all. */
GameFile *game_file_create_from_path(const char *path, const Variant *variant, Error *error);
GameFile *game_file_create_from_bytes(const char *bytes, size_t length, const char *name, const Variant *variant,
                                      Error *error);
GameFile *game_file_create_from_text(const char *text, const char *name, const Variant *variant, Error *error);
void game_file_destroy(GameFile *file);

/* Whether the file is meant as a variant, sound or broken, and so holds no game. A pipe is not read, and is not one. */
bool game_file_is_variant(const char *path);

GameFormat game_file_format(const GameFile *file);
size_t game_file_count(const GameFile *file);

/* A player's name without replaying the game, for searching; empty if the file gives none. */
ShortText game_file_player(const GameFile *file, size_t index, Side side);

/* Replays one game. A bad one fails by itself and does not spoil the others. Another program's game comes with two
 * people as players, no clocks and free undo; a position line is a game with no moves. */
bool game_file_read(const GameFile *file, size_t index, SavedGame *out, Error *error);

/* The format that a path's extension stands for. Fails if it is none that can be written. */
bool game_file_format_for_path(const char *path, GameFormat *out, Error *error);

/* Appends the game as one of the written formats, without its redo line unless that is a save. OBF takes only the last
 * position. If the text would not open as the same game under the same rules, it fails and adds nothing; the message
 * names the rule, and the formats that can hold it. `given`, which may be NULL, is a variant that will be named again
 * to open the text. If it is the game's own, a transcript or OBF need not hold it. */
bool game_file_export(const SavedGame *saved, GameFormat format, const Variant *given, Buffer *out, Error *error);

/* A sentence on a line for each thing that the format cannot hold, or that was left behind in the file that the game
 * came from. It is empty if all is kept. */
LongText game_file_describe_losses(const SavedGame *saved, GameFormat format);
