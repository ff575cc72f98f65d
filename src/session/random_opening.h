/* Random openings that are fair to both sides. */
#pragma once

#include "engine/job_queue.h"
#include "game/game.h"

/* A job for a game that has no moves yet. Its answer is a Record with a few random ones, which follow from the game's
 * seed, and after which the engine rates the game as even as it was at the start; or with none, if none are found. */
Job *random_opening_create_job(JobQueue *jobs, const Game *game);
