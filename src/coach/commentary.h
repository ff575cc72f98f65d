/* A judged move, and a reviewed game, in plain words. */
#pragma once

#include "coach/idea.h"
#include "coach/phrasing.h"
#include "coach/review.h"

/* The kinds of reason that a reader has met, so that no lesson is given twice. Zeroed, it has met none. */
typedef struct Told {
    bool kinds[SIDE_COUNT][REASON_KIND_COUNT];
    ReasonKind latest[SIDE_COUNT];
} Told;

typedef struct Comment {
    ShortText headline;
    LongText fact;     /* the most telling reason; for an error, it names the better move */
    LongText outcome;  /* what comes of that; may be empty */
    LongText text;     /* the fact and its outcome; or without one, why it matters if that is new to the reader */
    ShortText verdict; /* what the move lost or secured, and whether that is proved; may be empty */
    Idea idea;
    SquareSet trouble;      /* empty squares, besides the two moves, that an error puts at risk */
    SquareSet shown;        /* the discs and squares that the fact speaks of; none if there is `trouble` */
    const char *legend;     /* what either are; NULL if there are none */
    bool shows_better_line; /* and not the played one */
    int line_length;        /* the moves of that line that the words rest on */
    bool is_routine;        /* a sound move, with nothing to say for it that was not just said */
} Comment;

/* Adds what it says to `told`. */
Comment commentary_describe_move(const Judgement *judgement, const Variant *variant, const Voice *voice, Told *told);

/* Who stands better, by how much, and whether that is proved. `mover` is to move in the position analysed. */
ShortText commentary_describe_outlook(const Analysis *analysis, Side mover, const Voice *voice);

/* One sentence on where a completely reviewed game was decided. */
ShortText commentary_sum_up(const Review *review, const Voice *voice);

/* A score in whole discs: "+6", "0" or "−4". */
ShortText commentary_write_lead(int score);
