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

/* These need the puzzles to have been readable. `index` is in that list. */
void puzzle_screen_open_listed(ScreenStack *stack, size_t index);
void rush_screen_open(ScreenStack *stack);

void puzzle_screen_open_daily(ScreenStack *stack);

/* Today's difficulty or the streak, for the title screen. */
ShortText puzzle_screen_describe_daily(ScreenStack *stack);

/* Opens the newest of the player's missed wins, of which there must be one. */
void puzzle_screen_open_missed_win(ScreenStack *stack);

/* "Black to play and win". */
ShortText puzzle_screen_describe_task(const Puzzle *puzzle);
