/* A solved puzzle explained: the coach's words on the solution and on its rival, each with its marks on the board. */
#pragma once

#include "coach/commentary.h"
#include "ui/screens/learn/practice_page.h"

typedef struct Explanation {
    const Puzzle *puzzle;
    bool shows_rival; /* and not the solution */
    bool is_turned;   /* the player has gone from one to the other */
    Comment comment;
    LongText full, brief;
} Explanation;

/* Opens on the rival if that is the player's own move, and otherwise on whichever shows the idea. Borrows `puzzle`. */
Explanation explanation_begin(Gui *gui, Practice *practice, const Puzzle *puzzle, bool is_own);

/* The card, headed `result` if it opens on the solution, and the buttons for the other move and for the lesson. On a
 * tight page the latter takes `page->beside`. */
void explanation_run(ScreenStack *stack, Explanation *explanation, const PracticePage *page, Practice *practice,
                     const char *result);
