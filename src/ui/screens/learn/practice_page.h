/* The page that lessons and puzzles share: a practice board, a card of words, the count, and the buttons. */
#pragma once

#include "ui/kit/button.h"
#include "ui/screens/learn/task_card.h"

typedef struct PracticePage {
    Rect beside; /* at the right of the head */
    Rect board;
    Rect card;
    Rect count;
    Rect tools; /* for two plain buttons */
    Rect main;
} PracticePage;

/* Also runs the screen's head. */
PracticePage practice_page_lay_out(ScreenStack *stack, const char *title, const char *subtitle);

/* The card, with the practice's feedback; and the count, with the buttons that step through a line. */
void practice_page_run_card(Gui *gui, const PracticePage *page, Practice *practice, TaskCard card);

/* The left (0) or right (1) of the two plain buttons. */
bool practice_page_run_tool(Gui *gui, const PracticePage *page, int index, Button button);
void practice_page_run_hint(Gui *gui, const PracticePage *page, Practice *practice);

/* Fills the main button's place: with whose move it is, or after a mistake with the way to try again. If
 * the task is done, or there is none, it draws nothing and returns true. */
bool practice_page_run_until_done(Gui *gui, const PracticePage *page, Practice *practice);

/* A slanted plate with an icon and a figure, for the head of a screen. */
void practice_page_draw_plate(Gui *gui, Rect rect, const char *icon, const char *text, Colour colour);

/* Pips under a heading, at the right of the head. */
void practice_page_draw_meter(Gui *gui, const PracticePage *page, const char *heading, int lit, int count);

/* A mint tick in a circle, for something that is done. */
void practice_page_draw_tick(Gui *gui, Point centre, float diameter);
