#include "ui/board/preview.h"

#include "ui/board/beam.h"
#include "ui/board/ornament.h"
#include "ui/board/timeline.h"
#include "ui/board/twist_look.h"
#include "ui/kit/easing.h"

static float find_reach(const MoveEffect *capture, float progress) {
    return ease_out_quad(progress) * (float)(int_max(capture->longest_run, 1) + 1);
}

static Colour find_face_colour(const Theme *theme, Side side) {
    return side == SIDE_BLACK ? theme->ink : theme->white_disc;
}

/* Gold is lost on white. */
static Colour find_sign_colour(const Theme *theme, Side side) {
    return side == SIDE_BLACK ? theme->gold : theme->ink;
}

void preview_draw_under(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, float progress) {
    const Theme *theme = draw_theme(list);
    const float size = layout->square_size;
    const Point centre = board_layout_locate(layout, capture->move);
    ornament_draw_glow(list, centre, size * 1.25F, colour_fade(theme->gold, 0.5F));
    draw_box(list, rect_around(centre, size, size),
             (BoxStyle){.fill = colour_fade(theme->gold, 0.2F),
                        .edge = theme->gold,
                        .edge_width = fmaxf(size * 0.035F, 1.5F),
                        .radius = size * 0.11F,
                        .angle = layout->angle});
    beam_draw_lines(list, layout, capture, find_reach(capture, progress), BEAM_TRACE);
}

/* A spot of the mover's colour, with an arrowhead that points along the line. */
static void draw_pip(DrawList *list, Point centre, float radius, Side mover, float heading) {
    static const Point ARROWHEAD[] = {{0.62F, 0}, {-0.48F, 0.48F}, {-0.24F, 0}, {-0.48F, -0.48F}};
    const Theme *theme = draw_theme(list);
    ornament_draw_circle(list, centre, radius, (BoxStyle){.fill = find_face_colour(theme, mover)});
    Point points[COUNT_OF(ARROWHEAD)];
    for (size_t i = 0; i < COUNT_OF(ARROWHEAD); i++) {
        points[i] = ornament_offset(centre, (Point){ARROWHEAD[i].x * radius, ARROWHEAD[i].y * radius}, heading);
    }
    draw_polygon(list, points, COUNT_OF(points), (BoxStyle){.fill = find_sign_colour(theme, mover)});
}

static void draw_count(DrawList *list, const BoardLayout *layout, const MoveEffect *capture) {
    const Theme *theme = draw_theme(list);
    const float size = layout->square_size;
    const Point centre = board_layout_locate(layout, capture->move);
    const bool is_small = size < 36;
    const bool is_one_digit = capture->disc_count < 10;
    const BoxStyle face = {.fill = colour_mix(find_face_colour(theme, capture->mover), theme->board, 0.1F),
                           .edge = theme->gold,
                           .edge_width = fmaxf(size * 0.04F, 1.5F)};
    ornament_draw_circle(list, centre, size * (is_small ? 0.47F : 0.4F), face);
    draw_text(list, centre, text_format("%s%d", is_one_digit || !is_small ? "+" : "", capture->disc_count).chars,
              (TextStyle){.font = FONT_HEADLINE,
                          .size = fmaxf(size * (is_one_digit ? 0.33F : 0.29F), 12),
                          .colour = find_sign_colour(theme, capture->mover),
                          .align = ALIGN_CENTRE});
}

/* A move that turns nothing shows only the disc to come: a little small, so as not to pass for a real one. */
static void draw_ghost_disc(DrawList *list, const BoardLayout *layout, const MoveEffect *capture) {
    draw_disc(list, board_layout_locate(layout, capture->move), layout->square_size * 0.31F, capture->mover);
}

void preview_draw_over(DrawList *list, const BoardLayout *layout, const MoveEffect *capture, SquareSet moving,
                       float progress) {
    const float size = layout->square_size;
    const float reach = find_reach(capture, progress);
    const Strikes strikes = timeline_list_strikes(capture);
    for (const Strike *strike = strikes.items; strike < strikes.items + strikes.count; strike++) {
        const float distance = strike->distance;
        const float growth = ease_in_steps(ease_part(reach, distance - 0.5F, distance + 0.5F), 2);
        const float radius = fmaxf(size * 0.17F, 6.5F) * growth;
        const Point centre = board_layout_locate(layout, strike->square);
        if (growth == 0 || squares_has(moving, strike->square)) {
            continue;
        }
        if (squares_has(capture->held, strike->square)) {
            twist_look_draw_badge(list, centre, 3 * radius, TWIST_ANCHOR);
            continue;
        }
        beam_draw_ring(list, layout, strike->square, size < 44 ? 10 : 16);
        if (squares_has(capture->blasted, strike->square)) {
            twist_look_draw_badge(list, centre, 2.5F * radius, TWIST_BOMB);
        } else {
            draw_pip(list, centre, radius, capture->mover, board_layout_heading(layout, strike->direction));
        }
    }
    beam_draw_closing_rings(list, layout, capture, reach);
    if (capture->disc_count > 0) {
        draw_count(list, layout, capture);
    } else {
        draw_ghost_disc(list, layout, capture);
    }
}
