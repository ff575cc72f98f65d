/* The arcade's score. It is a function of the moves on the board, so whatever an undo takes back is unscored too. */
#pragma once

#include "game/game.h"

/* Where the fewest discs win, the first four turn round, since what was a prize is then a burden. */
typedef enum Feat {
    FEAT_CORNER,   /* taking one; or making the opponent take one */
    FEAT_SAFE,     /* discs of yours that can no longer turn; or the opponent's */
    FEAT_PASS,     /* leaving the opponent no move; or being left with none */
    FEAT_LINES,    /* several lines at once; or a move that turns a single disc */
    FEAT_WIN,      /* this and the rest come only with a win */
    FEAT_WIPE_OUT, /* leaving the opponent no disc; or being left with none */
    FEAT_MARGIN,
    FEAT_TIME,
    FEAT_UNAIDED,
    FEAT_COUNT
} Feat;

typedef struct Score {
    int counts[FEAT_COUNT]; /* corners, discs, passes, moves; 1, 1, discs, seconds, 1 */
    int points[FEAT_COUNT];
    int total;
    int most_lines; /* in one move */
} Score;

/* What one legal move, by either player, earns for `side`. */
Score score_move(const Variant *variant, const Position *before, Square move, Side side);

Score score_game(const Game *game, Side side);

/* "Corners", "Safe discs". */
const char *score_name_feat(Feat feat, Goal goal);

/* "24,650". */
ShortText score_write(int points);
