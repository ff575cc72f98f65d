/* The player's standing in the arcade, and the rules by which it changes: the run, the stars and the high scores. */
#pragma once

#include "arcade/stars.h"
#include "arcade/statistics.h"

enum { RUN_CONTINUES = 3, SPARE_CONTINUE_POINTS = 5000, HIGH_SCORE_COUNT = 10, INITIALS_LENGTH = 3 };
enum { STAGES_PER_START = 3 };

typedef enum RunState {
    RUN_CLIMBING,
    RUN_FALLEN,   /* the stage was lost, and trying it again costs a continue */
    RUN_OVER,     /* this and the next wait for ladder_close_run */
    RUN_CHAMPION, /* the last stage was won */
    RUN_STATE_COUNT
} RunState;

typedef struct Run {
    int state; /* RunState */
    int stage;
    int score;
    int continues;
    int first_stage; /* those below it were skipped, and scored nothing */
} Run;

typedef enum AttemptKind {
    ATTEMPT_RUN,
    ATTEMPT_REPLAY, /* of a stage that has been beaten before, for its stars alone */
    ATTEMPT_KIND_COUNT
} AttemptKind;

/* A stage that has begun and has no result yet. Only the game with this seed can settle it, and only once. */
typedef struct Attempt {
    int stage; /* 0 for none */
    int seed;
} Attempt;

/* Capital letters and digits. */
typedef struct Initials {
    char chars[INITIALS_LENGTH + 1];
} Initials;

typedef struct HighScore {
    Initials initials;
    int score; /* 0 for an empty place */
    int stage; /* the one reached */
    bool is_champion;
    int first_stage;
} HighScore;

typedef struct Ladder {
    Run run;
    Attempt attempts[ATTEMPT_KIND_COUNT];
    int attempts_made;
    StarSet stars[LEVEL_COUNT]; /* all that were ever earned */
    HighScore high_scores[HIGH_SCORE_COUNT];
    Initials last_initials;
} Ladder;

extern const StoreFormat LADDER_FORMAT;

Run run_begin(void);
bool run_has_ended(Run run);

/* Whether this run, and not an earlier one, has won the stage. */
bool run_has_beaten(Run run, int stage);

/* What its spare continues add if it beats the last stage. A run that skipped stages risked less, and gets nothing. */
int run_spare_points(Run run);

/* Keeps the letters and digits of `text`, as far as they fit. */
Initials initials_from(const char *text);

AttemptKind ladder_kind_of(const Ladder *ladder, int stage);
bool ladder_can_play(const Ladder *ladder, int stage);
bool ladder_has_begun(const Ladder *ladder, int stage);
int ladder_count_stars(const Ladder *ladder);

/* Whether the run has yet to begin, and may move to this stage: the first, or any third one that has been beaten. */
bool ladder_can_start_at(const Ladder *ladder, int stage);

/* Moves it there, if it may. */
void ladder_start_at(Ladder *ladder, int stage);

/* Opens an attempt at a stage that can be played, spending a continue if one is due. Its seed follows from `seed`. */
Attempt ladder_begin(Ladder *ladder, int stage, int64_t seed);

/* Closes the open attempt of that kind. Only a win banks its points, so no stage can be milked; a draw costs nothing.
 */
void ladder_settle(Ladder *ladder, AttemptKind kind, GameResult result, int points, StarSet stars);

/* Where the run's score would stand in the table, from 0; HIGH_SCORE_COUNT if nowhere. */
int ladder_find_place(const Ladder *ladder);

/* The entry at `place` once the run is counted in, under `initials`. HIGH_SCORE_COUNT gives what drops off. */
HighScore ladder_rank(const Ladder *ladder, int place, Initials initials);

/* If the run has ended, enters it in the table and begins a new one. Returns its place, as above. */
int ladder_close_run(Ladder *ladder, Initials initials);
