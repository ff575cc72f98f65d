/* A whole game judged, one move at a time: a quick first look at each, from the last to the first, and then a second at
 * those that await one. Whatever has been judged so far can be shown. A Review is a value, but a large one. */
#pragma once

#include "coach/judgement.h"
#include "game/game.h"

typedef struct Review {
    Record record; /* the moves played, without any redo line */
    int level;
    int first_judged;                       /* moves from this index on have had a first look */
    Judgement judgements[RECORD_MAX_MOVES]; /* one for each of the record's moves */
} Review;

/* A review with nothing judged yet. `level` is from 1 to STUDY_LEVEL_COUNT. */
Review *review_create(const Record *record, int level);
void review_destroy(Review *review);

bool review_is_complete(const Review *review);

int review_count_unchecked(const Review *review);

/* One look at one move. It is a plain value, so that it can be taken in the background. */
typedef struct ReviewStep {
    int index, level;
    Position position;
    Square move;
    bool is_check;
} ReviewStep;

/* The review must not be complete. The largest errors are checked first, but `urgent`, which may be any number, is the
 * index of a move that goes before all others if it awaits a check. The order changes no judgement. */
ReviewStep review_plan_step(const Review *review, int urgent);
Judgement review_take_step(const ReviewStep *step, Engine *engine, const Variant *variant, const atomic_bool *stop);
void review_note_step(Review *review, const ReviewStep *step, const Judgement *judgement);

/* Takes one more step, and returns true; or returns false, changing nothing, if the review is complete or `stop`
 * was set. `stop` may be NULL. */
bool review_advance(Review *review, Engine *engine, const atomic_bool *stop);

/* How a position stands: the final margin that `side` can expect, in the units of a score. */
typedef struct Standing {
    bool is_known;
    bool is_exact;
    int score;
} Standing;

/* The position after `played` moves, from 0 to the record's count. */
Standing review_find_standing(const Review *review, int played, Side side);

/* The mean of judgement_accuracy over the moves of `side` that were judged and not forced, in percent; or -1. */
int review_measure_accuracy(const Review *review, Side side);

enum { TURNING_POINTS_MAX = 3 };

typedef struct TurningPoints {
    int moves[TURNING_POINTS_MAX]; /* indexes of judgements, in the order of play */
    int count;                     /* fewer if the game had fewer errors */
} TurningPoints;

/* The errors that most changed who would win. Those of a person count for more than the computer's. */
TurningPoints review_find_turning_points(const Review *review, const GameTerms *terms);

/* Lists, in the order of play, the indexes of the judgements in which `side` had a proved win and played a move that
 * is proved not to win. Returns how many. */
int review_list_missed_wins(const Review *review, Side side, int moves[RECORD_MAX_MOVES]);
