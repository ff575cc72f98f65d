#include "ui/board/twist_marks.h"

#include "session/describe.h"
#include "ui/board/marks.h"
#include "ui/board/ornament.h"
#include "ui/board/twist_look.h"
#include "ui/kit/easing.h"

enum { LEAP_STEPS = 4 };

/* They stand at the ends of the grid's lines, between the coordinates. */
static void draw_wrap_arrows(DrawList *list, const BoardLayout *layout, const Variant *variant) {
    const Theme *theme = draw_theme(list);
    const float size = float_clamp(layout->frame_width * 0.3F, 3.5F, layout->square_size * 0.3F);
    const Point shape[] = {{size, 0}, {-size, size}, {-size * 0.3F, 0}, {-size, -size}};
    const float out = 0.5F + 0.5F * layout->frame_width / layout->square_size;
    const Point last = {(float)variant->width - 1, (float)variant->height - 1};
    for (int direction = 0; direction < DIRECTION_COUNT; direction += 2) {
        const Direction step = DIRECTIONS[direction];
        for (int line = 1; line < (step.rows == 0 ? variant->height : variant->width); line++) {
            const float along = (float)line - 0.5F;
            const Point centre = step.rows == 0
                                     ? board_layout_project(layout, step.columns > 0 ? last.x + out : -out, along)
                                     : board_layout_project(layout, along, step.rows > 0 ? last.y + out : -out);
            Point points[COUNT_OF(shape)];
            for (size_t i = 0; i < COUNT_OF(shape); i++) {
                points[i] = ornament_offset(centre, shape[i], board_layout_heading(layout, direction));
            }
            draw_polygon(list, points, COUNT_OF(points), (BoxStyle){.fill = twist_look_colour(theme, TWIST_WRAP)});
        }
    }
}

/* White, as the side whose score it changes. A board too small for figures has the badge alone. */
static void draw_komi_tag(DrawList *list, const BoardLayout *layout, const Variant *variant, float swell) {
    const Theme *theme = draw_theme(list);
    const float resting = fmaxf(layout->frame_width * 0.8F, draw_smallest_text(list) + 3);
    const float height = resting * (1 + swell);
    /* It grows from its foot, and so hides the resting tag, which is part of the frame. */
    const float out = (fmaxf(layout->frame_width, resting - 4) - resting * swell) / 2 / layout->square_size;
    const Point centre =
        board_layout_project(layout, (float)(variant->width - 1) / 2, (float)variant->height - 0.5F + out);
    if (layout->frame.w < 5 * resting || layout->angle != 0) {
        twist_look_draw_badge(list, centre, height * 0.8F, TWIST_KOMI);
        return;
    }
    const ShortText text = text_format("%s%s", variant->komi > 0 ? "+" : "", describe_number(variant->komi).chars);
    const TextStyle style = {
        .font = FONT_BOLD, .size = fmaxf(height * 0.68F, draw_smallest_text(list)), .colour = theme->ink};
    const Rect tag = rect_around(centre, draw_measure_text(list, text.chars, style) + 1.7F * height, height);
    draw_box(
        list, tag,
        (BoxStyle){
            .fill = twist_look_colour(theme, TWIST_KOMI), .edge = theme->ink, .edge_width = 1, .radius = height / 2});
    draw_icon(list, (Point){tag.x + 0.75F * height, centre.y}, height * 0.85F, twist_look_find(TWIST_KOMI, 0).icon,
              theme->ink);
    draw_text(list, (Point){tag.x + 1.3F * height, centre.y}, text.chars, style);
}

void twist_marks_draw_frame(DrawList *list, const BoardLayout *layout, const Variant *variant) {
    if (variant->edges == EDGES_WRAP) {
        draw_wrap_arrows(list, layout, variant);
    }
    if (variant->komi != 0) {
        draw_komi_tag(list, layout, variant, 0);
    }
}

/* In a few steps, since each size of text is drawn anew. */
void twist_marks_draw_komi_leap(DrawList *list, const BoardLayout *layout, const Variant *variant, float progress) {
    const float swell = ease_in_steps(fminf(1.5F * sinf(progress * (float)M_PI), 1), LEAP_STEPS);
    if (swell > 0) {
        draw_komi_tag(list, layout, variant, swell);
    }
}

static SquareSet find_special_squares(const Variant *variant) {
    return squares_union(variant->special[SPECIAL_GOLD],
                         squares_union(variant->special[SPECIAL_ANCHOR], variant->special[SPECIAL_BOMB]));
}

