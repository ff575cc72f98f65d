/* What the review screen has to say, worked out when the review or the viewpoint changes and not for every frame. */
#pragma once

#include "coach/commentary.h"
#include "coach/reviewer.h"

typedef struct ReviewSummary {
    const Reviewer *reviewer;
    const Review *review;
    Voice voice;
    Side hero;            /* whose lead counts upwards: the reader's, or else Black's */
    TurningPoints points; /* none until the review is complete */
    Comment point_comments[TURNING_POINTS_MAX];

    /* About the game's move from the viewpoint: */
    const Judgement *judgement; /* NULL on a side line, at the end, and until it has been judged */
    Comment comment;
    int point; /* which turning point it is, or -1 */

    int told_first_judged;
} ReviewSummary;

ReviewSummary review_summary_begin(const Reviewer *reviewer);

/* Call it after reviewer_update, and after each change of viewpoint. */
void review_summary_update(ReviewSummary *summary);
