/* The game that a picture shows: a position, the moves that led to it or follow it, or a score sheet's moves. */
#pragma once

#include "formats/notation/archive.h"
#include "formats/text/move_line.h"
#include "formats/text/picture.h"

typedef struct Diagram {
    const Picture *picture;
    bool has_turn; /* the text says whose it is */
    Side turn;
    const WrittenMoves *moves; /* those written below it */
} Diagram;

/* Whether the text beside the picture says whose turn it is. */
bool diagram_find_turn(const Picture *picture, Side *out);

/* Whether the picture shows this moment of a game, or is that game's score sheet. */
bool diagram_shows(const Picture *picture, const Replay *replay);

/* After a failure, `fault` is at the cause, and the message has no place. */
bool diagram_replay(const Archive *archive, const Diagram *diagram, Replay *out, const char **fault, Error *error);
