/* What a move does to the board, by the rules alone. Every reason that the coach gives is built from these.
 */
#pragma once

#include "engine/engine.h"

typedef struct MoveFacts {
    Square move;
    Position after; /* with the opponent to move, even if it must pass */
    SquareSet flips;
    SquareSet replies;
    SquareSet exposed;         /* turned discs that touch an empty square afterwards */
    SquareSet stable_gained;   /* the mover's discs that have become stable, the new one included */
    SquareSet corners_offered; /* corners among the replies */
    SquareSet corners_touched; /* empty corners next to the move, unless its disc is stable or capture is optional */
    SquareSet region;          /* the empty squares that were joined to the move's, that one included */
    bool takes_corner;
    bool is_central; /* neither on an edge nor next to one */
    bool forces_pass;
} MoveFacts;

/* `move` must be legal. */
MoveFacts move_facts_find(const Variant *variant, const Position *position, Square move);

/* The empty squares that are joined to `square`, that one included. */
SquareSet move_facts_find_region(const Variant *variant, const Position *position, Square square);

/* The discs of `side` that touch an empty square. */
SquareSet move_facts_find_outside(const Variant *variant, const Position *position, Side side);

/* Whether so little of the board is left that turned discs tend to stay turned, and quiet play no longer pays. */
bool move_facts_is_late(const Variant *variant, const Position *position);

/* The corners that the opponent could take if it were its turn. */
SquareSet move_facts_find_threats(const Variant *variant, const Position *position);

/* If the opponent has a reply, none takes a corner, and each lets the mover take one: all such corners. */
SquareSet move_facts_find_trapped_corners(const Variant *variant, const MoveFacts *facts);

/* Whether the opponent has a reply, and each one takes a corner. */
bool move_facts_force_corner(const MoveFacts *facts);

/* Whether some reply turns a disc on an edge. */
bool move_facts_expose_edge(const Variant *variant, const MoveFacts *facts);

/* The moves that turn no more than `most` discs that touch an empty square afterwards. */
SquareSet move_facts_find_quiet_moves(const Variant *variant, const Position *position, int most);

/* The discs of `side` that are stable in `later`, and were not yet in `position`. */
SquareSet move_facts_find_stable_gain(const Variant *variant, const Position *position, const Position *later,
                                      Side side);

/* How many squares `side` could play on, if it were its turn. */
int move_facts_count_moves(const Variant *variant, const Position *position, Side side);

/* The legal moves that a player should think twice about. When most discs win, those open a corner or stand next to
 * an empty one; when fewest win, they give the mover stable discs. */
SquareSet move_facts_find_risky_moves(const Variant *variant, const Position *position);
