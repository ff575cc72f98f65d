/* Which puzzles the player wants to meet. */
#pragma once

#include "learn/puzzle.h"

typedef enum Boards {
    BOARDS_PLAIN,  /* 8x8 without holes, where most discs win */
    BOARDS_OTHER,  /* any other on which they do */
    BOARDS_FEWEST, /* where fewest win */
    BOARDS_ALL,
    BOARDS_COUNT
} Boards;

/* A theme is one of these, or from FILTER_FIRST_IDEA on an idea, in their order. */
enum {
    FILTER_ANY,
    FILTER_ENDGAMES,
    FILTER_MIDGAMES,
    FILTER_FIRST_IDEA,
    FILTER_THEME_COUNT = FILTER_FIRST_IDEA + IDEA_COUNT - 1
};

/* Zeroed, it is a newcomer's. */
typedef struct PuzzleFilter {
    Boards boards;
    int theme;
} PuzzleFilter;

/* Give these to _(). */
extern const char *const BOARDS_TITLES[BOARDS_COUNT];
const char *puzzle_filter_title_theme(int theme);

bool puzzle_filter_admits(PuzzleFilter filter, const Puzzle *puzzle);
int puzzle_filter_count(PuzzleFilter filter, const PuzzleList *list);

/* For an idea other than IDEA_NONE: on plain boards if it has puzzles there, and otherwise on all. */
PuzzleFilter puzzle_filter_for_idea(Idea idea, const PuzzleList *list);

/* The keys `boards` and `theme` of the section [puzzles]. */
bool puzzle_filter_take(Ini *ini, PuzzleFilter *filter, Error *error);
void puzzle_filter_write(PuzzleFilter filter, Buffer *out);
