/* Which puzzle comes next: on a day, in a rush, and for a player. */
#pragma once

#include "learn/progress.h"

/* The puzzle of a day counted from 1970, out of the shipped collection. It depends on nothing else, so everyone gets
 * the same one, and none returns until every puzzle of its difficulty has had its day. */
const Puzzle *puzzle_of_day(const PuzzleList *list, int day);

/* The easiest on Monday, and the hardest on Sunday. */
int puzzle_difficulty_of_day(int day);

enum { RUSH_MS = 3 * 60 * 1000 };

/* Puzzle number `round`, from 0, of the rush with this seed. They are endgames that get harder, and do not
 * repeat while there are others. They all have the same goal, because nobody in a hurry reads the small print. */
const Puzzle *puzzle_of_rush(const PuzzleList *list, Boards boards, uint64_t seed, int round);

/* Of those that pass the filter and that the player has not met, one nearest to their rating; or NULL. It is never
 * `after`, the one on show. If that is NULL, it is the first such in the list. */
const Puzzle *puzzle_of_rating(const PuzzleList *list, const LearnProgress *progress, PuzzleFilter filter,
                               const Puzzle *after);
