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
    for (int i = 0; i < timeline->strikes.count; i++) {
        if (timeline_turn_progress(timeline, timeline->strikes.items[i].distance) < 1) {
            squares_add(&moving, timeline->strikes.items[i].square);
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

/* An anchored disc starts to turn with the others, is tugged along the line, and drops back. */
static void draw_straining_disc(DrawList *list, Point centre, float radius, Side mover, float progress, float heading) {
    const float strain = sinf(progress * (float)M_PI);
    const Point tug = {radius * 0.16F * strain * cosf(progress * 5 * (float)M_PI), 0};
    draw_turning_disc(list, ornament_offset(centre, tug, heading), radius, mover, 0.25F * strain, heading);
}

static void draw_struck_disc(DrawList *list, const BoardLayout *layout, const Timeline *timeline, Strike strike) {
    const float progress = timeline_turn_progress(timeline, strike.distance);
    if (progress >= 1) {
        return;
    }
    const Side mover = timeline->capture.mover;
    const Point centre = board_layout_locate(layout, strike.square);
    const float radius = layout->square_size * DISC_RADIUS;
    const float heading = board_layout_heading(layout, strike.direction);
    const bool is_held = squares_has(timeline->capture.held, strike.square);
    if (timeline->is_reduced) {
        draw_disc(list, centre, radius, side_other(mover));
        draw_faded_disc(list, centre, radius, mover, is_held ? 0 : progress);
    } else if (is_held) {
        draw_straining_disc(list, centre, radius, mover, progress, heading);
    } else {
        draw_turning_disc(list, centre, radius, mover, ease_in_out_sine(progress), heading);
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
    for (int i = timeline->strikes.count - 1; i >= 0; i--) {
        draw_struck_disc(list, layout, timeline, timeline->strikes.items[i]);
    }
    if (timeline->now < timeline->landed) {
        draw_falling_disc(list, layout, timeline);
    } else {
        draw_ripple(list, layout, timeline);
    }
}
