/* What the player has done in lessons and puzzles. It is a plain value, and zeroed it is a new player's. */
#pragma once

#include "study/puzzle.h"

enum { LEARNING_VERSION = 1, LEARNING_MAX_LESSONS = 64, LEARNING_MAX_SOLVED = 2048, LEARNING_MAX_MISSED_WINS = 20 };

typedef struct Learning {
    bool was_tutorial_offered;
    ShortText lessons[LEARNING_MAX_LESSONS]; /* the ids of those that were finished */
    int lesson_count;
    PuzzleId solved[LEARNING_MAX_SOLVED];
    int solved_count;
    int daily_day; /* of the last daily puzzle that was solved, counted from 1970 */
    int streak;    /* days in a row up to that one */
    int best_streak;
    int best_rush;
    Puzzle missed_wins[LEARNING_MAX_MISSED_WINS]; /* not yet put right, oldest first */
    int missed_win_count;
} Learning;

bool learning_has_finished(const Learning *learning, const char *lesson_id);
void learning_finish_lesson(Learning *learning, const char *lesson_id);

bool learning_has_solved(const Learning *learning, PuzzleId id);

/* A missed win that is solved leaves its list. */
void learning_solve_puzzle(Learning *learning, PuzzleId id);

/* Does nothing if the list has it already. When the list is full, the oldest goes. */
void learning_add_missed_win(Learning *learning, const Puzzle *puzzle);

bool learning_has_solved_daily(const Learning *learning, int day);
void learning_solve_daily(Learning *learning, int day);

/* A streak lives until a whole day has been missed. */
int learning_current_streak(const Learning *learning, int today);

/* The file's sections after [outflank]. `learning` must be zeroed before it is read into. */
bool learning_take(Ini *ini, Learning *learning, Error *error);
void learning_write(const Learning *learning, Buffer *out);
