/* Position lines, "CELLS SIDE": the board strings of other programs, and the lines of OBF files. */
#pragma once

#include "base/span.h"
#include "rules/position.h"

typedef struct PositionLine {
    char chars[SQUARE_COUNT + sizeof " X"];
} PositionLine;

/* The line says nothing of the variant, of a setup in progress or of discs in hand. */
PositionLine position_line_format(const Position *position, const Variant *variant);

/* The position on the first line of `text`, sound or not; empty if there is none. A label may come before it, and the
 * side to move may stand on a second line. `text` must lie within a string. */
Span position_line_find(Span text);

bool position_line_has_side(Span position);

/* Reads the position at the start of `text`. With no `given` variant, n² cells are an n×n Othello board. The message
 * has no place. */
bool position_line_parse(Span text, const Variant *given, Variant *variant, Position *position, Error *error);
