/* A board that can be played on: by pointing, with the arrows, or by typing a square's name. It also runs the
 * animation and the sounds of the last move. The game, lessons, puzzles and the review all use it. */
#pragma once

#include "profile/settings.h"
#include "ui/board/board_view.h"
#include "ui/kit/gui.h"

/* Kept by the screen from pass to pass. Zeroed, it is ready. */
typedef struct Playfield {
    BoardMotion motion;
    bool has_cursor, is_cursor_placed;
    Square cursor;
    SquareSet starred; /* for the screen to set: the cursor waits there until the player moves it */
    char typed[4];     /* the start of a square's name */
    Square pressed;
    int64_t pressed_ms;
    bool is_magnified; /* a finger is held on squares that are too small for it */
    bool is_pointing;
    Square pointed; /* under the pointer or the cursor, or typed */
    int64_t pointed_ms;
} Playfield;

/* The board's name as a widget. */
#define PLAYFIELD_NAME "Board"

/* Returns the square that was chosen, legal or not, or SQUARE_NONE. A press counts only if it is released on the same
 * square, or under the magnifier. Call this before the screen's buttons: the board is then the widget that has the
 * focus at first. A screen that wants no moves for now does not call it. */
Square playfield_run(Gui *gui, Playfield *field, const BoardLayout *layout, const Variant *variant,
                     const Position *position);

/* Shows and sounds `move` being played in `before`, cutting short whatever was moving. */
void playfield_animate(Gui *gui, Playfield *field, const Variant *variant, const Position *before, Square move);

/* Ends any animation at once. */
void playfield_snap(Gui *gui, Playfield *field);

/* A scene with the motion, the pointer, the cursor, and what the settings ask for; add marks, then draw it with
 * playfield_draw. Legal moves and the preview show only if `invites_move`. */
BoardScene playfield_make_scene(Gui *gui, const Playfield *field, const Settings *settings, const Variant *variant,
                                const Position *position, bool invites_move);

/* Also forgets what is pointed at, until playfield_run finds it again. */
void playfield_draw(Gui *gui, Playfield *field, const BoardLayout *layout, const BoardScene *scene);

/* A gentle sentence on why a square cannot be played. */
ShortText playfield_explain(const Variant *variant, const Position *position, Legality legality, Square square);
