/* A review in the background, and a way through the game that it judges: along the record, or off it down a side
 * line. It works on a copy, so nothing here can harm the game. */
#pragma once

#include "coach/review.h"
#include "engine/job_queue.h"

typedef struct Reviewer Reviewer;

/* Starts at once on the moves that have been played, and stands at the last position. Borrows `jobs`. */
Reviewer *reviewer_create(JobQueue *jobs, const Game *game);
void reviewer_destroy(Reviewer *reviewer);

/* Collects what has been judged, and asks about the next move. Call it whenever the queue's waker has been called. */
void reviewer_update(Reviewer *reviewer);

/* Blocks until there is nothing more to work out, for a caller that has nothing else to do. */
void reviewer_await(Reviewer *reviewer);

/* These addresses stay the same for the reviewer's life. */
const Game *reviewer_game(const Reviewer *reviewer);
const Review *reviewer_review(const Reviewer *reviewer);

/* Why the review cannot go on, or NULL. */
const char *reviewer_problem(const Reviewer *reviewer);

/* Where the viewer stands. */
typedef struct Viewpoint {
    Record line;       /* the moves that lead here */
    int shared_count;  /* how many of them are the game's; any more are a side line */
    Position position; /* at the end of `line` */
} Viewpoint;

const Viewpoint *reviewer_viewpoint(const Reviewer *reviewer);
bool reviewer_is_on_side_line(const Reviewer *reviewer);

/* Leaves any side line for the game's position after `played` moves, or the nearest that there is. */
void reviewer_go_to(Reviewer *reviewer, int played);

/* Takes back one move of the game or of the side line. */
void reviewer_step_back(Reviewer *reviewer);

/* Plays a move, if it is legal. Any but the game's own begins a side line. */
Legality reviewer_play(Reviewer *reviewer, Square square);

/* The best play from the end of a side line; NULL on the record, and until it is known. */
const Analysis *reviewer_side_line_analysis(const Reviewer *reviewer);

/* Whether the game was a person's against the computer. */
bool reviewer_keeps_players(const Reviewer *reviewer);

/* A game that goes on from the viewpoint. A person who played the computer keeps that colour and that opponent, and
 * then `opponent_level` is not used; otherwise a person takes the side to move against `opponent_level`, which may be
 * LEVEL_PERSON. It counts for no series or arcade stage, and is marked as helped. */
Game reviewer_make_retry(const Reviewer *reviewer, int opponent_level, int64_t seed);
