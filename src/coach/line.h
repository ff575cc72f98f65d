/* The play that a search expects, with the board after each move. */
#pragma once

#include "engine/engine.h"

typedef struct Line {
    const Variant *variant;
    const Square *moves; /* borrowed from the analysis */
    int length;
    Position positions[LINE_MAX_MOVES + 1]; /* after that many moves, and any pass that they force */
    bool is_finished;                       /* it reaches the end of the game */
} Line;

Line line_replay(const Variant *variant, const Position *position, const Analysis *analysis);

static inline const Position *line_end(const Line *line) {
    return &line->positions[line->length];
}

static inline Side line_mover(const Line *line, int index) {
    return line->positions[index].to_move;
}

/* The index of the first move from `first` on that `side` plays on one of `squares`, or -1. */
int line_find_move(const Line *line, int first, Side side, SquareSet squares);

/* The index of the last move on one of `squares`, or -1. */
int line_find_last_move(const Line *line, SquareSet squares);

/* Whether `side` can play on `square` at one of its turns, from `first` to `last` moves on. */
bool line_ever_opens(const Line *line, int first, int last, Side side, Square square);

/* Whether it has that many moves with no pass and no end among them, so that their number tells whose turn it is. */
bool line_alternates(const Line *line, int length);

/* How many moves it takes until the game is over and `side` has no disc; 0 if that does not happen. */
int line_count_to_wipe_out(const Line *line, Side side);

/* How far along a line a beginner will follow: to see the game lost, to count something, and at all. */
enum { LINE_TACTIC_MOVES = 6, LINE_COUNT_MOVES = 4, LINE_FOLLOWED_MOVES = 10 };
