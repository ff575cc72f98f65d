/* A move as it is seen and heard: the drop, the cascade and their effects. It is computed from the position before
 * the move and the time, so it holds no game state and can be dropped at any moment. */
#pragma once

#include "rules/position.h"
#include "sound/cue.h"
#include "ui/kit/easing.h"

/* Zeroed, it shows nothing. */
typedef struct BoardMotion {
    bool is_active;
    Position before;
    Square move;
    MoveEffect effect;
    bool recalls_komi; /* on the first move and the last */
    int64_t began_ms;
    MotionStyle style;
} BoardMotion;

BoardMotion board_motion_begin(const Position *before, const Variant *variant, Square move, MotionStyle style,
                               int64_t now_ms);

/* When the last disc has turned; and when the last spark has gone too. Both are 0 for an inactive motion. */
int64_t board_motion_settled_ms(const BoardMotion *motion);
int64_t board_motion_ended_ms(const BoardMotion *motion, const Variant *variant);

/* The discs that `side` shows at this moment on the way to `after`, so that a score ticks with the flips. */
SquareSet board_motion_find_discs(const BoardMotion *motion, const Position *after, Side side, int64_t now_ms);

enum { MOTION_MAX_CUES = 25 };

/* Lists the move's sounds in order of time, and returns how many. */
int board_motion_list_cues(const BoardMotion *motion, const Variant *variant, TimedCue cues[MOTION_MAX_CUES]);
