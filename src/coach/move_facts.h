/* What a move or a line does to the board, by the rules alone. Every reason that the coach gives is built from these.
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

/* What comes of the line that the engine expects. Each forecast starts from the position in which the line's first move
 * is played, and looks at no more than `length` moves. */

/* How far along a line a beginner will follow: to see a corner or the game lost, and to count something. */
enum { FORECAST_TACTIC_MOVES = 6, FORECAST_COUNT_MOVES = 4 };

/* The position after exactly `length` moves. Fails if the line is shorter, or if someone must pass or the game ends on
 * the way, so that the number of moves tells whose turn it is. */
bool forecast_play(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                   Position *out);

/* How many moves it takes until `side` has played on a corner; 0 if it does not. */
int forecast_count_to_corner(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                             Side side);

/* How many moves it takes until the game is over and `side` has no disc; 0 if that does not happen. */
int forecast_count_to_wipe_out(const Variant *variant, const Position *position, const Analysis *analysis, int length,
                               Side side);
