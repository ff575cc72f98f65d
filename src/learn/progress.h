/* What the player has done in lessons and puzzles. It is a plain value, and zeroed it is a new player's. */
#pragma once

#include "learn/game_log.h"
#include "learn/puzzle_filter.h"
#include "learn/revisits.h"

enum { PROGRESS_VERSION = 2, PROGRESS_MAX_LESSONS = 64, PROGRESS_MAX_SOLVED = 2048 };

/* How the latest daily puzzle went, up to when it was first solved. */
typedef struct DailyEffort {
    int day;
    int mistakes, hints;
    bool is_finished;
} DailyEffort;

typedef struct LearnProgress {
    bool was_tutorial_offered;
    ShortText lessons[PROGRESS_MAX_LESSONS]; /* the ids of those that were finished */
    int lesson_count;
    PuzzleId solved[PROGRESS_MAX_SOLVED]; /* sorted */
    int solved_count;
    int daily_day; /* of the last daily puzzle that was solved, counted from 1970 */
    int streak;    /* days in a row up to that one */
    int best_streak;
    int given_away_day; /* the last whose daily puzzle had its key move shown by a hint */
    DailyEffort effort;
    int best_rush;
    int rating; /* 0 until a puzzle has been rated */
    PuzzleFilter filter;
    Revisits revisits;
    GameLog games;
} LearnProgress;

bool progress_has_finished(const LearnProgress *progress, const char *lesson_id);
void progress_finish_lesson(LearnProgress *progress, const char *lesson_id);

bool progress_has_solved(const LearnProgress *progress, PuzzleId id);

/* Whether it has been solved, or failed and is to come back. */
bool progress_has_met(const LearnProgress *progress, PuzzleId id);

/* For a puzzle of the collection. Only the first meeting moves the rating. */
void progress_solve_puzzle(LearnProgress *progress, const Puzzle *puzzle, int today);
void progress_fail_puzzle(LearnProgress *progress, const Puzzle *puzzle, int today);

/* Until there is one, it is guessed from the number of puzzles solved. */
int progress_rating(const LearnProgress *progress);

bool progress_has_solved_daily(const LearnProgress *progress, int day);

/* Does nothing on a day that was given away. */
void progress_solve_daily(LearnProgress *progress, int day);

/* Adds `more` to its day's effort, unless that is finished. */
void progress_add_effort(LearnProgress *progress, DailyEffort more);

/* A streak lives until a whole day has been missed. */
int progress_current_streak(const LearnProgress *progress, int today);

/* The file's sections after [outflank]. `progress` must be zeroed before it is read into. */
bool progress_take(Ini *ini, LearnProgress *progress, Error *error);
void progress_write(const LearnProgress *progress, Buffer *out);
