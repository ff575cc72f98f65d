/* Where a side's moves come from. The session asks the mover's seat, polls it, and cancels it when the board changes;
 * when to pause and what may be undone are no concern of a seat. */
#pragma once

#include "engine/job_queue.h"
#include "game/game.h"

typedef struct SeatAnswer {
    Square move;
    int depth;          /* how many moves ahead it has looked so far */
    int64_t thought_ms; /* what the move costs on its clock */
} SeatAnswer;

/* It starts zeroed, but for `jobs`. */
typedef struct Seat {
    JobQueue *jobs;
    bool has_move; /* a friend's, which came by link */
    Square move;
    Job *search; /* the computer's, from the question until it is cancelled */
} Seat;

/* Drops any earlier question, and asks for a move in the game's position. */
void seat_ask(Seat *seat, const Game *game);

/* As job_poll. A person at this screen stays JOB_RUNNING, and answers through session_play; so does a live
 * friend, through session_take_ruling. */
JobState seat_poll(const Seat *seat, SeatAnswer *answer, Error *error);

/* Never waits. */
void seat_cancel(Seat *seat);

/* Has the computer settle for its best move so far. */
void seat_hurry(const Seat *seat);

/* Blocks while the computer thinks. */
void seat_wait(const Seat *seat);
