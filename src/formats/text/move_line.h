/* The moves that one line of free text seems to hold, and the signs of whether they are a game's. */
#pragma once

#include "base/span.h"
#include "game/record.h"

/* Two passes in a row end a game, so a list that fills this holds an illegal move. */
enum { WRITTEN_MAX_MOVES = 3 * (RECORD_MAX_MOVES + 2), UNNUMBERED = -1 };

typedef struct WrittenMove {
    Span text;
    Square square; /* SQUARE_PASS, or SQUARE_NONE for a slip */
    int number;    /* the one just before it, or UNNUMBERED */
    bool has_side;
    Side side;
    bool is_aside; /* it stands among words after the moves, and may be only a remark */
} WrittenMove;

typedef struct WrittenMoves {
    int count;
    WrittenMove items[WRITTEN_MAX_MOVES];
} WrittenMoves;

/* Leaves out what cannot matter: a third pass in a row, and whatever does not fit. */
void written_moves_add(WrittenMoves *moves, const WrittenMove *move);

/* Moves with no words between them. */
typedef struct Run {
    int start;  /* among the line's moves */
    int weight; /* its squares, counting those that a slip seems to hold */
} Run;

typedef struct MoveLine {
    int weight; /* 0 if it has no moves */
    SquareSet squares;
    Run longest;
    bool has_words;
    bool is_embedded; /* words come before the first move, and are no label of moves */
    bool is_labelled; /* as by "Moves:" */
    bool is_glued;    /* it has squares with nothing between them */
    bool is_remark;   /* it speaks of moves that were not played */
    bool is_link;
    int skipped; /* SKIPPED_COMMENTS and SKIPPED_VARIATIONS */
    WrittenMoves moves;
} MoveLine;

/* `text` must lie within a string. */
void move_line_read(Span text, MoveLine *out);

/* Whether moves, not words, are what the line is about, so that it may go on with a game above. */
bool move_line_is_substantial(const MoveLine *line);

/* How many squares from move `start` on are legal from `position`, up to `most`. */
int move_line_count_legal(const MoveLine *line, int start, const Variant *variant, Position position, int most);

/* Where a game that starts on this line has its first move: past any squares in a title before it. */
int move_line_find_start(const MoveLine *line, const Variant *variant);

/* Whether the line starts with two legal moves, or with its only one. */
bool move_line_opens_game(const MoveLine *line, const Variant *variant);

/* The variant's start with the centre's colours exchanged, as a board looks when it is turned by a quarter. Any other
 * opening than the cross stays as it is. */
Position move_line_mirrored_start(const Variant *variant);
