#include "ui/board/marks.h"

#include "ui/board/ornament.h"

typedef struct Spot {
    Point centre;
    float size; /* of the square */
    float angle;
} Spot;

static float find_line_width(float square_size) {
    return fmaxf(square_size * 0.035F, 1.5F);
}

/* A rounded square that takes up `share` of the spot. */
static void draw_tile(DrawList *list, Spot spot, float share, BoxStyle style) {
    style.angle = spot.angle;
    draw_box(list, rect_around(spot.centre, spot.size * share, spot.size * share), style);
}

static void draw_legal(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    const float radius = fmaxf(spot.size * 0.13F, fminf(spot.size * 0.22F, 5));
    ornament_draw_circle(list, spot.centre, radius,
                         (BoxStyle){.fill = colour_mix(theme->board, theme->frame, 0.85F),
                                    .edge = theme->legal_ring,
                                    .edge_width = fmaxf(radius * 0.25F, 1.25F)});
}

static void draw_offered(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    draw_tile(list, spot, 0.92F,
              (BoxStyle){.fill = colour_fade(theme->legal_ring, 0.2F),
                         .edge = theme->gold,
                         .edge_width = find_line_width(spot.size),
                         .radius = spot.size * 0.11F});
}

static void draw_last_move(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    const float side = fmaxf(spot.size * 0.22F, 8);
    draw_box(list, rect_around(spot.centre, side, side),
             (BoxStyle){.fill = theme->coral,
                        .edge = theme->ink,
                        .edge_width = fmaxf(side * 0.14F, 1),
                        .radius = side * 0.1F,
                        .angle = spot.angle + 45});
}

static void draw_star(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    const Point centre = {spot.centre.x, spot.centre.y + spot.size * 0.04F};
    ornament_draw_glow(list, spot.centre, spot.size * 0.85F, colour_fade(theme->mint, 0.5F));
    ornament_draw_star(list, centre, spot.size * 0.43F,
                       (BoxStyle){.fill = theme->mint, .edge = theme->ink, .edge_width = find_line_width(spot.size)});
}

static void draw_mistake(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    ornament_draw_glow(list, spot.centre, spot.size * 0.85F, colour_fade(theme->coral, 0.45F));
    draw_tile(list, spot, 0.7F,
              (BoxStyle){.fill = theme->coral,
                         .edge = theme->ink,
                         .edge_width = find_line_width(spot.size) * 1.2F,
                         .radius = spot.size * 0.16F});
    const float thickness = spot.size * 0.085F;
    for (int stroke = -1; stroke <= 1; stroke += 2) {
        draw_box(list, rect_around(spot.centre, spot.size * 0.46F, thickness),
                 (BoxStyle){.fill = theme->ink, .radius = thickness / 2, .angle = spot.angle + 45 * (float)stroke});
    }
}

static void draw_risky(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    draw_tile(list, spot, 0.92F,
              (BoxStyle){.fill = colour_mix(theme->ink, theme->coral, 0.27F),
                         .edge = theme->coral,
                         .edge_width = find_line_width(spot.size) * 1.3F,
                         .dashes = spot.size < 44 ? 12 : 16,
                         .radius = spot.size * 0.12F});
    const TextStyle style = {
        .font = FONT_HEADLINE, .size = fmaxf(spot.size * 0.5F, 12), .colour = theme->text, .align = ALIGN_CENTRE};
    draw_text(list, spot.centre, "!", style);
}

static void draw_stable(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    const float radius = fmaxf(spot.size * 0.2F, 7);
    ornament_draw_circle(list, spot.centre, radius, (BoxStyle){.fill = theme->ink});
    draw_icon(list, spot.centre, radius * 1.35F, "lock", theme->mint);
}

static void draw_idea(DrawList *list, Spot spot) {
    const Theme *theme = draw_theme(list);
    const float width = find_line_width(spot.size) * 2;
    const float radius = spot.size * 0.48F;
    ornament_draw_circle(list, spot.centre, radius + 1, (BoxStyle){.edge = theme->ink, .edge_width = width + 2});
    ornament_draw_circle(list, spot.centre, radius, (BoxStyle){.edge = theme->gold, .edge_width = width});
}

/* Four corners, as in a viewfinder: every mark that says something of a square is a closed shape. */
static void draw_cursor(DrawList *list, Spot spot) {
    const float width = fmaxf(spot.size * 0.05F, 2);
    const float reach = spot.size * 0.47F;
    for (int layer = 0; layer < 2; layer++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            const float angle = spot.angle + 90 * (float)quarter;
            const Point corner = ornament_offset(spot.centre, (Point){reach, reach}, angle);
            const Point arms[] = {{reach / 2, reach}, {reach, reach / 2}};
            for (size_t i = 0; i < COUNT_OF(arms); i++) {
                draw_line(list, corner, ornament_offset(spot.centre, arms[i], angle), layer == 0 ? width + 2 : width,
                          layer == 0 ? draw_theme(list)->ink : COLOUR_WHITE);
            }
        }
    }
}

void marks_draw(DrawList *list, const BoardLayout *layout, BoardMark mark, SquareSet squares) {
    static void (*const PAINTERS[MARK_COUNT])(DrawList *, Spot) = {
        [MARK_LEGAL] = draw_legal,   [MARK_OFFERED] = draw_offered, [MARK_LAST_MOVE] = draw_last_move,
        [MARK_STAR] = draw_star,     [MARK_MISTAKE] = draw_mistake, [MARK_RISKY] = draw_risky,
        [MARK_STABLE] = draw_stable, [MARK_IDEA] = draw_idea,       [MARK_CURSOR] = draw_cursor};
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        PAINTERS[mark](list, (Spot){board_layout_locate(layout, square), layout->square_size, layout->angle});
    }
}

