/* The sections of a saved game, each with its reader and its writer. Only save_file.c needs them. */
#pragma once

#include "base/ini.h"
#include "game/game.h"

/* A long list is spread over the keys line1, line2 and so on, up to this many. */
enum { SAVE_MOST_LINES = 64 };

/* The key of the line that has `index` others before it. */
ShortText save_line_key(int index);

/* Takes the lines that a section has, in order, and gives their number. */
int save_take_lines(Ini *ini, const char *section, const IniEntry *lines[SAVE_MOST_LINES]);

/* Leaves out a key that would only say that its feature is not in use. */
void save_write_unless_zero(Buffer *out, const char *key, int64_t value);

/* What was agreed: the terms in [game], the players in [black] and [white], and [series]. */
bool save_terms_take(Ini *ini, GameTerms *out, Error *error);
void save_terms_write_game(const GameTerms *terms, Buffer *out);
void save_terms_write_players(const GameTerms *terms, Buffer *out);

/* [start], [moves] and [redo]. `is_edited` tells whether moves were added or deleted since the file was written. */
bool save_moves_take(Ini *ini, const Variant *variant, const GameTerms *terms, Game *out, bool *is_edited,
                     Error *error);
void save_moves_write(const Game *game, Buffer *out);

/* [clocks], for a game that has its moves. */
bool save_clocks_take(Ini *ini, Game *game, bool is_edited, Error *error);
void save_clocks_write(const Game *game, Buffer *out);
