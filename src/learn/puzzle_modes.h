/* Which puzzle comes next: for the day, and in a rush. `list` is the shipped collection, easiest first. */
#pragma once

#include "learn/puzzle.h"

/* The puzzle of a day counted from 1970. It depends on nothing else, so everyone gets the same one, and none returns
 * until every puzzle of middling difficulty has had its day. */
const Puzzle *puzzle_of_day(const PuzzleList *list, int day);

enum { RUSH_MS = 3 * 60 * 1000 };

/* Puzzle number `round`, from 0, of the rush with this seed. They get harder and do not repeat. In all of them the
 * most discs win, because nobody in a hurry reads the small print. */
const Puzzle *puzzle_of_rush(const PuzzleList *list, uint64_t seed, int round);
