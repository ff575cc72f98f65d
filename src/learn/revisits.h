/* The player's own mistakes, and the puzzles that they failed. Each comes back after ever more days, until it has been
 * solved REVISIT_STEPS times in a row. Days are local, and counted from 1970. */
#pragma once

#include "learn/puzzle.h"

enum { REVISIT_STEPS = 4, REVISITS_OF_A_KIND = 40, REVISITS_MAX_RETIRED = 256 };

typedef struct Revisit {
    Puzzle puzzle;
    bool is_own; /* from one of the player's games, and not from the collection */
    int due_day;
    int step; /* how often in a row it has been solved when due */
} Revisit;

/* Zeroed, it is empty. */
typedef struct Revisits {
    Revisit items[2 * REVISITS_OF_A_KIND]; /* oldest first; a new one crowds out the oldest of its kind */
    int count;
    PuzzleId retired[REVISITS_MAX_RETIRED]; /* the latest own mistakes to have left */
    int retired_count;
} Revisits;

/* The revisit, or NULL. */
const Revisit *revisits_find(const Revisits *revisits, PuzzleId id);

/* It is due at once. Does nothing if it is there already, or has been. */
void revisits_add_own(Revisits *revisits, const Puzzle *puzzle);

/* For a puzzle of the collection. Does nothing if it is there already. */
void revisits_add_failed(Revisits *revisits, const Puzzle *puzzle, int today);

/* These do nothing if it is not there. A success counts only when it is due. */
void revisits_note_failure(Revisits *revisits, PuzzleId id, int today);
void revisits_note_success(Revisits *revisits, PuzzleId id, int today);

/* 0 if it is due. */
int revisit_count_days_left(const Revisit *revisit, int today);

int revisits_count_due(const Revisits *revisits, int today);

/* The newest that is due; with `after`, the next older one, going round, and never that one. NULL if there is none. */
const Revisit *revisits_find_due(const Revisits *revisits, int today, const Puzzle *after);

bool revisits_take(Ini *ini, Revisits *revisits, Error *error);

/* It goes on with the section [puzzles], and then opens its own. */
void revisits_write(const Revisits *revisits, Buffer *out);
