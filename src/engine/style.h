/* Ways of playing: what an opponent likes in a move, apart from whether it is good. */
#pragma once

#include "rules/position.h"

/* Each is in hundredths of a disc, for each thing of its kind that the move brings about. */
typedef struct Tastes {
    int flip; /* a disc turned, or gold gained; when the goal is fewest, the greedy want to turn few */
    int stir; /* a disc turned, whatever the goal */
    int corner,
        edge; /* a move on one (an anchor is as good as a corner); when the goal is fewest, they are shunned instead */
    int centre; /* a step nearer the middle, which a board that wraps lacks */
    int reply;  /* a move left to the other side */
    int stable; /* a disc made safe */
    int trap;   /* a disc that the other side would lose by its most tempting reply; the level works this out */
} Tastes;

int style_rate_move(const Tastes *tastes, const Variant *variant, const Position *position, Square move);

/* The move that looks best at a glance: a corner, or else the most flips. SQUARE_NONE if there is no move. */
Square style_find_tempting_move(const Variant *variant, const Position *position);
