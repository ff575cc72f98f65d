/* Plain text: lines of moves and position lines, with titles and comments between them. */
#pragma once

#include "formats/archive.h"
#include "formats/save_file.h"

extern const Reader TRANSCRIPT_READER;

/* Whether `text` starts with a line of at least two moves. */
bool transcript_recognise(Span text);

/* The moves on one line, after a position line if the game does not start where its variant does. */
bool transcript_write(const SavedGame *saved, Buffer *out, Error *error);

/* The last position, as a line of an OBF file. */
bool transcript_write_position(const SavedGame *saved, Buffer *out, Error *error);
