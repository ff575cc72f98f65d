/* The screens that the Learn and Puzzles screens lead to. */
#pragma once

#include "app/school.h"
#include "ui/kit/stage.h"

/* `index` is in the course, which the school must have been able to read. */
void lesson_screen_open(Stage *stage, size_t index);

Colour lesson_screen_colour(const Theme *theme, const Lesson *lesson);

/* These need the school to have read its puzzles. `index` is in that list. */
void puzzle_screen_open_listed(Stage *stage, size_t index);
void puzzle_screen_open_daily(Stage *stage);
void rush_screen_open(Stage *stage);

/* Opens the newest of the player's missed wins, of which there must be one. */
void puzzle_screen_open_missed_win(Stage *stage);

/* "Black to play and win". */
ShortText puzzle_screen_describe_task(const Puzzle *puzzle);
