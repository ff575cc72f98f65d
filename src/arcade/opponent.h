/* A computer level as a character: what it says, and its stage in the arcade. Each is a file in assets/opponents/. */
#pragma once

#include "arcade/stars.h"
#include "base/folders.h"

/* What has just happened, as the opponent sees it. */
typedef enum Mood {
    MOOD_CORNER_WON,
    MOOD_CORNER_LOST,
    MOOD_CAPTURE_MADE,
    MOOD_CAPTURE_SUFFERED,
    MOOD_PASS_FORCED,
    MOOD_PASS_SUFFERED,
    MOOD_WIN,
    MOOD_LOSS,
    MOOD_DRAW,
    MOOD_COUNT
} Mood;

enum { OPPONENT_MAX_LINES = 4 };

typedef struct Lines {
    ShortText texts[OPPONENT_MAX_LINES];
    int count;
} Lines;

typedef struct Opponent {
    int level; /* which is also its stage */
    ShortText greeting;
    ShortText style; /* a sentence on how it plays */
    Lines lines[MOOD_COUNT];
    Variant home;
    Side your_side;
    TimeControl time;
    int your_corners; /* a handicap */
    Star stars[STAR_COUNT];
} Opponent;

bool opponent_read(const Folders *folders, int level, Opponent *out, Error *error);

/* The start of its stage. */
Game opponent_make_game(const Opponent *opponent, int64_t seed);

/* The opponent on the board and handicap of `game`, which may have begun before the stage was last tuned. A star for
 * discs asks for the same share of that board. */
Opponent opponent_in_game(const Opponent *opponent, const Game *game);
