/* Draws a board with its discs, marks and motion. It keeps nothing between frames. */
#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/board_motion.h"

/* Shape carries each meaning, never colour alone. */
typedef enum BoardMark {
    MARK_LEGAL,     /* a small ring */
    MARK_OFFERED,   /* a lit square, for the setup and for lessons */
    MARK_LAST_MOVE, /* a diamond on the disc */
    MARK_STAR,      /* a hint, or the better move */
    MARK_MISTAKE,   /* a cross on a coral tile */
    MARK_RISKY,     /* "!" in a dashed square */
    MARK_STABLE,    /* a lock on the disc */
    MARK_IDEA,      /* a thick round ring: the discs and squares that the coach speaks of */
    MARK_CURSOR,    /* the keyboard's four white corners */
    MARK_COUNT
} BoardMark;

/* Zeroed members show nothing. */
typedef struct BoardScene {
    const Variant *variant;
    const Position *position;
    const BoardMotion *motion; /* the move that led to `position`, or NULL */
    SquareSet marks[MARK_COUNT];
    /* Legal moves from `position` on, without passes, drawn as numbered discs that turn nothing. A star or a cross on
     * the first stands for its number. */
    const Square *line;
    int line_length;
    bool has_coordinates;
    bool has_pointer; /* lights the coordinates of `pointed` */
    Square pointed;
    bool has_preview;       /* if `pointed` is legal: the lines that it would outflank, and the discs to turn */
    float preview_progress; /* evenly from 0 to 1, as the lines grow */
    float count_up;         /* above 0 and below 1: the final count has lit this share of the discs */
    bool is_hidden;         /* paused: the squares without their discs */
} BoardScene;

void board_view_draw(DrawList *list, const BoardLayout *layout, const BoardScene *scene, int64_t now_ms);

/* The squares around the pointed one, large enough for a finger, over the board but clear of `finger`. */
void board_view_draw_magnifier(DrawList *list, const BoardLayout *layout, const BoardScene *scene, Point finger);

/* A small still picture, centred in `area`. While the setup lasts, the squares on offer are lit. */
void board_view_draw_thumbnail(DrawList *list, Rect area, const Variant *variant, const Position *position,
                               float angle);

/* The discs of `side` that are lit at this point of the final count. Both sides climb together until one runs out. */
SquareSet board_view_find_lit(const Position *position, Side side, float count_up);
