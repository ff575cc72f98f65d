/* The games of a file, as every command reads them. */
#pragma once

#include "cli/console.h"
#include "formats/game_file.h"

typedef struct GameSource {
    const char *path;
    const char *variant; /* the value of --variant, or NULL */
    int game;            /* the value of --game, or 0 for every game */
} GameSource;

typedef struct SourceGame {
    SavedGame saved;
    bool is_save, is_position_line;
    bool is_variant_given; /* --variant names the variant that it is played on */
    size_t number;         /* from 1 */
    size_t count;          /* in the whole file */
} SourceGame;

/* Returns false to stop. */
typedef bool GameVisitor(void *context, const SourceGame *game);

/* Visits the good games in order, and warns of the bad ones. If none is good, it reports that and fails. */
Status game_source_visit(Console *console, GameSource source, GameVisitor *visit, void *context);

/* For commands that work on one game: the chosen one, or else the first good one, with a note if there are more. */
Status game_source_read_one(Console *console, GameSource source, SourceGame *out);

/* Where the game stands. A forced pass has been taken, except in a position line, which names its side to move. */
Position game_source_position(const SourceGame *game);