/* It is flat and smaller than a disc that has been played. */
static void draw_numbered_disc(DrawList *list, Spot spot, Side side, int number) {
    const Theme *theme = draw_theme(list);
    const Colour contrast = side == SIDE_BLACK ? COLOUR_WHITE : theme->ink;
    const float radius = fmaxf(spot.size * 0.33F, fminf(spot.size * 0.5F, 9));
    ornament_draw_circle(list, spot.centre, radius,
                         (BoxStyle){.fill = side == SIDE_BLACK ? theme->ink : COLOUR_WHITE,
                                    .edge = contrast,
                                    .edge_width = find_line_width(spot.size)});
    draw_text(list, spot.centre, text_format("%d", number).chars,
              (TextStyle){.font = FONT_BOLD,
                          .size = fmaxf(roundf(spot.size * 0.38F), draw_smallest_text(list)),
                          .colour = contrast,
                          .align = ALIGN_CENTRE});
}

void marks_draw_line(DrawList *list, const BoardLayout *layout, const BoardScene *scene) {
    Position position = *scene->position;
    for (int i = 0; i < scene->line_length; i++) {
        const Square move = scene->line[i];
        const bool is_starred = squares_has(scene->marks[MARK_STAR], move);
        const bool is_marked = is_starred || squares_has(scene->marks[MARK_MISTAKE], move);
        Spot spot = {board_layout_locate(layout, move), layout->square_size, layout->angle};
        if (i > 0 || !is_marked) {
            draw_numbered_disc(list, spot, position.to_move, i + 1);
            spot.centre = ornament_offset(spot.centre, (Point){spot.size * 0.3F, -spot.size * 0.3F}, spot.angle);
            spot.size *= 0.5F;
        }
        if (is_marked) {
            (is_starred ? draw_star : draw_mistake)(list, spot);
        }
        position = position_advance(&position, scene->variant, move);
    }
}

static void draw_arrow(DrawList *list, const BoardLayout *layout, Square from, int direction) {
    const Theme *theme = draw_theme(list);
    const float size = layout->square_size;
    const float heading = board_layout_heading(layout, direction);
    const float pitch = size * (direction % 2 == 0 ? 1 : (float)M_SQRT2);
    const Point origin = board_layout_locate(layout, from);
    const Point tip = ornament_offset(origin, (Point){pitch * 0.68F, 0}, heading);
    const Point ends[] = {origin, ornament_offset(tip, (Point){-size * 0.15F, size * 0.15F}, heading),
                          ornament_offset(tip, (Point){-size * 0.15F, -size * 0.15F}, heading)};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        draw_line(list, tip, ends[i], size * 0.08F + 2 * find_line_width(size), theme->ink);
    }
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        draw_line(list, tip, ends[i], size * 0.08F, theme->coral);
    }
}

void marks_draw_blame(DrawList *list, const BoardLayout *layout, SquareSet mistakes, SquareSet risks) {
    for (Square mistake; (mistake = squares_take(&mistakes)) != SQUARE_NONE;) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            if (squares_has(risks, square_step(mistake, direction))) {
                draw_arrow(list, layout, mistake, direction);
            }
        }
    }
}

static bool has_thin_frame(const BoardLayout *layout) {
    return layout->frame_width < LETTERED_FRAME_WIDTH / 2;
}

static void draw_coordinate(DrawList *list, const BoardLayout *layout, Point centre, const char *text, bool is_lit) {
    const Theme *theme = draw_theme(list);
    TextStyle style = {.font = FONT_BOLD,
                       .size = fmaxf(roundf(layout->frame_width * 0.5F), draw_smallest_text(list)),
                       .colour = is_lit ? theme->ink : theme->coordinates,
                       .align = ALIGN_CENTRE};
    if (is_lit) {
        const float height = fmaxf(layout->frame_width * 0.76F, 16);
        const float width = fmaxf(height, draw_measure_text(list, text, style) + 3);
        draw_box(list, rect_around(centre, width, height), (BoxStyle){.fill = theme->gold, .radius = height * 0.3F});
    } else if (has_thin_frame(layout)) {
        style.outline = theme->frame;
        style.outline_width = 1.5F;
    }
    /* Small letters sit lower than the capitals by which text is centred. */
    centre.y -= text[0] >= 'a' ? style.size * 0.08F : 0;
    draw_text(list, centre, text, style);
}

void marks_draw_coordinates(DrawList *list, const BoardLayout *layout, const Variant *variant, Square lit) {
    /* With no room on the frame they stand in the corners of the outer squares, clear of the discs. */
    const float corner = has_thin_frame(layout) ? 0.38F : 0;
    const float margin = corner > 0 ? -corner : -0.5F - 0.5F * layout->frame_width / layout->square_size;
    for (int column = 0; column < variant->width; column++) {
        const char letter[] = {(char)('a' + column), '\0'};
        draw_coordinate(list, layout, board_layout_project(layout, (float)column + corner, margin), letter,
                        lit >= 0 && square_column(lit) == column);
    }
    for (int row = 0; row < variant->height; row++) {
        draw_coordinate(list, layout, board_layout_project(layout, margin, (float)row + corner),
                        text_format("%d", row + 1).chars, lit >= 0 && square_row(lit) == row);
    }
}
