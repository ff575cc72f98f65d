#include "ui/new_game/easel.h"

#include "ui/kit/button.h"
#include "ui/kit/label.h"
#include "ui/kit/row.h"

/* Painting a square with what it already holds clears it. */
static Brush choose_stroke(const Easel *easel, const Variant *variant, Square square) {
    return design_find_brush(variant, square) == easel->brush ? BRUSH_CLEAR : easel->brush;
}

static bool is_on_board(const Variant *variant, Square square) {
    return squares_has(squares_rectangle(variant->width, variant->height), square);
}

static void paint(Gui *gui, const Easel *easel, Variant *variant, Square square, Brush brush) {
    if (is_on_board(variant, square) && design_find_brush(variant, square) != brush) {
        (easel->is_mirrored ? design_paint_mirrored : design_paint)(variant, square, brush);
        gui_play(gui, SOUND_DROP);
    }
}

static void follow_stroke(Gui *gui, Easel *easel, const BoardLayout *layout, Variant *variant) {
    const Square under_pointer = board_layout_pick(layout, variant, gui->pointer);
    if (gui->event.kind == EVENT_POINTER_DOWN && !gui->is_inert && under_pointer != SQUARE_NONE) {
        easel->is_stroking = true;
        easel->stroke = choose_stroke(easel, variant, under_pointer);
        easel->stroke_end = gui->pointer;
    }
    easel->is_stroking = easel->is_stroking && gui->pressed != 0;
    if (!easel->is_stroking) {
        return;
    }
    /* A quick hand crosses several squares between two frames. */
    const Point from = easel->stroke_end;
    const Point to = easel->stroke_end = gui->pointer;
    const int steps = 1 + (int)(hypotf(to.x - from.x, to.y - from.y) / layout->square_size * 2);
    for (int step = 1; step <= steps; step++) {
        const float share = (float)step / (float)steps;
        const Point at = {float_mix(from.x, to.x, share), float_mix(from.y, to.y, share)};
        paint(gui, easel, variant, board_layout_pick(layout, variant, at), easel->stroke);
    }
}

/* While the centre is blocked, it shows what blocks it, and not the discs that the opening would put there. */
static void draw_design(Gui *gui, Easel *easel, const BoardLayout *layout, const Settings *settings,
                        const Variant *variant) {
    Variant shown = *variant;
    Error error;
    const bool is_blocked = !variant_check(&shown, NOWHERE, &error);
    shown.opening = is_blocked ? OPENING_DRAWN : shown.opening;
    const Position start = position_start(&shown);
    BoardScene scene = playfield_make_scene(gui, &easel->field, settings, &shown, &start, false);
    scene.marks[MARK_OFFERED] = is_blocked || shown.opening == OPENING_FREE ? variant_centre(&shown) : (SquareSet){{0}};
    playfield_draw(gui, &easel->field, layout, &scene);
    SquareSet stranded = design_find_stranded(variant);
    for (Square square; (square = squares_take(&stranded)) != SQUARE_NONE;) {
        const Point centre = board_layout_locate(layout, square);
        const float size = layout->square_size * 0.8F;
        draw_box(gui->list, rect_around(centre, size, size), (BoxStyle){.fill = gui->theme->ink, .radius = size / 2});
        draw_icon(gui->list, centre, size * 0.7F, "warning", gui->theme->coral);
    }
}

void easel_run_board(Gui *gui, Easel *easel, Rect rect, const Settings *settings, Variant *variant) {
    const BoardLayout layout = board_layout_fit(gui->list, rect, variant);
    const Position start = position_start(variant);
    const Square chosen = playfield_run(gui, &easel->field, &layout, variant, &start);
    /* A square that the pointer chose was painted as it went down. */
    if (gui->event.kind != EVENT_POINTER_UP) {
        paint(gui, easel, variant, chosen, choose_stroke(easel, variant, chosen));
    }
    follow_stroke(gui, easel, &layout, variant);
    draw_design(gui, easel, &layout, settings, variant);
}

static void draw_brush(Gui *gui, Point centre, float size, Brush brush) {
    const Theme *theme = gui->theme;
    draw_box(gui->list, rect_around(centre, size, size),
             (BoxStyle){.fill = brush == BRUSH_HOLE ? theme->ink : theme->board,
                        .edge = theme->board,
                        .edge_width = 2,
                        .radius = 5});
    if (brush == BRUSH_HOLE) {
        draw_icon(gui->list, centre, size * 0.7F, "cross", theme->lilac);
    } else if (brush != BRUSH_CLEAR) {
        draw_disc(gui->list, centre, size * 0.36F, brush == BRUSH_BLACK ? SIDE_BLACK : SIDE_WHITE);
    }
}

void easel_run_brushes(Gui *gui, Easel *easel, Rect rect) {
    static const char *const LABELS[BRUSH_COUNT] = {"Hole", "Black", "White", "Clear"};
    const int turn = gui_take_key(gui, KEY_PAD_X) || gui_take_key(gui, KEY_SPACE);
    easel->brush = (Brush)row_cycle((int)easel->brush, turn, BRUSH_COUNT);
    for (Brush brush = 0; brush < BRUSH_COUNT; brush++) {
        const Rect tile = rect_cell(rect, BRUSH_COUNT, 1, gui_pick(gui, 12, 6), (int)brush);
        easel->brush = button_run_choice(gui, tile, LABELS[brush], easel->brush == brush) ? brush : easel->brush;
        Rect rest = rect_inset(tile, 4, gui_pick(gui, 8, 5));
        label_line(gui, rect_cut_bottom(&rest, 18, 2), LABELS[brush],
                   label_style(FONT_BOLD, 14, gui->theme->text, ALIGN_CENTRE));
        draw_brush(gui, rect_centre(rest), rest.h, brush);
    }
}
