/* The title's demonstration game. */
#include "ui/board/decoration.h"

#include "base/clock.h"
#include "ui/board/ornament.h"
#include "ui/board/timeline.h"
#include "ui/kit/easing.h"

enum {
    MOVE_MS = 1500,
    LEAD_IN_MS = 500,
    FINALE_MOVES = 3, /* the final count and the clearing of the board last as long as this many moves */
    DRIFT_MS = 50     /* the floating things move so slowly that this is smooth enough between moves */
};

#define DEMO_ANGLE (-11.0F)

/* The biggest capture on a board that is about half full. The show opens with it: an empty board is a dull welcome. */
static int find_highlight(const Record *demo) {
    const int squares = squares_count(demo->variant.squares);
    int best = 0;
    int most_discs = 0;
    Position position = record_position(demo, 0);
    for (int i = 0; i < demo->count; i++) {
        const int percent_full = 100 * squares_count(position_occupied(&position)) / squares;
        const int discs = position_find_effect(&position, &demo->variant, demo->moves[i]).disc_count;
        if (percent_full >= 40 && percent_full <= 65 && discs > most_discs) {
            most_discs = discs;
            best = i;
        }
        position = position_advance(&position, &demo->variant, demo->moves[i]);
    }
    return best;
}

/* Places and sizes are shares of the board's size, from its centre. */
static void draw_floaters(DrawList *list, Point centre, float size, float seconds) {
    static const struct {
        Point at;
        float radius, turn, angle;
        Side side;
    } DISCS[] = {{{-0.25F, -0.63F}, 0.054F, 0.69F, 330, SIDE_WHITE}, {{0, -0.675F}, 0.031F, 0.75F, 210, SIDE_BLACK}};
    static const Point SPARKS[] = {{-0.34F, -0.53F}, {-0.13F, -0.67F}, {0.14F, -0.675F}, {0.27F, -0.64F}};
    const Theme *theme = draw_theme(list);
    for (size_t i = 0; i < COUNT_OF(DISCS); i++) {
        const float bob = 0.01F * sinf(seconds * 1.3F + 2 * (float)i);
        const Point at = {centre.x + DISCS[i].at.x * size, centre.y + (DISCS[i].at.y + bob) * size};
        ornament_draw_glow(list, at, DISCS[i].radius * size * 2.2F, colour_fade(theme->pink, 0.25F));
        draw_turning_disc(list, at, DISCS[i].radius * size, DISCS[i].side, DISCS[i].turn, DISCS[i].angle);
    }
    for (size_t i = 0; i < COUNT_OF(SPARKS); i++) {
        ornament_push_opacity(list, 0.8F + 0.2F * cosf(seconds * 1.7F + 1.9F * (float)i));
        ornament_draw_spark(list, (Point){centre.x + SPARKS[i].x * size, centre.y + SPARKS[i].y * size},
                            size * (i % 2 == 1 ? 0.016F : 0.011F), i % 2 == 1 ? theme->gold : COLOUR_WHITE);
        draw_pop(list);
    }
}

/* The light that the table spills. One blur of its whole size would be slow to paint, so small ones line its sides. */
static void draw_halo(DrawList *list, const BoardLayout *layout) {
    enum { SIDES = 4, GLOWS_PER_SIDE = 16 };
    const float radius = layout->frame.w / 10;
    const Theme *theme = draw_theme(list);
    const Colour colour = colour_fade(colour_mix(theme->board, theme->mint, 0.5F), 0.24F);
    for (int side = 0; side < SIDES; side++) {
        const float length = (side % 2 == 0 ? layout->frame.w : layout->frame.h) - 0.3F * radius;
        const float depth = (side % 2 == 0 ? layout->frame.h : layout->frame.w) - 0.3F * radius;
        for (int i = 1; i < GLOWS_PER_SIDE; i++) {
            const Point offset = {length * ((float)i / GLOWS_PER_SIDE - 0.5F), depth / 2};
            const float angle = layout->angle + 90 * (float)side;
            ornament_draw_glow(list, ornament_offset(rect_centre(layout->frame), offset, angle), radius, colour);
        }
    }
}

