/* A judged move, and a reviewed game, in plain words. */
#pragma once

#include "study/phrasing.h"
#include "study/review.h"

/* The kinds of reason that a reader has met, so that no lesson is given twice. Zeroed, it has met none. */
typedef struct Told {
    bool kinds[SIDE_COUNT][REASON_KIND_COUNT];
    ReasonKind latest[SIDE_COUNT];
} Told;

typedef struct Remark {
    ShortText headline;
    LongText text;      /* the most telling reason; for an error, it names the better move */
    ShortText verdict;  /* what the move lost or secured, and whether that is proved; may be empty */
    SquareSet trouble;  /* squares that show an error on the board; may be empty */
    const char *legend; /* what those squares are; NULL if there are none */
    bool is_routine;    /* a sound move, with nothing to say for it that was not just said */
} Remark;

/* Adds what it says to `told`. */
Remark commentary_describe_move(const Judgement *judgement, const Variant *variant, const Voice *voice, Told *told);

/* One sentence on where a completely reviewed game was decided. */
ShortText commentary_sum_up(const Review *review, const Voice *voice);
