#include "ui/board/board_view.h"

#include "ui/board/beam.h"
#include "ui/board/cascade.h"
#include "ui/board/flourish.h"
#include "ui/board/marks.h"
#include "ui/board/ornament.h"
#include "ui/board/preview.h"
#include "ui/board/twist_marks.h"
#include "ui/kit/easing.h"

static void draw_empty_board(DrawList *list, const BoardLayout *layout, const Variant *variant) {
    Variant seen = *variant;
    if (layout->is_turned) {
        seen.squares = (SquareSet){{0}};
        SquareSet squares = variant->squares;
        for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
            squares_add(&seen.squares, square_at(variant->width - 1 - square_column(square),
                                                 variant->height - 1 - square_row(square)));
        }
    }
    draw_board(list, rect_centre(layout->frame), &seen, layout->square_size, layout->frame_width, layout->angle);
    twist_marks_draw_frame(list, layout, variant);
}

static void draw_disc_on(DrawList *list, const BoardLayout *layout, Square square, Side side) {
    draw_disc(list, board_layout_locate(layout, square), layout->square_size * DISC_RADIUS, side);
}

static void draw_resting_discs(DrawList *list, const BoardLayout *layout, const Position *position, SquareSet moving) {
    SquareSet rest = squares_without(position_occupied(position), moving);
    for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
        draw_disc_on(list, layout, square, squares_has(position->discs[SIDE_BLACK], square) ? SIDE_BLACK : SIDE_WHITE);
    }
}

static float count_pairs(const Position *position, float count_up) {
    return count_up * (float)int_max(position_count(position, SIDE_BLACK), position_count(position, SIDE_WHITE));
}

static int count_lit(const Position *position, Side side, float count_up) {
    return int_clamp((int)ceilf(count_pairs(position, count_up)), 0, position_count(position, side));
}

/* Black is counted from the top and White from the bottom. */
SquareSet board_view_find_lit(const Position *position, Side side, float count_up) {
    const int lit = count_lit(position, side, count_up);
    SquareSet bottom = position->discs[side];
    for (int i = 0; i < (side == SIDE_BLACK ? lit : position_count(position, side) - lit); i++) {
        squares_take(&bottom);
    }
    return side == SIDE_BLACK ? squares_without(position->discs[side], bottom) : bottom;
}

/* Discs wait dimmed, and wear a ring just after their turn. */
static void draw_counted_discs(DrawList *list, const BoardLayout *layout, const BoardScene *scene, Side side) {
    const float pairs = count_pairs(scene->position, scene->count_up);
    const float dimmed = float_mix(1, 0.3F, ease_part(scene->count_up, 0, 0.1F));
    const float ring_life = count_pairs(scene->position, 0.15F);
    const int total = position_count(scene->position, side);
    const int lit = count_lit(scene->position, side, scene->count_up);
    SquareSet rest = scene->position->discs[side];
    for (int i = 0; i < total; i++) {
        const Square square = squares_take(&rest);
        const int turn = side == SIDE_BLACK ? i : total - 1 - i;
        ornament_push_opacity(list, turn < lit ? 1 : dimmed);
        draw_disc_on(list, layout, square, side);
        draw_pop(list);
        const float ring_opacity = 1 - (pairs - (float)turn) / ring_life;
        if (turn < lit && ring_opacity > 0) {
            ornament_push_opacity(list, ring_opacity * (1 - ease_part(scene->count_up, 0.97F, 1)));
            beam_draw_ring(list, layout, square, 0);
            draw_pop(list);
        }
    }
}

static void draw_discs(DrawList *list, const BoardLayout *layout, const BoardScene *scene, SquareSet moving) {
    if (scene->count_up > 0 && scene->count_up < 1 && squares_is_empty(moving)) {
        draw_counted_discs(list, layout, scene, SIDE_BLACK);
        draw_counted_discs(list, layout, scene, SIDE_WHITE);
    } else {
        draw_resting_discs(list, layout, scene->position, moving);
    }
}

static SquareSet find_line_squares(const BoardScene *scene) {
    SquareSet squares = {{0}};
    for (int i = 0; i < scene->line_length; i++) {
        squares_add(&squares, scene->line[i]);
    }
    return squares;
}

static void draw_lower_marks(DrawList *list, const BoardLayout *layout, const BoardScene *scene,
                             const Timeline *timeline) {
    /* A whole board on offer would glare. */
    ornament_push_opacity(list, squares_count(scene->marks[MARK_OFFERED]) > 12 ? 0.35F : 1);
    marks_draw(list, layout, MARK_OFFERED, scene->marks[MARK_OFFERED]);
    draw_pop(list);
    /* The next moves come into view as the discs that make them legal turn. */
    ornament_push_opacity(list, timeline != NULL ? ease_in_quad(timeline_progress(timeline, 0, timeline->settled)) : 1);
    twist_marks_draw_legal(list, layout, scene->variant, scene->position,
                           squares_without(scene->marks[MARK_LEGAL], find_line_squares(scene)));
    draw_pop(list);
}

