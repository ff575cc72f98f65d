#include "ui/board/board_motion.h"

#include "ui/board/decoration.h"
#include "ui/board/timeline.h"

static bool is_first_or_last(const Position *before, const Variant *variant, Square move) {
    const Position start = position_start(variant);
    const Position after = position_play(before, variant, move);
    return squares_equal(position_occupied(before), position_occupied(&start)) || position_is_over(&after, variant);
}

BoardMotion board_motion_begin(const Position *before, const Variant *variant, Square move, MotionStyle style,
                               int64_t now_ms) {
    return (BoardMotion){.is_active = true,
                         .before = *before,
                         .move = move,
                         .effect = position_find_effect(before, variant, move),
                         .recalls_komi = variant->komi != 0 && is_first_or_last(before, variant, move),
                         .began_ms = now_ms,
                         .style = style};
}

int64_t board_motion_settled_ms(const BoardMotion *motion) {
    return motion->is_active ? timeline_to_clock_ms(motion, timeline_plan(motion, motion->began_ms).settled) : 0;
}

int64_t board_motion_ended_ms(const BoardMotion *motion, const Variant *variant) {
    if (!motion->is_active) {
        return 0;
    }
    const Timeline timeline = timeline_plan(motion, motion->began_ms);
    float end = timeline.settled;
    if (!timeline.is_reduced) {
        end = fmaxf(end + BEAM_FADE_MS, timeline.landed + RIPPLE_MS);
    }
    if (timeline_has_corner(&timeline, variant)) {
        end = fmaxf(end, timeline.landed + (timeline.is_reduced ? STILL_CORNER_MS : CORNER_MS));
    }
    if (timeline_has_big_capture(&timeline, variant)) {
        end = fmaxf(end, timeline.climax + POP_UP_MS);
    }
    if (timeline_has_blast(&timeline, variant)) {
        end = fmaxf(end, timeline.landed + BLAST_MS);
    }
    if (!timeline.is_reduced && !squares_is_empty(timeline_find_gold(&timeline, variant))) {
        end = fmaxf(end, fmaxf(timeline.climax, timeline.landed) + GLINT_MS);
    }
    if (timeline_is_free_move(&timeline, variant)) {
        end = fmaxf(end, timeline.landed + FREE_MOVE_MS);
    }
    if (motion->recalls_komi) {
        end = fmaxf(end, timeline.settled + KOMI_MS);
    }
    return timeline_to_clock_ms(motion, end);
}

SquareSet board_motion_find_discs(const BoardMotion *motion, const Position *after, Side side, int64_t now_ms) {
    if (!motion->is_active) {
        return after->discs[side];
    }
    const Timeline timeline = timeline_plan(motion, now_ms);
    if (timeline.now < timeline.landed) {
        return motion->before.discs[side];
    }
    SquareSet unturned = {{0}};
    for (const Strike *strike = timeline.strikes.items; strike < timeline.strikes.items + timeline.strikes.count;
         strike++) {
        if (timeline_turn_progress(&timeline, strike->distance) < 0.5F) {
            squares_add(&unturned, strike->square);
        }
    }
    return side == timeline.capture.mover ? squares_without(after->discs[side], unturned)
                                          : squares_union(after->discs[side], unturned);
}

static bool does_wrap(const MoveEffect *effect) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int distance = 0; effect->runs[direction] > 0 && distance <= effect->runs[direction]; distance++) {
            if (timeline_is_seam(effect, direction, distance)) {
                return true;
            }
        }
    }
    return false;
}

int board_motion_list_cues(const BoardMotion *motion, const Variant *variant, TimedCue cues[MOTION_MAX_CUES]) {
    if (!motion->is_active) {
        return 0;
    }
    const Timeline timeline = timeline_plan(motion, motion->began_ms);
    const int64_t landed_ms = timeline_to_clock_ms(motion, timeline.landed);
    int count = 0;
    cues[count++] = (TimedCue){{SOUND_DROP, 0}, landed_ms};
    if (timeline_has_corner(&timeline, variant)) {
        cues[count++] = (TimedCue){{SOUND_CORNER, 0}, landed_ms};
    }
    if (timeline_has_blast(&timeline, variant)) {
        cues[count++] = (TimedCue){{SOUND_BLAST, 0}, landed_ms};
    }
    if (does_wrap(&timeline.capture)) {
        cues[count++] = (TimedCue){{SOUND_WRAP, 0}, landed_ms};
    }
    if (timeline_is_free_move(&timeline, variant)) {
        cues[count++] = (TimedCue){{SOUND_FREE_MOVE, 0}, landed_ms};
    }
    /* A note as each new face shows. With reduced motion the discs turn together, but the notes still climb. */
    const Sound note = timeline.capture.mover == SIDE_BLACK ? SOUND_FLIP_BLACK : SOUND_FLIP_WHITE;
    for (int step = 0; step < timeline.step_count; step++) {
        const float moment = timeline.landed + timeline.turn_time / 2 + (float)step * timeline.step;
        cues[count++] = (TimedCue){{note, step}, timeline_to_clock_ms(motion, moment)};
    }
    const int64_t last_note_ms = cues[count - 1].at_ms;
    if (!squares_is_empty(timeline.capture.held) || squares_has(variant->special[SPECIAL_ANCHOR], motion->move)) {
        cues[count++] = (TimedCue){{SOUND_ANCHOR, 0}, last_note_ms};
    }
    if (!squares_is_empty(timeline_find_gold(&timeline, variant))) {
        cues[count++] = (TimedCue){{SOUND_GOLD, 0}, last_note_ms};
    }
    if (timeline_has_big_capture(&timeline, variant)) {
        cues[count++] = (TimedCue){{SOUND_BIG_CAPTURE, 0}, last_note_ms};
    }
    if (motion->recalls_komi) {
        cues[count++] = (TimedCue){{SOUND_KOMI, 0}, int64_max(board_motion_settled_ms(motion), last_note_ms)};
    }
    return count;
}