/* The tile is of the square's first kind. Under a disc it is darker, so that a white one stands out. */
static void draw_special_square(DrawList *list, const BoardLayout *layout, const Variant *variant, Square square,
                                bool is_occupied) {
    const Theme *theme = draw_theme(list);
    Twist kinds[SPECIAL_COUNT] = {0};
    int count = 0;
    for (Special special = 0; special < SPECIAL_COUNT; special++) {
        if (squares_has(variant->special[special], square)) {
            kinds[count++] = twist_of_special(special);
        }
    }
    const float size = layout->square_size;
    const Point centre = board_layout_locate(layout, square);
    const Colour colour = twist_look_colour(theme, kinds[0]);
    const bool is_spent = is_occupied && kinds[0] == TWIST_BOMB;
    const Colour fill = colour_mix(colour, theme->ink, is_occupied ? 0.38F : 0);
    draw_box(list, rect_around(centre, size * 0.92F, size * 0.92F),
             (BoxStyle){.fill = is_spent ? colour_fade(theme->ink, 0.25F) : fill,
                        .fill_bottom = is_occupied ? 0 : colour_mix(fill, theme->ink, 0.25F),
                        .edge = colour,
                        .edge_width = fmaxf(size * 0.03F, 1),
                        .dashes = is_spent ? 12 : 0,
                        .radius = size * 0.1F,
                        .angle = layout->angle});
    const float icon_size = size * (count > 1 ? 0.5F : size < 30 ? 0.9F : 0.64F);
    for (int i = 0; i < count && !is_occupied; i++) {
        const Point away = {count > 1 ? size * 0.21F : 0, 0};
        draw_icon(list, ornament_offset(centre, away, 360 * (float)i / (float)count - 45), icon_size,
                  twist_look_find(kinds[i], 0).icon, theme->ink);
    }
}

void twist_marks_draw_squares(DrawList *list, const BoardLayout *layout, const Variant *variant, SquareSet occupied) {
    SquareSet special = find_special_squares(variant);
    SquareSet open = squares_without(variant->squares, squares_union(occupied, special));
    for (Square square; (square = squares_take(&special)) != SQUARE_NONE;) {
        draw_special_square(list, layout, variant, square, squares_has(occupied, square));
    }
    for (Square square; variant->capture == CAPTURE_OPTIONAL && (square = squares_take(&open)) != SQUARE_NONE;) {
        ornament_draw_circle(list, board_layout_locate(layout, square), fmaxf(layout->square_size * 0.04F, 1.25F),
                             (BoxStyle){.fill = colour_fade(draw_theme(list)->legal_ring, 0.8F)});
    }
}

void twist_marks_draw_badges(DrawList *list, const BoardLayout *layout, const Variant *variant, SquareSet occupied) {
    const float size = layout->square_size;
    const float diameter = fmaxf(size * 0.4F, fminf(size * 0.55F, 14));
    const float away = (size - diameter) / 2;
    for (Special special = SPECIAL_GOLD; special <= SPECIAL_ANCHOR; special++) {
        const Point corner = special == SPECIAL_GOLD ? (Point){away, -away} : (Point){-away, away};
        SquareSet rest = squares_common(variant->special[special], occupied);
        for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
            twist_look_draw_badge(list, ornament_offset(board_layout_locate(layout, square), corner, layout->angle),
                                  diameter, twist_of_special(special));
        }
    }
}

void twist_marks_draw_legal(DrawList *list, const BoardLayout *layout, const Variant *variant, const Position *position,
                            SquareSet moves) {
    const bool has_quiet_moves = variant->capture == CAPTURE_OPTIONAL && position->setup_left == 0;
    const float size = layout->square_size;
    for (Square square; (square = squares_take(&moves)) != SQUARE_NONE;) {
        if (has_quiet_moves && squares_is_empty(position_find_flips(position, variant, square))) {
            continue;
        }
        if (squares_has(find_special_squares(variant), square)) {
            /* In a corner of the tile, where it hides no icon. */
            BoardLayout shifted = *layout;
            shifted.frame = rect_moved(layout->frame, size * 0.3F, size * 0.3F);
            marks_draw(list, &shifted, MARK_LEGAL, squares_only(square));
        } else {
            marks_draw(list, layout, MARK_LEGAL, squares_only(square));
        }
    }
}
