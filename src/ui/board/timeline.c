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

Strikes timeline_list_strikes(const MoveEffect *effect) {
    Strikes strikes = {0};
    SquareSet rest = squares_union(effect->turned, effect->held);
    const SquareSet beside = squares_union(effect->blasted, effect->held);
    for (int distance = 1; distance <= int_max(effect->longest_run, 1); distance++) {
        for (int direction = DIRECTION_COUNT - 1; direction >= 0; direction--) {
            const Square square = move_effect_locate(effect, direction, distance);
            const bool is_reached =
                distance <= effect->runs[direction] || (distance == 1 && squares_has(beside, square));
            if (is_reached && squares_has(rest, square)) {
                squares_remove(&rest, square);
                strikes.items[strikes.count++] = (Strike){square, (int16_t)direction, (int16_t)distance};
            }
        }
    }
    return strikes;
}

Timeline timeline_plan(const BoardMotion *motion, int64_t now_ms) {
    const bool is_reduced = motion->style.is_reduced;
    Timeline timeline = {
        .capture = motion->effect,
        .strikes = timeline_list_strikes(&motion->effect),
        .is_reduced = is_reduced,
        .is_setup = motion->before.setup_left > 0,
        .landed = is_reduced ? FADE_IN_MS : DROP_MS,
        .turn_time = is_reduced ? CROSS_FADE_MS : TURN_MS,
        .now = (float)(now_ms - motion->began_ms) * find_speed(motion),
    };
    const Strikes *strikes = &timeline.strikes;
    timeline.step_count = strikes->count > 0 ? strikes->items[strikes->count - 1].distance : 0;
    timeline.step = fminf(STEP_MS, floorf(LAST_START_MS / (float)int_max(timeline.step_count - 1, 1)));
    timeline.climax = timeline_turn_moment(&timeline, timeline.step_count);
    timeline.settled = timeline.step_count > 0 ? timeline.climax + timeline.turn_time / 2 : timeline.landed;
    return timeline;
}

float timeline_progress(const Timeline *timeline, float start, float duration) {
    return ease_part(timeline->now, start, start + duration);
}

float timeline_turn_progress(const Timeline *timeline, int distance) {
    return timeline_progress(timeline, find_turn_start(timeline, distance), timeline->turn_time);
}

float timeline_turn_moment(const Timeline *timeline, int distance) {
    return find_turn_start(timeline, distance) + timeline->turn_time / 2;
}

int64_t timeline_to_clock_ms(const BoardMotion *motion, float moment) {
    return motion->began_ms + (int64_t)ceilf(moment / find_speed(motion));
}

bool timeline_has_blast(const Timeline *timeline, const Variant *variant) {
    return !timeline->is_setup && squares_has(variant->special[SPECIAL_BOMB], timeline->capture.move);
}

SquareSet timeline_find_gold(const Timeline *timeline, const Variant *variant) {
    return squares_common(squares_union(timeline->capture.turned, squares_only(timeline->capture.move)),
                          variant->special[SPECIAL_GOLD]);
}

bool timeline_is_free_move(const Timeline *timeline, const Variant *variant) {
    return variant->capture == CAPTURE_OPTIONAL && !timeline->is_setup && timeline->capture.line_count == 0;
}

bool timeline_has_corner(const Timeline *timeline, const Variant *variant) {
    return variant->goal == GOAL_MOST && squares_has(terrain_corners(variant), timeline->capture.move);
}

bool timeline_has_big_capture(const Timeline *timeline, const Variant *variant) {
    return variant->goal == GOAL_MOST && timeline->capture.disc_count >= BIG_CAPTURE_DISCS;
}
