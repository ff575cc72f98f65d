/* When each part of a move happens. The picture, the counts and the sounds all read it, so they stay in step.
 * Times are milliseconds from the start of the move at normal speed. */
#pragma once

#include "ui/board/board_motion.h"

enum {
    RIPPLE_MS = 220, /* the ring that spreads from the landing */
    BEAM_FADE_MS = 160,
    CORNER_MS = 450,
    STILL_CORNER_MS = 600, /* with reduced motion */
    NUDGE_MS = 120,
    BLAST_MS = 420,
    GLINT_MS = 420,
    FREE_MOVE_MS = 420,
    KOMI_MS = 600,
    BIG_CAPTURE_DISCS = 7
};

/* A disc that a move reaches, whether it turns or an anchor holds it. */
typedef struct Strike {
    Square square;
    int16_t direction, distance;
} Strike;

/* The nearest first, and each disc once, by its shortest way from the move. */
typedef struct Strikes {
    Strike items[DIRECTION_COUNT * (BOARD_MAX_SIZE - 1)];
    int count;
} Strikes;

Strikes timeline_list_strikes(const MoveEffect *effect);

/* Whether a line steps from one edge to the other just after `distance`. */
static inline bool timeline_is_seam(const MoveEffect *effect, int direction, int distance) {
    return square_step(move_effect_locate(effect, direction, distance), direction) !=
           move_effect_locate(effect, direction, distance + 1);
}

typedef struct Timeline {
    MoveEffect capture;
    Strikes strikes;
    int step_count; /* the distance of the farthest strike */
    bool is_reduced;
    bool is_setup;
    float landed;
    float step;      /* between one disc of a line and the next */
    float turn_time; /* for one disc */
    float climax;    /* the last disc shows its new face */
    float settled;
    float now;
} Timeline;

/* The motion must be active. */
Timeline timeline_plan(const BoardMotion *motion, int64_t now_ms);

/* From 0 to 1, for the discs that are `distance` steps from the move. */
float timeline_turn_progress(const Timeline *timeline, int distance);

/* When those discs show their new faces. */
float timeline_turn_moment(const Timeline *timeline, int distance);

/* From 0 to 1 over `duration` from `start`. */
float timeline_progress(const Timeline *timeline, float start, float duration);

/* A timeline's moment on the real clock, rounded up. */
int64_t timeline_to_clock_ms(const BoardMotion *motion, float moment);

/* Whether the move sets off a bomb; and the discs on gold that it gains, the new one included. */
bool timeline_has_blast(const Timeline *timeline, const Variant *variant);
SquareSet timeline_find_gold(const Timeline *timeline, const Variant *variant);

/* Whether it outflanks nothing, and is a move only because capture is optional. */
bool timeline_is_free_move(const Timeline *timeline, const Variant *variant);

/* Where the fewest discs win, neither is good news, so neither is celebrated. */
bool timeline_has_corner(const Timeline *timeline, const Variant *variant);
bool timeline_has_big_capture(const Timeline *timeline, const Variant *variant);
