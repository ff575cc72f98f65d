/* Moves as people write them: "f5d6c3", "1. F5 D6 2. C3" or "f5, d6, pass". Move numbers, scores, punctuation,
 * {comments}, (variations) and comments to the end of a line are skipped. */
#pragma once

#include "base/span.h"
#include "formats/notation/replay.h"

/* Each gives the length of the thing at the start of `text`, or 0: a square or a pass; a comment or a variation that
 * is closed; and, straight after a move, the semicolons that a spreadsheet puts before the next. */
size_t move_text_measure_move(Span text, Square *out);
size_t move_text_measure_comment(Span text);
size_t move_text_measure_separator(Span text);

/* SKIPPED_VARIATIONS or SKIPPED_COMMENTS. */
int move_text_name_comment(Span comment);

/* Takes the next square or SQUARE_PASS off the front of `text`, which must lie within a string. At SQUARE_NONE, `text`
 * is empty or starts with something that is no move. */
Square move_text_take(Span *text);

/* Plays every move. After a failure, `text` is at the fault. The message has no place. */
bool move_text_replay(Span *text, Replay *replay, Error *error);

/* Moves, with SQUARE_PASS for each forced pass that a move follows. */
typedef struct MoveList {
    Square squares[2 * RECORD_MAX_MOVES];
    int count;
} MoveList;

/* The record's first `count` moves. */
MoveList move_text_list(const Record *record, int count);

/* "d3 c4 f5", in the order of the board. */
LongText move_text_squares(SquareSet squares);
