#include "ui/board/cascade.h"

#include "ui/board/beam.h"
#include "ui/board/ornament.h"
#include "ui/kit/easing.h"

enum { DROP_STEPS = 5, RIPPLE_STEPS = 8 };

SquareSet cascade_find_moving(const Timeline *timeline) {
    const MoveEffect *capture = &timeline->capture;
    SquareSet moving = {{0}};
    if (timeline->now < timeline->landed) {
        squares_add(&moving, capture->move);
    }
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int distance = 1; distance <= capture->runs[direction]; distance++) {
            if (timeline_turn_progress(timeline, distance) < 1) {
                squares_add(&moving, move_effect_locate(capture, direction, distance));
            }
        }
    }
    return moving;
}

static float find_beam_opacity(const Timeline *timeline) {
    if (timeline->is_reduced || timeline->now < timeline->landed || timeline->capture.disc_count == 0) {
        return 0;
    }
    return 1 - timeline_progress(timeline, timeline->settled - BEAM_FADE_MS / 2.0F, BEAM_FADE_MS * 1.5F);
}

/* The beam gets to each disc as that starts to turn. */
static float find_beam_reach(const Timeline *timeline) {
    return 1 + (timeline->now - timeline->landed) / timeline->step;
}

void cascade_draw_beams(DrawList *list, const BoardLayout *layout, const Timeline *timeline) {
    const float opacity = find_beam_opacity(timeline);
    if (opacity <= 0) {
        return;
    }
    const MoveEffect *capture = &timeline->capture;
    ornament_push_opacity(list, opacity);
    ornament_draw_glow(list, board_layout_locate(layout, capture->move), layout->square_size * 1.4F,
                       colour_fade(draw_theme(list)->gold, 0.6F));
    beam_draw_lines(list, layout, capture, find_beam_reach(timeline), BEAM_BLAZE);
    beam_draw_closing_rings(list, layout, capture, find_beam_reach(timeline));
    beam_draw_ring(list, layout, capture->move, 0);
    draw_pop(list);
}

static void draw_faded_disc(DrawList *list, Point centre, float radius, Side side, float opacity) {
    ornament_push_opacity(list, opacity);
    draw_disc(list, centre, radius, side);
    draw_pop(list);
}

static void draw_captured_disc(DrawList *list, const BoardLayout *layout, const Timeline *timeline, int direction,
                               int distance) {
    const float progress = timeline_turn_progress(timeline, distance);
    if (progress >= 1) {
        return;
    }
    const Side mover = timeline->capture.mover;
    const Point centre = board_layout_locate(layout, move_effect_locate(&timeline->capture, direction, distance));
    const float radius = layout->square_size * DISC_RADIUS;
    if (timeline->is_reduced) {
        draw_disc(list, centre, radius, side_other(mover));
        draw_faded_disc(list, centre, radius, mover, progress);
    } else {
        draw_turning_disc(list, centre, radius, mover, ease_in_out_sine(progress),
                          board_layout_heading(layout, direction));
    }
}

static void draw_falling_disc(DrawList *list, const BoardLayout *layout, const Timeline *timeline) {
    const Point target = board_layout_locate(layout, timeline->capture.move);
    const float radius = layout->square_size * DISC_RADIUS;
    const float progress = timeline_progress(timeline, 0, timeline->landed);
    if (timeline->is_reduced) {
        draw_faded_disc(list, target, radius, timeline->capture.mover, progress);
        return;
    }
    const float height = 1 - ease_in_quad(progress);
    const float lift = ease_in_steps(height, DROP_STEPS);
    const BoxStyle shadow = {.fill = colour_fade(draw_theme(list)->ink, 0.4F), .blur = radius * (0.2F + 0.5F * lift)};
    ornament_draw_circle(list, (Point){target.x, target.y + radius * 0.4F * height}, radius * 0.8F, shadow);
    draw_faded_disc(list, (Point){target.x, target.y - radius * 0.3F * height}, radius * (1 + 0.35F * lift),
                    timeline->capture.mover, fminf(0.6F + 2 * progress, 1));
}

static void draw_ripple(DrawList *list, const BoardLayout *layout, const Timeline *timeline) {
    const float progress = timeline_progress(timeline, timeline->landed, RIPPLE_MS);
    if (timeline->is_reduced || progress >= 1) {
        return;
    }
    const float size = layout->square_size;
    const float radius = size * float_mix(0.45F, 0.85F, ease_in_steps(ease_out_cubic(progress), RIPPLE_STEPS));
    ornament_push_opacity(list, 0.9F * (1 - progress));
    ornament_draw_circle(list, board_layout_locate(layout, timeline->capture.move), radius,
                         (BoxStyle){.edge = draw_theme(list)->text, .edge_width = fmaxf(size * 0.04F, 1.5F)});
    draw_pop(list);
}

void cascade_draw_discs(DrawList *list, const BoardLayout *layout, const Timeline *timeline) {
    /* From the far end, so that a disc that has lifted is not hidden by one that is still waiting. */
    for (int distance = timeline->capture.longest_run; distance > 0; distance--) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            if (distance <= timeline->capture.runs[direction]) {
                draw_captured_disc(list, layout, timeline, direction, distance);
            }
        }
    }
    if (timeline->now < timeline->landed) {
        draw_falling_disc(list, layout, timeline);
    } else {
        draw_ripple(list, layout, timeline);
    }
}