static void draw_upper_marks(DrawList *list, const BoardLayout *layout, const BoardScene *scene, SquareSet covered) {
    static const BoardMark ORDER[] = {MARK_STABLE, MARK_LAST_MOVE, MARK_RISKY, MARK_IDEA};
    const SquareSet numbered = find_line_squares(scene);
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        marks_draw(list, layout, ORDER[i], squares_without(scene->marks[ORDER[i]], covered));
    }
    marks_draw_blame(list, layout, scene->marks[MARK_MISTAKE], scene->marks[MARK_RISKY]);
    marks_draw(list, layout, MARK_MISTAKE, squares_without(scene->marks[MARK_MISTAKE], numbered));
    marks_draw(list, layout, MARK_STAR, squares_without(scene->marks[MARK_STAR], numbered));
    marks_draw_line(list, layout, scene);
}

static bool is_previewed(const BoardScene *scene) {
    return scene->has_preview && position_check_move(scene->position, scene->variant, scene->pointed) == MOVE_LEGAL;
}

/* The squares on which a disc or a large mark hides the tile's icon. */
static SquareSet find_covered(const BoardScene *scene, SquareSet occupied) {
    SquareSet covered = squares_union(squares_union(occupied, scene->marks[MARK_STAR]),
                                      squares_union(scene->marks[MARK_MISTAKE], scene->marks[MARK_RISKY]));
    covered = squares_union(covered, find_line_squares(scene));
    if (is_previewed(scene)) {
        squares_add(&covered, scene->pointed);
    }
    return covered;
}

/* `timeline` is NULL when nothing moves. */
static void draw_play(DrawList *list, const BoardLayout *layout, const BoardScene *scene, const Timeline *timeline) {
    const SquareSet moving = timeline != NULL ? cascade_find_moving(timeline) : (SquareSet){{0}};
    const bool has_preview = is_previewed(scene);
    const MoveEffect preview =
        has_preview ? position_find_effect(scene->position, scene->variant, scene->pointed) : (MoveEffect){0};
    const bool is_falling = timeline != NULL && timeline->now < timeline->landed;
    const SquareSet occupied = position_occupied(is_falling ? &scene->motion->before : scene->position);
    twist_marks_draw_squares(list, layout, scene->variant, occupied);
    if (has_preview && scene->position->setup_left == 0 &&
        squares_has(scene->variant->special[SPECIAL_BOMB], scene->pointed)) {
        flourish_draw_blast_area(list, layout, scene->variant, scene->pointed);
    }
    draw_lower_marks(list, layout, scene, timeline);
    if (timeline != NULL) {
        flourish_draw_under(list, layout, timeline, scene->variant);
        cascade_draw_beams(list, layout, timeline);
    }
    if (has_preview) {
        preview_draw_under(list, layout, &preview, scene->preview_progress);
    }
    draw_discs(list, layout, scene, moving);
    if (timeline != NULL) {
        cascade_draw_discs(list, layout, timeline);
    }
    draw_upper_marks(list, layout, scene, moving);
    if (has_preview) {
        preview_draw_over(list, layout, &preview, moving, scene->preview_progress);
    }
    twist_marks_draw_badges(list, layout, scene->variant, squares_without(find_covered(scene, occupied), preview.held));
    marks_draw(list, layout, MARK_CURSOR, scene->marks[MARK_CURSOR]);
    if (timeline != NULL) {
        flourish_draw_over(list, layout, timeline, scene->variant);
    }
    if (timeline != NULL && scene->motion->recalls_komi && !timeline->is_reduced) {
        twist_marks_draw_komi_leap(list, layout, scene->variant,
                                   timeline_progress(timeline, timeline->settled, KOMI_MS));
    }
}

/* The light that the table spills around it. Only an upright box is cheap to blur, so other shapes go without. */
static void draw_spill(DrawList *list, const BoardLayout *layout, const Variant *variant) {
    const Theme *theme = draw_theme(list);
    const bool is_box = squares_has(variant->squares, square_at(0, 0)) &&
                        squares_has(variant->squares, square_at(variant->width - 1, 0)) &&
                        squares_has(variant->squares, square_at(0, variant->height - 1)) &&
                        squares_has(variant->squares, square_at(variant->width - 1, variant->height - 1));
    if (is_box && layout->angle == 0 && !theme->is_flat) {
        draw_box(list, layout->frame,
                 (BoxStyle){.fill = colour_fade(theme->mint, 0.16F),
                            .radius = layout->frame_width,
                            .blur = layout->frame_width});
    }
}

