#include "ui/board/beam.h"

#include "ui/board/ornament.h"
#include "ui/kit/easing.h"

/* A beam is laid from links of one square each, so a few small pictures serve every length; the discs hide the
 * joints. The link that is still growing has one of this many lengths. */
enum { LINK_STEPS = 3 };

typedef struct Strand {
    float width;
    BoxStyle style;
} Strand;

static void draw_strand(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float reach,
                        Strand strand) {
    const Point origin = board_layout_locate(layout, capture->move);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int run = capture->runs[direction];
        const float pitch = layout->square_size * (direction % 2 == 0 ? 1 : (float)M_SQRT2);
        /* Never 0: a turned box is centred as the discs are, while an upright one has its edges rounded. */
        strand.style.angle = board_layout_heading(layout, direction % AXIS_COUNT + AXIS_COUNT);
        for (int link = 0; run > 0 && link <= run; link++) {
            const float share = ease_in_steps(float_clamp(reach - (float)link, 0, 1), LINK_STEPS);
            /* Blurred links stop short, so that their fading ends add up to an even light. */
            const float length = share * pitch - strand.style.blur;
            if (length > 0) {
                const Point along = {((float)link + share / 2) * pitch, 0};
                const Point centre = ornament_offset(origin, along, board_layout_heading(layout, direction));
                draw_box(list, rect_around(centre, length, strand.width), strand.style);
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
