/* Plays written moves. Where they can be read in more than one way, the rules choose. */
#pragma once

#include "formats/notation/replay.h"
#include "formats/text/move_line.h"

/* Puts the moves in the order of their numbers, if each number is used once, as in columns that are read downwards. */
void readings_sort(WrittenMoves *moves);

/* Plays the moves in `replay`, with or without their asides. Fails if both ways are legal, or neither; `fault` is then
 * at the cause, and the message has no place. */
bool readings_play(const WrittenMoves *moves, Replay *replay, const char **fault, Error *error);

/* The same from the variant's start, or from its mirror image if only that fits. */
bool readings_play_from_start(const WrittenMoves *moves, const Variant *variant, Replay *out, const char **fault,
                              Error *error);