void board_view_draw(DrawList *list, const BoardLayout *layout, const BoardScene *scene, int64_t now_ms) {
    const bool is_moving = scene->motion != NULL && scene->motion->is_active && !scene->is_hidden &&
                           now_ms < board_motion_ended_ms(scene->motion, scene->variant);
    const Timeline timeline = is_moving ? timeline_plan(scene->motion, now_ms) : (Timeline){0};
    draw_push_fade(list, 1, is_moving ? flourish_find_nudge(&timeline, scene->variant) : (Point){0, 0});
    draw_spill(list, layout, scene->variant);
    draw_empty_board(list, layout, scene->variant);
    if (scene->has_coordinates) {
        const bool is_lit = scene->has_pointer && !scene->is_hidden;
        marks_draw_coordinates(list, layout, scene->variant, is_lit ? scene->pointed : SQUARE_NONE);
    }
    if (!scene->is_hidden) {
        draw_play(list, layout, scene, is_moving ? &timeline : NULL);
    }
    draw_pop(list);
}

/* Above the finger, where the hand does not hide it; near the top of the board, beside it. */
static Rect place_magnifier(Rect board, Point finger, float size) {
    const float clearance = 36;
    if (finger.y - clearance - size >= board.y) {
        const float left = float_clamp(finger.x - size / 2, board.x, board.x + board.w - size);
        return (Rect){left, finger.y - clearance - size, size, size};
    }
    const float left = finger.x > rect_centre(board).x ? finger.x - clearance - size : finger.x + clearance;
    return (Rect){fmaxf(left, 0), board.y, size, size};
}

void board_view_draw_magnifier(DrawList *list, const BoardLayout *layout, const BoardScene *scene, Point finger) {
    const Theme *theme = draw_theme(list);
    const float size = 44;
    const Rect rim = place_magnifier(layout->frame, finger, 3 * size + 12);
    const Point centre = rect_centre(rim);
    BoardLayout near = {.square_size = size, .is_turned = layout->is_turned};
    const Point pointed = board_layout_locate(&near, scene->pointed);
    near.frame = (Rect){centre.x - pointed.x, centre.y - pointed.y, 0, 0};
    draw_box(list, rim, (BoxStyle){.fill = theme->ink, .radius = 10, .blur = 10});
    draw_box(list, rim, (BoxStyle){.fill = theme->frame, .edge = theme->text, .edge_width = 3, .radius = 10});
    draw_push_clip(list, rect_around(centre, 3 * size, 3 * size));
    /* Plain tiles, because a picture of the whole board at this size would be slow to paint. */
    SquareSet squares = scene->variant->squares;
    for (Square square; (square = squares_take(&squares)) != SQUARE_NONE;) {
        draw_box(list, rect_around(board_layout_locate(&near, square), size - 2, size - 2),
                 (BoxStyle){.fill = theme->board, .radius = 4});
    }
    BoardScene aimed = *scene;
    squares_add(&aimed.marks[MARK_CURSOR], scene->pointed);
    draw_play(list, &near, &aimed, NULL);
    draw_pop(list);
}

/* A gold line around the part of the board on which the setup is played. */
static void draw_setup_area(DrawList *list, const BoardLayout *layout, const Variant *variant) {
    const float size = layout->square_size;
    const float width = fmaxf(size * 0.08F, 1.25F);
    Rect area = rect_inset(layout->frame, layout->frame_width, layout->frame_width);
    if (variant->opening == OPENING_FREE) {
        const Square first = squares_nth(variant_centre(variant), 0);
        const Point centre =
            board_layout_project(layout, (float)square_column(first) + 0.5F, (float)square_row(first) + 0.5F);
        area = rect_around(centre, 2 * size, 2 * size);
    }
    draw_box(
        list, rect_inset(area, -width, -width),
        (BoxStyle){.edge = draw_theme(list)->gold, .edge_width = width, .radius = size * 0.2F, .angle = layout->angle});
}

void board_view_draw_thumbnail(DrawList *list, Rect area, const Variant *variant, const Position *position,
                               float angle) {
    const BoardLayout layout = board_layout_fit_bare(list, area, variant, angle);
    draw_empty_board(list, &layout, variant);
    twist_marks_draw_squares(list, &layout, variant, position_occupied(position));
    if (position->setup_left > 0) {
        draw_setup_area(list, &layout, variant);
        twist_marks_draw_legal(list, &layout, variant, position, position_find_moves(position, variant));
    }
    draw_resting_discs(list, &layout, position, (SquareSet){{0}});
    twist_marks_draw_badges(list, &layout, variant, position_occupied(position));
}
