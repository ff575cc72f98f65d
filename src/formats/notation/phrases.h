/* What the words around a game say of it: whose turn it is, and how it ended. */
#pragma once

#include "base/span.h"
#include "game/game.h"

/* The length of the name or sign of a side at the start of `text` ("Black", "X", "●", "黒"), or 0. */
size_t phrases_measure_side(Span text, Side *out);

/* Whether `text` starts by saying whose turn it is. */
bool phrases_opens_with_turn(Span text, Side *out);

/* Whether a line says whose turn it is, or holds nothing but a side. */
bool phrases_find_turn(Span line, Side *out);

/* The result that a line states, or ENDING_NONE. A bare "resigns" names no winner. */
Outcome phrases_find_result(Span line);
