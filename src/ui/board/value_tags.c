#include "ui/board/value_tags.h"

#include "coach/commentary.h"
#include "ui/kit/label.h"

enum { LARGEST_VALUE_SHOWN = 99, SMALLEST_SQUARE_WITH_SIGN = 44 };

/* An estimate has “≈” before it, where the square is wide enough. */
static ShortText write_value(const ScoredMove *move, float square_size) {
    const int limit = LARGEST_VALUE_SHOWN * SCORE_PER_DISC;
    return text_format("%s%s", !move->is_exact && square_size >= SMALLEST_SQUARE_WITH_SIGN ? "≈" : "",
                       commentary_write_lead(int_clamp(move->score, -limit, limit)).chars);
}

void value_tags_draw(Gui *gui, const BoardLayout *layout, const MoveScores *values, SquareSet squares,
                     SquareSet risky) {
    const Theme *theme = gui->theme;
    const float size = layout->square_size;
    const float width = fmaxf(size * 0.84F, fminf(size - 1, 30));
    const float height = fmaxf(size * 0.48F, 17);
    for (const ScoredMove *move = values->moves; move < values->moves + values->count; move++) {
        if (!squares_has(squares, move->move)) {
            continue;
        }
        const bool is_best = move->score == values->moves[0].score;
        BoxStyle box = {.fill = is_best ? theme->mint : theme->ink,
                        .radius = move->is_exact ? size * 0.06F : height / 2};
        if (squares_has(risky, move->move)) {
            box.edge = theme->coral;
            box.edge_width = fmaxf(size * 0.05F, 2);
            box.dashes = 10;
        }
        const Point centre = board_layout_locate(layout, move->move);
        draw_box(gui->list, rect_around(centre, width, height), box);
        draw_text(gui->list, centre, write_value(move, size).chars,
                  label_style(FONT_BOLD, fmaxf(height * 0.54F, gui->page.smallest_text),
                              is_best ? theme->ink : theme->text, ALIGN_CENTRE));
    }
}
