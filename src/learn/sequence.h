/* A few moves in a row, as lessons and puzzles write them down. */
#pragma once

#include "base/ini.h"
#include "rules/position.h"

enum { SEQUENCE_MAX_MOVES = 64 };

/* Forced passes are left out, as in a game's record. */
typedef struct Sequence {
    Square moves[SEQUENCE_MAX_MOVES];
    int count;
} Sequence;

/* Reads square names with or without blanks between them. Fails on anything else, and on too many. */
bool sequence_parse(const char *text, Sequence *out);

SquareSet sequence_squares(const Sequence *sequence);

/* Plays the moves and the passes that they force. Fails, leaving `position` alone, at the first illegal move. */
bool sequence_play(const Sequence *sequence, const Variant *variant, Position *position, Place place, Error *error);

/* Leaves `out` alone if the key is missing. */
bool sequence_take(Ini *ini, const char *section, const char *key, Sequence *out, Error *error);
