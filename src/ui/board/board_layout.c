#include "ui/board/board_layout.h"

#include "ui/board/ornament.h"

/* The longer side of the largest shape with the board's proportions that fits in `area`. */
static float measure_extent(Rect area, const Variant *variant) {
    const float square_size = fminf(area.w / (float)variant->width, area.h / (float)variant->height);
    return square_size * (float)int_max(variant->width, variant->height);
}

static BoardLayout fit_in_frame(const DrawList *list, Rect area, const Variant *variant, float wanted_frame_width) {
    const float columns = (float)variant->width;
    const float rows = (float)variant->height;
    const float frame_width = draw_snap(list, wanted_frame_width);
    const Rect inside = rect_inset(area, frame_width, frame_width);
    const float square_size = draw_snap(list, fmaxf(fminf(inside.w / columns, inside.h / rows), 2));
    Rect frame =
        rect_around(rect_centre(area), columns * square_size + 2 * frame_width, rows * square_size + 2 * frame_width);
    frame.x = draw_snap(list, frame.x);
    frame.y = draw_snap(list, frame.y);
    return (BoardLayout){.frame = frame, .square_size = square_size, .frame_width = frame_width};
}

BoardLayout board_layout_fit(const DrawList *list, Rect area, const Variant *variant) {
    /* 16 is the least that holds two digits; from a board of 448 to one of 700 it grows to 30. */
    const float frame_width = 16 + (measure_extent(area, variant) - 448) / 18;
    return fit_in_frame(list, area, variant, float_clamp(frame_width, 16, 36));
}

BoardLayout board_layout_fit_bare(const DrawList *list, Rect area, const Variant *variant, float angle) {
    BoardLayout layout = fit_in_frame(list, area, variant, fmaxf(measure_extent(area, variant) / 29, 3));
    layout.angle = angle;
    return layout;
}

Point board_layout_project(const BoardLayout *layout, float column, float row) {
    const Point from_centre = {layout->frame_width + (column + 0.5F) * layout->square_size - layout->frame.w / 2,
                               layout->frame_width + (row + 0.5F) * layout->square_size - layout->frame.h / 2};
    return ornament_offset(rect_centre(layout->frame), from_centre, layout->angle);
}

Point board_layout_locate(const BoardLayout *layout, Square square) {
    return board_layout_project(layout, (float)square_column(square), (float)square_row(square));
}

float board_layout_heading(const BoardLayout *layout, int direction) {
    return layout->angle + (float)direction * 360 / DIRECTION_COUNT;
}

Square board_layout_pick(const BoardLayout *layout, const Variant *variant, Point point) {
    const float column = (point.x - layout->frame.x - layout->frame_width) / layout->square_size;
    const float row = (point.y - layout->frame.y - layout->frame_width) / layout->square_size;
    const bool is_inside = column >= 0 && column < (float)variant->width && row >= 0 && row < (float)variant->height;
    return is_inside ? square_at((int)column, (int)row) : SQUARE_NONE;
}
