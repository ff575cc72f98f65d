/* What game_file.c shares with the reader of each format: a file's contents, and where its games lie. */
#pragma once

#include "base/buffer.h"
#include "base/span.h"
#include "formats/notation/replay.h"

/* One game's part of the file. */
typedef struct Entry {
    Span text;
    Place place; /* where it starts */
} Entry;

/* The columns of a CSV file, counted from 0. */
typedef struct TableLayout {
    char delimiter;
    size_t moves_column, winner_column; /* SIZE_MAX for one that it lacks */
    ShortText other_columns;            /* their names */
} TableLayout;

typedef struct Archive {
    LongText name;
    Buffer contents; /* UTF-8 with LF line endings, unless it is binary */
    bool is_binary;
    Variant variant; /* for formats that do not state their own */
    bool is_variant_given;
    Entry *entries;
    size_t count, capacity;
    Buffer player_names, tournament_names; /* the files beside a WTHOR file; either may be empty */
    TableLayout table;
} Archive;

static inline Span archive_contents(const Archive *archive) {
    return (Span){archive->contents.bytes, archive->contents.length};
}

/* Adds a game that starts after the last one. Fails past the limit on games in a file. */
bool archive_add(Archive *archive, Span text, Error *error);

/* Puts the file and line of the byte `at` in front of a message that has no place. Always returns false. */
bool entry_locate(const Entry *entry, const char *at, Error *error);

/* From the start of the archive's variant. */
Replay archive_begin_replay(const Archive *archive);

/* How to read one format. */
typedef struct Reader {
    /* Finds the games, without judging them. */
    bool (*index)(Archive *archive, Error *error);
    /* Starts `out` and plays the game's moves in it. */
    bool (*replay)(const Archive *archive, const Entry *entry, Replay *out, Error *error);
    /* Each is NULL if the format has none. */
    ShortText (*player)(const Archive *archive, const Entry *entry, Side side);
    ShortText (*title)(const Archive *archive, const Entry *entry);
} Reader;
