/* The arcade as the running program has it: the opponents, the ladder and the statistics. It watches the session, and
 * counts each result once. It also keeps its own copy of a stage that is under way, so leaving one costs nothing and
 * gains nothing: the same game is waiting. */
#pragma once

#include "arcade/ladder.h"
#include "arcade/opponent.h"
#include "session/session.h"

typedef struct Arcade Arcade;

/* Borrows `notices` and `session`, which holds the autosaved game if there is one. */
Arcade *arcade_create(const Folders *folders, const Session *session, Notices *notices);
void arcade_destroy(Arcade *arcade);

/* Call it after each change of the session, and before its game is replaced. */
void arcade_update(Arcade *arcade);

/* Reads what another running copy, or a restored backup, may have changed. */
void arcade_refresh(Arcade *arcade);

/* These addresses stay the same for the arcade's life. */
const Ladder *arcade_ladder(const Arcade *arcade);
const Statistics *arcade_statistics(const Arcade *arcade);

/* It is read when it is first asked for. If it cannot be, the player is told why and the result is NULL. */
const Opponent *arcade_opponent(Arcade *arcade, int level);

typedef enum StageEntry {
    STAGE_CLOSED,    /* it cannot be played now */
    STAGE_WAITING,   /* the game is the attempt that is under way there */
    STAGE_NEW,       /* it needs arcade_begin_stage */
    STAGE_DISPLACES, /* so does this, which will overwrite the game: an unfinished attempt at another stage */
} StageEntry;

/* What entering a stage would mean, with the game that this is about. */
StageEntry arcade_approach_stage(Arcade *arcade, int stage, Game *out);

/* Its opponent on the terms that the player will find there: those of the game that is waiting, if one is. */
bool arcade_preview_stage(Arcade *arcade, int stage, Opponent *out);

/* As ladder_start_at. Returns whether the run is now at that stage. */
bool arcade_start_run_at(Arcade *arcade, int stage);

/* Opens a new attempt at a stage that is not closed, and gives its game. */
Game arcade_begin_stage(Arcade *arcade, int stage, int64_t seed);

/* Whether the game in progress is an attempt that is safe in the arcade's own file. */
bool arcade_will_keep_stage(const Arcade *arcade);

/* What the game in progress is to the arcade. */
typedef struct StageGame {
    int stage; /* 0 for a game that is no attempt, such as an old copy of one; then the rest means nothing */
    AttemptKind kind;
    int banked; /* the run's score before it */
    bool is_settled;

    /* Once it is settled: */
    GameResult result;
    Score score;
    StarSet stars, new_stars;
} StageGame;

const StageGame *arcade_stage_game(const Arcade *arcade);

/* The stage that a game was made for, though it may be an old copy; 0 outside the arcade. */
int arcade_stage_of(const Game *game);

/* Whether a rematch of `game` can be a new attempt at its stage. */
bool arcade_offers_rematch(const Arcade *arcade, const Game *game);

/* For a rematch that is not one: if `game` was the arcade's, tells the player that the next is not. */
void arcade_tell_of_leaving(Arcade *arcade, const Game *game);

/* Declines to continue a fallen run, which ends it. */
void arcade_give_up(Arcade *arcade);

/* As ladder_close_run. */
int arcade_close_run(Arcade *arcade, Initials initials);
