/* The page that lessons and puzzles share: a practice board, a card of words, the count, and the buttons. */
#pragma once

#include "ui/kit/button.h"
#include "ui/screens/learn/practice.h"

typedef struct PracticePage {
    Rect head;
    Rect beside; /* at the right of the head */
    Rect board;
    Rect card;
    Rect count;
    Rect tools[2];
    Rect main;
    bool is_tight; /* the count has no row of its own, so the arrows that step through a line take Hint's place */
} PracticePage;

typedef struct TaskCard {
    const char *heading;
    const char *text;
    const char *portrait; /* NULL shows the disc that the player has */
    Colour colour;
} TaskCard;

/* What a plate needs of a phone's head. */
#define PHONE_PLATE_WIDTH 104.0F

/* Also runs the screen's head. On a phone, `beside` gets only the width that is asked for. */
PracticePage practice_page_lay_out(ScreenStack *stack, const char *title, const char *subtitle,
                                   float phone_beside_width);

/* The task, the feedback on the player's move, and the moves so far. */
void task_card_draw(Gui *gui, const PracticePage *page, const Practice *practice, TaskCard card);

/* `full` if the card has room for it, and otherwise `brief`. */
const char *task_card_choose_words(const Gui *gui, const PracticePage *page, const char *full, const char *brief);

/* That card; and the count, with the buttons that step through a line. */
void practice_page_run_card(Gui *gui, const PracticePage *page, Practice *practice, TaskCard card);

/* The left of the two plain buttons, and the right. */
bool practice_page_run_tool(Gui *gui, const PracticePage *page, Button button);
void practice_page_run_hint(Gui *gui, const PracticePage *page, Practice *practice);

/* Fills the main button's place: with whose move it is, or after a mistake with the way to try again. If
 * the task is done, or there is none, it draws nothing and returns true. */
bool practice_page_run_until_done(Gui *gui, const PracticePage *page, Practice *practice);

/* A slanted plate with an icon and a figure, for the head of a screen. */
void practice_page_draw_plate(Gui *gui, Rect rect, const char *icon, const char *text, Colour colour);

/* Pips under a heading, at the right of the head; or with no room there, a strip along its foot. */
void practice_page_draw_meter(Gui *gui, const PracticePage *page, const char *heading, int lit, int count);

/* A mint tick in a circle, for something that is done. */
void practice_page_draw_tick(Gui *gui, Point centre, float diameter);
