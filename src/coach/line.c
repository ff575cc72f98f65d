#include "coach/line.h"

Line line_replay(const Variant *variant, const Position *position, const Analysis *analysis) {
    Line line = {variant, analysis->line, analysis->line_length, .positions = {*position}};
    for (int i = 0; i < line.length; i++) {
        line.positions[i + 1] = position_advance(&line.positions[i], variant, line.moves[i]);
    }
    line.is_finished = position_is_over(line_end(&line), variant);
    return line;
}

int line_find_move(const Line *line, int first, Side side, SquareSet squares) {
    for (int i = first; i < line->length; i++) {
        if (line_mover(line, i) == side && squares_has(squares, line->moves[i])) {
            return i;
        }
    }
    return -1;
}

int line_find_last_move(const Line *line, SquareSet squares) {
    int index = line->length - 1;
    while (index >= 0 && !squares_has(squares, line->moves[index])) {
        index--;
    }
    return index;
}

bool line_ever_opens(const Line *line, int first, int last, Side side, Square square) {
    for (int i = first; i <= int_min(last, line->length); i++) {
        if (line_mover(line, i) == side &&
            squares_has(position_find_moves(&line->positions[i], line->variant), square)) {
            return true;
        }
    }
    return false;
}

bool line_alternates(const Line *line, int length) {
    if (length > line->length || (length == line->length && line->is_finished)) {
        return false;
    }
    for (int i = 0; i < length; i++) {
        if (line_mover(line, i + 1) == line_mover(line, i)) {
            return false;
        }
    }
    return true;
}

int line_count_to_wipe_out(const Line *line, Side side) {
    return line->is_finished && position_count(line_end(line), side) == 0 ? line->length : 0;
}
