/* A position together with its board and rules, as a few keys of an INI section. Lessons and puzzles are made of
 * these, so neither depends on a variant file that could change or go missing. */
#pragma once

#include "base/ini.h"
#include "rules/position.h"

typedef struct Diagram {
    Variant variant;
    Position position;
} Diagram;

int diagram_count_empties(const Diagram *diagram);

/* Takes `board` (a name), `size`, `opening`, `goal`, `empties`, `rows` and `to_move`. Without `rows` the position is
 * the variant's start. `is_given` tells whether the section has `size` or `rows` at all; `out` is set either way. */
bool diagram_take(Ini *ini, const char *section, Diagram *out, bool *is_given, Error *error);

/* For a position whose setup is over, with shared discs. */
void diagram_write(const Diagram *diagram, Buffer *out);

/* Whether those keys say all that play from here depends on: no twists, no split discs, and no setup left. */
bool diagram_can_hold(const Variant *variant, const Position *position);

/* What diagram_write keeps of a position: its discs, the board's name and shape, the goal and the empties rule. */
Diagram diagram_from_position(const Variant *variant, const Position *position);

enum { SEQUENCE_MAX_MOVES = 64 };

/* A few moves in a row. Forced passes are left out, as in a game's record. */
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