/* Shows move `index` when it has run for `elapsed_ms`, and returns whether it is still moving. */
static bool draw_move(DrawList *list, const BoardLayout *layout, const Record *demo, int index, int64_t elapsed_ms) {
    const Position before = record_position(demo, index);
    const Position after = position_play(&before, &demo->variant, demo->moves[index]);
    const BoardMotion motion =
        board_motion_begin(&before, &demo->variant, demo->moves[index], (MotionStyle){.speed = 1}, 0);
    const BoardScene scene = {.variant = &demo->variant,
                              .position = elapsed_ms < 0 ? &before : &after,
                              .motion = elapsed_ms < 0 ? NULL : &motion};
    board_view_draw(list, layout, &scene, elapsed_ms);
    return elapsed_ms > -DRIFT_MS && elapsed_ms < board_motion_ended_ms(&motion, &demo->variant);
}

/* Counts the discs, and then sweeps them away from top to bottom to leave the first position. */
static void draw_finale(DrawList *list, const BoardLayout *layout, const Record *demo, float progress) {
    Position position = record_position(demo, demo->count);
    const int swept_rows = (int)(ease_part(progress, 0.7F, 0.85F) * BOARD_MAX_SIZE);
    const SquareSet swept = squares_rectangle(BOARD_MAX_SIZE, swept_rows);
    for (Side side = SIDE_BLACK; side < SIDE_COUNT; side++) {
        position.discs[side] =
            squares_union(squares_without(position.discs[side], swept), squares_common(demo->start.discs[side], swept));
    }
    const BoardScene scene = {
        .variant = &demo->variant, .position = &position, .count_up = ease_out_quad(ease_part(progress, 0.05F, 0.45F))};
    board_view_draw(list, layout, &scene, 0);
}

/* The highlight, caught as its discs stand on edge. */
static void draw_still(DrawList *list, const BoardLayout *layout, const Record *demo) {
    enum { MID_CASCADE_MS = 290 };
    if (demo->count > 0) {
        draw_move(list, layout, demo, find_highlight(demo), MID_CASCADE_MS);
    } else {
        draw_finale(list, layout, demo, 0);
    }
}

int64_t decoration_draw_demo(DrawList *list, Point centre, float size, const Record *demo, MotionStyle style,
                             int64_t began_ms, int64_t now_ms) {
    const BoardLayout layout = board_layout_fit_bare(list, rect_around(centre, size, size), &demo->variant, DEMO_ANGLE);
    draw_halo(list, &layout);
    if (style.is_reduced || demo->count == 0) {
        draw_floaters(list, centre, size, 0);
        draw_still(list, &layout, demo);
        return NEVER;
    }
    const int64_t elapsed_ms = int64_max(now_ms - began_ms, 0);
    draw_floaters(list, centre, size, (float)elapsed_ms / 1000);
    const int64_t game_ms = (int64_t)demo->count * MOVE_MS;
    const int64_t finale_ms = (int64_t)FINALE_MOVES * MOVE_MS;
    const int64_t show_ms = elapsed_ms + (int64_t)find_highlight(demo) * MOVE_MS - LEAD_IN_MS;
    const int64_t loop_ms = show_ms < 0 ? show_ms : show_ms % (game_ms + finale_ms);
    if (loop_ms >= game_ms) {
        draw_finale(list, &layout, demo, ease_progress(game_ms, finale_ms, loop_ms));
        return now_ms;
    }
    const bool is_moving = draw_move(list, &layout, demo, (int)(loop_ms / MOVE_MS), loop_ms % MOVE_MS);
    return is_moving ? now_ms : now_ms + int64_min(DRIFT_MS, MOVE_MS - loop_ms % MOVE_MS);
}
