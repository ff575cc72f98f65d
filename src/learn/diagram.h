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

/* What diagram_write keeps of a position: its discs, the board's name and shape, the goal and the empties rule. */
Diagram diagram_from_position(const Variant *variant, const Position *position);
