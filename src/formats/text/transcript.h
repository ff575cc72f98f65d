/* Plain text: moves, position lines, diagrams and score sheets, among any other words. */
#pragma once

#include "formats/notation/archive.h"
#include "formats/notation/writer.h"

extern const Reader TRANSCRIPT_READER;

/* Whether `text` starts with a line of at least two moves. */
bool transcript_recognise(Span text);

/* The moves on one line, after a position line if they would not be enough alone. */
extern const Writer TRANSCRIPT_WRITER;

/* The last position, as a line of an OBF file. */
extern const Writer OBF_WRITER;
