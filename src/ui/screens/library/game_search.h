/* Finds the games that match what was typed, a slice at a time, so that no file is large enough to hold up a frame. */
#pragma once

#include "ui/screens/library/game_source.h"

/* Nobody scrolls further, and a longer list would outrun a float's precision. A narrower search reaches the rest. */
enum { GAME_SEARCH_MOST_LISTED = 20000 };

/* Zeroed, it is at the start. Zero it again when the words or the source change. */
typedef struct GameSearch {
    size_t next; /* the first game that has not been looked at */
    int match_count, listed_count;
    uint32_t listed[GAME_SEARCH_MOST_LISTED]; /* indices into the source */
} GameSearch;

/* Returns whether every game has been looked at. Each word must match, in any order; with none, all games do. */
bool game_search_advance(GameSearch *search, const GameSource *source, const char *words);
