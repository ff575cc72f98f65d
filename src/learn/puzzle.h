/* Puzzles: endgames that the side to move can win. docs/learning.md describes their file. */
#pragma once

#include "base/folders.h"
#include "learn/diagram.h"

enum { PUZZLE_DIFFICULTY_COUNT = 5 };

/* So that the solver answers every move at once. */
enum { PUZZLE_MAX_EMPTIES = 20 };

/* From difficulty 1, at index 0. Give one to _() to show it. */
extern const char *const PUZZLE_DIFFICULTY_NAMES[PUZZLE_DIFFICULTY_COUNT];

/* Made from the position and the rules, so that progress survives a change in the collection. */
typedef struct PuzzleId {
    char chars[12];
} PuzzleId;

typedef struct Puzzle {
    PuzzleId id;
    Diagram diagram;
    SquareSet solutions; /* the winning moves: just one in a shipped puzzle */
    int score;           /* the mover's margin with perfect play */
    int difficulty;      /* from 1 to PUZZLE_DIFFICULTY_COUNT */
} Puzzle;

PuzzleId puzzle_make_id(const Diagram *diagram);

/* Zeroed, it is empty. */
typedef struct PuzzleList {
    Puzzle *puzzles;
    size_t count;
    size_t capacity;
} PuzzleList;

void puzzle_list_add(PuzzleList *list, const Puzzle *puzzle);
void puzzle_list_release(PuzzleList *list);

/* The puzzle, or NULL. */
const Puzzle *puzzle_list_find(const PuzzleList *list, PuzzleId id);

/* Adds the puzzles of the sections [puzzle 1], [puzzle 2] and so on. Release the list even after a failure. */
bool puzzle_list_take(Ini *ini, PuzzleList *list, Error *error);

/* Writes one such section; `index` is from 0. */
void puzzle_write(const Puzzle *puzzle, size_t index, Buffer *out);

/* The shipped collection, easiest first; never empty. */
bool puzzle_file_load(const Folders *folders, PuzzleList *out, Error *error);
void puzzle_file_format(const PuzzleList *list, Buffer *out);

/* The puzzle of a day counted from 1970, out of the shipped collection. It depends on nothing else, so everyone gets
 * the same one, and none returns until every puzzle of its difficulty has had its day. */
const Puzzle *puzzle_of_day(const PuzzleList *list, int day);

/* The easiest on Monday, and the hardest on Sunday. */
int puzzle_difficulty_of_day(int day);

enum { RUSH_MS = 3 * 60 * 1000 };

/* Puzzle number `round`, from 0, of the rush with this seed. They get harder and do not repeat. In all of them the
 * most discs win, because nobody in a hurry reads the small print. */
const Puzzle *puzzle_of_rush(const PuzzleList *list, uint64_t seed, int round);
