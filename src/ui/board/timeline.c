#include "ui/board/timeline.h"

#include "rules/terrain.h"
#include "ui/kit/easing.h"

#include <math.h>

enum { DROP_MS = 140, STEP_MS = 55, LAST_START_MS = 400, TURN_MS = 260, FADE_IN_MS = 80, CROSS_FADE_MS = 120 };

static float find_speed(const BoardMotion *motion) {
    return motion->style.speed > 0 ? motion->style.speed : 1;
}

static float find_turn_start(const Timeline *timeline, int distance) {
    return timeline->landed + (timeline->is_reduced ? 0 : (float)(distance - 1) * timeline->step);
}

Timeline timeline_plan(const BoardMotion *motion, int64_t now_ms) {
    const bool is_reduced = motion->style.is_reduced;
    Timeline timeline = {
        .capture = motion->effect,
        .is_reduced = is_reduced,
        .landed = is_reduced ? FADE_IN_MS : DROP_MS,
        .turn_time = is_reduced ? CROSS_FADE_MS : TURN_MS,
        .now = (float)(now_ms - motion->began_ms) * find_speed(motion),
    };
    const int longest_run = timeline.capture.longest_run;
    timeline.step = fminf(STEP_MS, floorf(LAST_START_MS / (float)int_max(longest_run - 1, 1)));
    timeline.climax = find_turn_start(&timeline, longest_run) + timeline.turn_time / 2;
    timeline.settled = longest_run > 0 ? timeline.climax + timeline.turn_time / 2 : timeline.landed;
    return timeline;
}

float timeline_progress(const Timeline *timeline, float start, float duration) {
    return ease_part(timeline->now, start, start + duration);
}

float timeline_turn_progress(const Timeline *timeline, int distance) {
    return timeline_progress(timeline, find_turn_start(timeline, distance), timeline->turn_time);
}

int64_t timeline_to_clock_ms(const BoardMotion *motion, float moment) {
    return motion->began_ms + (int64_t)ceilf(moment / find_speed(motion));
}

bool timeline_has_corner(const Timeline *timeline, const Variant *variant) {
    return variant->goal == GOAL_MOST && squares_has(terrain_corners(variant), timeline->capture.move);
}

bool timeline_has_big_capture(const Timeline *timeline, const Variant *variant) {
    return variant->goal == GOAL_MOST && timeline->capture.disc_count >= BIG_CAPTURE_DISCS;
}
