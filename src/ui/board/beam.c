#include "ui/board/beam.h"

#include "ui/board/ornament.h"
#include "ui/board/timeline.h"
#include "ui/board/twist_look.h"
#include "ui/kit/easing.h"

/* A beam is laid from links of one square each, so a few small pictures serve every length; the discs hide the
 * joints. The link that is still growing has one of this many lengths. */
enum { LINK_STEPS = 3 };

typedef struct Strand {
    float width;
    BoxStyle style;
} Strand;

/* Lays the part of a link from `from` to `to`, which are measured in squares from the centre of `square`. */
static void draw_piece(DrawList *list, const BoardLayout *layout, Square square, int direction, float from, float to,
                       Strand strand) {
    const float pitch = layout->square_size * (direction % 2 == 0 ? 1 : (float)M_SQRT2);
    /* Never 0: a turned box is centred as the discs are, while an upright one has its edges rounded. */
    strand.style.angle = board_layout_heading(layout, direction % AXIS_COUNT + AXIS_COUNT);
    /* Blurred links stop short, so that their fading ends add up to an even light. */
    const float length = (to - from) * pitch - strand.style.blur;
    if (length > 0) {
        const Point centre = ornament_offset(board_layout_locate(layout, square), (Point){(from + to) / 2 * pitch, 0},
                                             board_layout_heading(layout, direction));
        draw_box(list, rect_around(centre, length, strand.width), strand.style);
    }
}

/* A line that wraps runs out this far, to the middle of the frame. */
static float find_seam_reach(const BoardLayout *layout) {
    return 0.5F + 0.5F * layout->frame_width / layout->square_size;
}

static void draw_strand(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach,
                        Strand strand) {
    const float out = find_seam_reach(layout);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int run = capture->runs[direction];
        for (int link = 0; run > 0 && link <= run; link++) {
            const float share = ease_in_steps(float_clamp(reach - (float)link, 0, 1), LINK_STEPS);
            const bool is_seam = timeline_is_seam(capture, direction, link);
            draw_piece(list, layout, move_effect_locate(capture, direction, link), direction, 0,
                       is_seam && share > 0 ? out : share, strand);
            if (is_seam && share > 0.5F) {
                draw_piece(list, layout, move_effect_locate(capture, direction, link + 1), direction, -out, 0, strand);
            }
        }
    }
}

static void draw_gate(DrawList *list, const BoardLayout *layout, Square square, int direction, float distance) {
    const float pitch = layout->square_size * (direction % 2 == 0 ? 1 : (float)M_SQRT2);
    const Point centre = ornament_offset(board_layout_locate(layout, square), (Point){distance * pitch, 0},
                                         board_layout_heading(layout, direction));
    twist_look_draw_badge(list, centre, fmaxf(layout->frame_width * 0.9F, 14), TWIST_WRAP);
}

/* A badge where a line leaves the board, and its twin where it comes back. */
static void draw_gates(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach) {
    const float out = find_seam_reach(layout);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int run = capture->runs[direction];
        for (int link = 0; run > 0 && link <= run && (float)link + 0.5F < reach; link++) {
            if (timeline_is_seam(capture, direction, link)) {
                draw_gate(list, layout, move_effect_locate(capture, direction, link), direction, out);
                draw_gate(list, layout, move_effect_locate(capture, direction, link + 1), direction, -out);
            }
        }
    }
}

void beam_draw_lines(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach, BeamKind kind) {
    const Theme *theme = draw_theme(list);
    const float size = layout->square_size;
    const float width = fmaxf(size * 0.09F, 3);
    if (!theme->is_flat) {
        const BoxStyle glow = {.fill = colour_fade(theme->gold, kind == BEAM_BLAZE ? 0.9F : 0.7F), .blur = size * 0.3F};
        draw_strand(list, layout, capture, reach, (Strand){width, glow});
    }
    if (kind == BEAM_TRACE) {
        const BoxStyle border = {.fill = colour_fade(theme->ink, theme->is_flat ? 1 : 0.55F)};
        draw_strand(list, layout, capture, reach, (Strand){width + 2 * fmaxf(size * 0.02F, 1), border});
        draw_strand(list, layout, capture, reach, (Strand){width, {.fill = theme->gold}});
    } else {
        draw_strand(list, layout, capture, reach, (Strand){width * 1.5F, {.fill = theme->gold}});
        draw_strand(list, layout, capture, reach, (Strand){width * 0.55F, {.fill = COLOUR_WHITE}});
    }
    draw_gates(list, layout, capture, reach);
}

void beam_draw_ring(DrawList *list, const BoardLayout *layout, Square square, int dashes) {
    const Theme *theme = draw_theme(list);
    const Point centre = board_layout_locate(layout, square);
    const float width = fmaxf(layout->square_size * 0.048F, 2);
    const float radius = layout->square_size * 0.435F + width;
    if (theme->is_flat) {
        /* Without shading, a gold ring would merge with a white disc. */
        ornament_draw_circle(list, centre, radius + 1, (BoxStyle){.edge = theme->ink, .edge_width = width + 2.5F});
    }
    ornament_draw_circle(list, centre, radius, (BoxStyle){.edge = theme->gold, .edge_width = width, .dashes = dashes});
}

void beam_draw_closing_rings(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int run = capture->runs[direction];
        if (run > 0 && reach > (float)run + 0.5F) {
            beam_draw_ring(list, layout, move_effect_locate(capture, direction, run + 1), 0);
        }
    }
}
