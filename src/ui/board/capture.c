#include "ui/board/capture.h"

Capture capture_find(const Position *before, Square move) {
    Capture capture = {.move = move, .mover = before->to_move};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int run = before->setup_left > 0 ? 0 : position_count_run(before, move, direction);
        capture.runs[direction] = run;
        capture.longest_run = int_max(capture.longest_run, run);
        capture.line_count += run > 0;
        capture.disc_count += run;
    }
    return capture;
}

Square capture_locate(const Capture *capture, int direction, int distance) {
    return square_at(square_column(capture->move) + DIRECTIONS[direction].columns * distance,
                     square_row(capture->move) + DIRECTIONS[direction].rows * distance);
}
