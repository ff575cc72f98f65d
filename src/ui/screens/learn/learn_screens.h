/* The Learn and Puzzles screens, and those that they lead to. */
#pragma once

#include "learn/learn.h"
#include "ui/kit/play_mode.h"

extern const PlayMode CHALLENGE_MODE;

void learn_screen_open(ScreenStack *stack);
void puzzles_screen_open(ScreenStack *stack);
void openings_screen_open(ScreenStack *stack);

/* `opening` is a place in NAMED_OPENINGS, and `side` the player's. */
void drill_screen_open(ScreenStack *stack, int opening, Side side);

/* `index` is in the course, which must have been readable. */
void lesson_screen_open(ScreenStack *stack, size_t index);

/* The lesson with this id, which closes when it is finished, back to the screen that led to it. */
void lesson_screen_open_aside(ScreenStack *stack, const char *id);

Colour lesson_screen_colour(const Theme *theme, const Lesson *lesson);

/* The puzzles, with the progress read afresh. It is NULL if they cannot be read, which the player is told; or if they
 * have yet to arrive, and then `route` is taken when they do. */
const PuzzleList *puzzle_wait_for_list(ScreenStack *stack, Route route);

/* These need the puzzles to have been readable. `puzzle` is in that list. */
void puzzle_screen_open_listed(ScreenStack *stack, const Puzzle *puzzle);
void puzzle_screen_open_revisit(ScreenStack *stack, const Revisit *revisit);
void rush_screen_open(ScreenStack *stack);
void filter_screen_open(ScreenStack *stack);
void progress_screen_open(ScreenStack *stack);

/* Puzzles on one idea, whatever the player's filter says. */
void puzzle_screen_open_idea(ScreenStack *stack, Idea idea);

void puzzle_screen_open_daily(ScreenStack *stack);
void idea_dialog_open(ScreenStack *stack, const Route *route);

/* Today's difficulty or the streak, for the title screen. */
ShortText puzzle_screen_describe_daily(ScreenStack *stack);

/* "Black to play and win". */
ShortText puzzle_screen_describe_task(const Puzzle *puzzle);
