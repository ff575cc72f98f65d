/* A variant: the board's shape, what stands on it at the start, and the rules. It is plain data. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "rules/square.h"

/* In each of these, the first value is the default. */
typedef enum Opening {
    OPENING_CROSS,    /* O X over X O */
    OPENING_PARALLEL, /* O O over X X */
    OPENING_FREE,     /* the players place the first four discs in the centre */
    OPENING_ANYWHERE, /* the players place the first four discs on any squares */
    OPENING_DRAWN,    /* only the drawn discs */
    OPENING_COUNT
} Opening;
typedef enum Goal { GOAL_MOST, GOAL_FEWEST, GOAL_COUNT } Goal;
typedef enum Empties { EMPTIES_WINNER, EMPTIES_NOBODY, EMPTIES_COUNT } Empties;
typedef enum Supply { SUPPLY_SHARED, SUPPLY_SPLIT, SUPPLY_COUNT } Supply;

/* As variant files and flags spell them. */
extern const char *const OPENING_NAMES[OPENING_COUNT];
extern const char *const GOAL_NAMES[GOAL_COUNT];
extern const char *const EMPTIES_NAMES[EMPTIES_COUNT];
extern const char *const SUPPLY_NAMES[SUPPLY_COUNT];

typedef struct Variant {
    ShortText name;
    ShortText tagline;    /* a few words under its picture; may be empty */
    LongText description; /* why it is fun; may be empty */
    int width, height;
    SquareSet squares;           /* width by height, less the holes */
    SquareSet drawn[SIDE_COUNT]; /* starting discs besides those of the opening */
    bool has_rows;               /* its squares were drawn one by one, so it cannot be resized */
    Opening opening;
    Side first;
    Goal goal;
    Empties empties;
    Supply supply;
} Variant;

/* The default rules on a plain board, named "Othello" at 8x8 and "Othello WxH" otherwise. Sizes must be in range. */
Variant variant_standard(int width, int height);

/* The four centre squares. */
SquareSet variant_centre(const Variant *variant);

/* Squares inside the width and height that are not part of the board. */
SquareSet variant_holes(const Variant *variant);

/* The square that a line reaches next in one of DIRECTIONS, or SQUARE_NONE where an edge or a hole ends it. */
Square variant_neighbour(const Variant *variant, Square square, int direction);

/* The neighbours of a whole set: in one direction, and in all eight. */
SquareSet variant_step(const Variant *variant, SquareSet set, int direction);
SquareSet variant_around(const Variant *variant, SquareSet set);

/* Fails if the opening needs the centre and a hole or a disc is drawn there. `place` is for the message. */
bool variant_check(const Variant *variant, Place place, Error *error);

/* Fails if the size is out of range, or differs and the variant has rows. */
bool variant_resize(Variant *variant, int width, int height, Error *error);

/* Reads "8", "10x6", "8 X 8" or "8×8", each number from 4 to 16. */
bool variant_parse_size(const char *text, int *width, int *height);

/* Whether the same games can be played on both. Names and descriptions are not compared. */
bool variant_plays_like(const Variant *a, const Variant *b);
