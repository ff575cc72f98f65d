/* Lessons and puzzles as the running program has them: the files, the player's progress, and the solver that answers
 * their moves in the background. It also watches finished games, for missed wins and for challenges that were met. */
#pragma once

#include "engine/job_queue.h"
#include "learn/puzzle_choice.h"
#include "learn/ruling.h"
#include "profile/store.h"
#include "session/session.h"

typedef struct Learn Learn;

extern const StoreFormat PROGRESS_FORMAT;

/* Borrows `jobs` and `notices`. */
Learn *learn_create(const Folders *folders, JobQueue *jobs, Notices *notices);
void learn_destroy(Learn *learn);

/* Each is read when it is first asked for, and then lasts until learn_destroy. If it cannot be, the player is told
 * why and the result is NULL. */
const Course *learn_course(Learn *learn);
const PuzzleList *learn_puzzles(Learn *learn);

/* The web page fetches their file after it has started. */
bool learn_has_puzzle_file(const Learn *learn);

/* Reads the progress again, in case another running copy has changed it. */
void learn_refresh(Learn *learn);

/* The address stays the same until learn_destroy. */
const LearnProgress *learn_progress(const Learn *learn);

/* Gives the progress to change. Follow it at once with learn_commit_progress. */
LearnProgress *learn_edit_progress(Learn *learn);
void learn_commit_progress(Learn *learn);

/* Starts ruling on a legal move against perfect defence. An earlier question and its answer are dropped. */
void learn_ask(Learn *learn, const Diagram *diagram, Square move);

/* Gives the answer once, when it is ready; the waker is called then. If the solver cannot run, it is a refusal. */
bool learn_take_ruling(Learn *learn, Ruling *out);

/* Given a complete review of one of the player's games, logs the game and keeps their worst mistakes, once. */
void learn_note_review(Learn *learn, const Game *game, const Review *review, int today);

void learn_update(Learn *learn, const Session *session);

/* Blocks until the solver is idle, for a caller that has nothing else to do. */
void learn_wait(Learn *learn);

/* The game that a TASK_CHALLENGE step offers. */
Game learn_make_challenge(const Step *step, int64_t seed);
