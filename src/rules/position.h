/* The rules of play. These are the plain, trusted versions: the engine's fast ones are tested against them. */
#pragma once

#include "rules/variant.h"

enum { SETUP_DISCS = 4 };

/* One moment of a game. A Position is a value: copy it, hand it to a thread, never free it. */
typedef struct Position {
    SquareSet discs[SIDE_COUNT]; /* disjoint, and never on a hole */
    int16_t in_hand[SIDE_COUNT]; /* discs left to play when the supply is split; otherwise 0 */
    int16_t setup_left;          /* opening discs still to be placed without flipping */
    Side to_move;
} Position;

Position position_start(const Variant *variant);

/* A position given by its discs alone. Its setup is over; with a split supply each side holds discs for half the
 * empty squares, and the mover for the odd one. */
Position position_from_discs(const Variant *variant, SquareSet black, SquareSet white, Side to_move);

bool position_equals(const Position *a, const Position *b);
SquareSet position_occupied(const Position *position);
SquareSet position_empties(const Position *position, const Variant *variant);
int position_count(const Position *position, Side side);

/* The count that decides the game: gold counts GOLD_WORTH, and White has the komi, so it may be negative. */
int position_score(const Position *position, const Variant *variant, Side side);

/* Where the side to move may play. Empty when it must pass, or when the game is over. */
SquareSet position_find_moves(const Position *position, const Variant *variant);

/* The discs that the mover would turn from an empty `square`, by outflanking and by a bomb. None during the setup. */
SquareSet position_find_flips(const Position *position, const Variant *variant, Square square);

/* What a move does, line by line: all that a picture, a score or a sentence needs to know of it. Where the edges
 * wrap, a disc may lie in more than one run, and a run that goes all the way round is there in both its directions. */
typedef struct MoveEffect {
    Square move;
    Side mover;
    SquareSet turned;
    SquareSet blasted;         /* those of `turned` that lie in no run, and that a bomb turns */
    SquareSet held;            /* anchored discs that lie in a run or beside the bomb, and do not turn */
    SquareSet closing;         /* the mover's discs that end the runs; the move itself, if one goes all the way round */
    int runs[DIRECTION_COUNT]; /* discs outflanked in each direction, anchored ones included; 0 unless one turns */
    int longest_run;
    int line_count;    /* directions with a run */
    int disc_count;    /* of `turned` */
    int width, height; /* of the board */
} MoveEffect;

/* For an empty `square`. During the setup it outflanks nothing. */
MoveEffect position_find_effect(const Position *position, const Variant *variant, Square square);

/* The square `distance` steps from the move along a run. One step past the run is the disc that closes it. */
Square move_effect_locate(const MoveEffect *effect, int direction, int distance);

/* The position after a move at `square`, which must be legal. A forced pass is left to the caller. */
Position position_play(const Position *position, const Variant *variant, Square square);

/* Plays in place if the move is legal, and otherwise changes nothing. It is the quick way through a list of moves,
 * because a forced pass need only be looked for when it fails. */
bool position_try_play(Position *position, const Variant *variant, Square square);

/* The same discs with the other side to move. */
Position position_pass(const Position *position);

/* Whether the mover has no move while the other side has one. */
bool position_must_pass(const Position *position, const Variant *variant);
bool position_is_over(const Position *position, const Variant *variant);

/* The position after a forced pass, if one is due. */
Position position_settle(const Position *position, const Variant *variant);

/* position_play, then position_settle: the next position in which someone decides, or the last one. */
Position position_advance(const Position *position, const Variant *variant, Square square);

/* The margin for `side` if the game ended here: positive when it wins, by the variant's goal and empties rule. */
int position_margin(const Position *position, const Variant *variant, Side side);

typedef enum Legality {
    MOVE_LEGAL,
    MOVE_GAME_OVER,
    MOVE_NO_SQUARE,
    MOVE_OCCUPIED,
    MOVE_NO_DISCS_LEFT,
    MOVE_OUTSIDE_CENTRE,
    MOVE_OUTFLANKS_NOTHING,
    LEGALITY_COUNT
} Legality;

/* Why not, as a clause that can follow "f5 is illegal: ". Give it to _(). */
extern const char *const LEGALITY_REASONS[LEGALITY_COUNT];

/* Whether the mover may play any `square`, even one off the board. */
Legality position_check_move(const Position *position, const Variant *variant, Square square);

/* The squares row by row from a1: X black, O white, - empty, # no square. */
typedef struct Cells {
    char chars[SQUARE_COUNT + 1];
} Cells;

Cells position_cells(const Position *position, const Variant *variant);
