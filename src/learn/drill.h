/* Drilling an opening: the player follows a named line from memory, and then finds a few sound moves of their own.
 * Values come from the opening book, and beyond it from a search. */
#pragma once

#include "learn/ruling.h"
#include "openings/names.h"

enum { DRILL_OWN_MOVES = 4 };

/* A plain value, so that it can go to a job. */
typedef struct Drill {
    int opening; /* its place in NAMED_OPENINGS */
    Side side;   /* the player's */
    uint64_t seed;
} Drill;

/* The game up to the player's first turn. */
Record drill_begin(const Drill *drill);

/* These are for a position that the drill has reached. */

/* The named line's next move, however the player has turned the board; SQUARE_NONE once the line has ended. */
Square drill_find_line_move(const Drill *drill, const Position *position);

/* How many moves the player has made, and has to make in all. */
int drill_count_done(const Drill *drill, const Position *position);
int drill_count_moves(const Drill *drill);

typedef struct DrillRuling {
    Ruling ruling; /* without its text. After a wrong move, `next_wins` are the right ones. */
    Square right;  /* the line's move, or after the line the best */
    int cost;      /* how much worse than that the player's move is */
    int score;     /* the player's, after it */
} DrillRuling;

/* Rules on the player's legal `move`, and chooses the reply. It takes an engine, and so belongs in a job. */
DrillRuling drill_rule(Engine *engine, const Drill *drill, const Position *position, Square move);

/* The ruling's text, in the player's language. */
ShortText drill_describe(const Drill *drill, const Position *position, Square move, const DrillRuling *ruled);
