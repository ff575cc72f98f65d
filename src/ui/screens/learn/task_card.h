/* The card beside a practice board: the task, the feedback on the player's move, and the moves so far. */
#pragma once

#include "ui/screens/learn/practice.h"

typedef struct TaskCard {
    const char *heading;
    const char *text;
    const char *portrait; /* NULL shows the disc that the player has */
    Colour colour;
} TaskCard;

void task_card_draw(Gui *gui, Rect rect, const Practice *practice, TaskCard card);
