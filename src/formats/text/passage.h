/* One game's part of a free text: its moves, and any position, diagram, score sheet and captions that go with them. */
#pragma once

#include "formats/notation/archive.h"
#include "formats/text/move_line.h"
#include "formats/text/picture.h"

typedef enum PartKind { PART_TEXT, PART_POSITION, PART_PICTURE } PartKind;

/* A line, or the lines of a position or a picture. */
typedef struct Part {
    PartKind kind;
    Span text;
    Span position;   /* for PART_POSITION */
    Picture picture; /* for PART_PICTURE */
    MoveLine line;   /* a text's moves, or those after a position */
} Part;

/* Takes the next part off the front of `text`, which must lie within a string. */
void passage_take_part(Span *text, Part *out);

/* Adds each passage of the archive's text to it as a game. */
bool passage_find_all(Archive *archive, Error *error);

/* Plays the passage's game. After a failure, `fault` is at the cause, and the message has no place. */
bool passage_replay(const Archive *archive, Span text, Replay *out, const char **fault, Error *error);
