/* Finds puzzles on each of the coach's ideas, in the engine's games against itself. */
#pragma once

#include "learn/puzzle.h"

/* A best move must beat every other by THEME_GAP discs: by proof, or in a search THEME_DEPTH moves deep. */
enum { THEME_GAP = 6, THEME_DEPTH = 14 };

typedef struct ThemePlan {
    Variant variant;
    int each;  /* for each task and idea, not counting the daily puzzles */
    Idea only; /* IDEA_NONE for all */
} ThemePlan;

/* Plays one game, and adds at most one puzzle of each task that the plan still lacks, and that the list does not have,
 * however it is turned or coloured. */
void theme_maker_play(Engine *engine, const ThemePlan *plan, Random *random, PuzzleList *list);
