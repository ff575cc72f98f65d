/* The coach at the game in progress: hints, overlays and the blunder warning. It thinks in the background, and
 * whatever it gives is about the board as it is now. Any help that it gives is marked on the game. */
#pragma once

#include "coach/hint.h"
#include "engine/job_queue.h"
#include "profile/settings.h"
#include "session/session.h"

typedef struct Coach Coach;

/* Borrows all four. */
Coach *coach_create(JobQueue *jobs, Session *session, const Settings *settings, Notices *notices);
void coach_destroy(Coach *coach);

/* Follows the game and the settings, and collects answers. Call it after session_update. */
void coach_update(Coach *coach);

/* Blocks until there is nothing more to work out, for a caller that has nothing else to do. */
void coach_await(Coach *coach);

/* Whether a person is to move. */
bool coach_can_hint(const Coach *coach);

/* Asks for the hint's next step; after the last, puts the hint away. */
void coach_ask_for_hint(Coach *coach);

typedef struct Advice {
    bool wants_hint;
    HintStep step;
    const Hint *hint;         /* NULL until it is both wanted and found */
    const MoveScores *values; /* NULL unless that overlay is on and ready */
    const Judgement *blunder; /* a move that can still be taken back, or NULL; the reply waits meanwhile */
    SquareSet stable, risky;  /* empty unless their overlays are on */
} Advice;

/* Its pointers last until the next call of another function here. */
Advice coach_advise(const Coach *coach);

/* The player stands by the move, so the warning goes and play goes on. */
void coach_dismiss_warning(Coach *coach);
