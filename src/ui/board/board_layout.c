#include "ui/board/board_layout.h"

#include "ui/board/ornament.h"
#include "ui/kit/gui.h"

#define THIN_FRAME_WIDTH 4.0F

static float count_longer_side(const Variant *variant) {
    return (float)int_max(variant->width, variant->height);
}

/* The largest square with which the board fits in `area`, inside a frame. */
static float fit_square(Rect area, const Variant *variant, float frame_width) {
    const Rect inside = rect_inset(area, frame_width, frame_width);
    return fmaxf(fminf(inside.w / (float)variant->width, inside.h / (float)variant->height), 2);
}

static BoardLayout centre_in(const DrawList *list, Rect area, const Variant *variant, float square_size,
                             float frame_width) {
    Rect frame = rect_around(rect_centre(area), (float)variant->width * square_size + 2 * frame_width,
                             (float)variant->height * square_size + 2 * frame_width);
    frame.x = draw_snap(list, frame.x);
    frame.y = draw_snap(list, frame.y);
    return (BoardLayout){.frame = frame, .square_size = square_size, .frame_width = frame_width};
}

BoardLayout board_layout_fit(const DrawList *list, Rect area, const Variant *variant) {
    /* From a board of 448 to one of 700 the frame grows to 30. */
    const float extent = fit_square(area, variant, 0) * count_longer_side(variant);
    const float frame_width =
        draw_snap(list, float_clamp(LETTERED_FRAME_WIDTH + (extent - 448) / 18, LETTERED_FRAME_WIDTH, 36));
    const float square_size = draw_snap(list, fit_square(area, variant, frame_width));
    const float thin_size = draw_snap(list, fit_square(area, variant, THIN_FRAME_WIDTH));
    const bool reaches_edge = area.x <= 0 || area.y <= 0;
    if (reaches_edge && square_size < LEAST_TARGET && thin_size >= LEAST_TARGET) {
        return centre_in(list, area, variant, thin_size, THIN_FRAME_WIDTH);
    }
    return centre_in(list, area, variant, square_size, frame_width);
}

BoardLayout board_layout_fit_bare(const DrawList *list, Rect area, const Variant *variant, float angle) {
    const float extent = fit_square(area, variant, 0) * count_longer_side(variant);
    const float least_width = draw_snap(list, fmaxf(extent / 26, 3));
    /* Whole pixels keep an upright grid sharp. The frame takes up what they leave, so that a gallery looks even. */
    const float exact_size = fit_square(area, variant, least_width);
    const float square_size = angle == 0 ? draw_snap(list, exact_size) : exact_size;
    const float spare =
        draw_snap(list, (exact_size - square_size) * (float)int_min(variant->width, variant->height) / 2);
    BoardLayout layout = centre_in(list, area, variant, square_size, least_width + fminf(spare, least_width));
    layout.angle = angle;
    return layout;
}

Point board_layout_project(const BoardLayout *layout, float column, float row) {
    const Point from_centre = {layout->frame_width + (column + 0.5F) * layout->square_size - layout->frame.w / 2,
                               layout->frame_width + (row + 0.5F) * layout->square_size - layout->frame.h / 2};
    const Point seen = layout->is_turned ? (Point){-from_centre.x, -from_centre.y} : from_centre;
    return ornament_offset(rect_centre(layout->frame), seen, layout->angle);
}

Point board_layout_locate(const BoardLayout *layout, Square square) {
    return board_layout_project(layout, (float)square_column(square), (float)square_row(square));
}

float board_layout_heading(const BoardLayout *layout, int direction) {
    return layout->angle + (layout->is_turned ? 180.0F : 0) + (float)direction * 360 / DIRECTION_COUNT;
}

Square board_layout_pick(const BoardLayout *layout, const Variant *variant, Point point) {
    const float column = (point.x - layout->frame.x - layout->frame_width) / layout->square_size;
    const float row = (point.y - layout->frame.y - layout->frame_width) / layout->square_size;
    const bool is_inside = column >= 0 && column < (float)variant->width && row >= 0 && row < (float)variant->height;
    if (!is_inside) {
        return SQUARE_NONE;
    }
    return layout->is_turned ? square_at(variant->width - 1 - (int)column, variant->height - 1 - (int)row)
                             : square_at((int)column, (int)row);
}
