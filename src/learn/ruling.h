/* What comes of a square that the player chose in a lesson or a puzzle. */
#pragma once

#include "learn/lesson.h"

typedef enum RulingKind {
    RULING_REFUSED, /* nothing is played, and the player chooses again */
    RULING_GO_ON,   /* right so far */
    RULING_RIGHT,
    RULING_WRONG,
} RulingKind;

typedef struct Ruling {
    RulingKind kind;
    Sequence replies;    /* to be played after the player's move */
    SquareSet next_wins; /* when a win is still being carried, the moves that keep it at the next turn */
    ShortText text;      /* may be empty */
} Ruling;

/* Rules on a square that was picked, or on a legal move in `position`, for any task but a win. In the step's words,
 * {move} becomes the square's name and {replies} the number of moves that it leaves, as in "6 replies". */
Ruling ruling_for_step(const Step *step, const Position *position, Square square);
