/* The road screen's parts, and the state that they share. */
#pragma once

#include "ui/kit/screen_stack.h"

typedef struct Road {
    Opponent opponents[LEVEL_COUNT];
    Position samples[LEVEL_COUNT]; /* from early in a game on each home board, for its picture */
    int picked;                    /* the stage on the card */
} Road;

/* The twelve stages, climbing from the bottom left. Returns true if a key has asked to play the picked one. */
bool road_map_run(Gui *gui, Road *road, const Ladder *ladder, Rect rect);

void stage_card_run(ScreenStack *stack, Road *road, Rect rect);

/* Does what the card's main button does. */
void stage_card_press(ScreenStack *stack, const Road *road);
