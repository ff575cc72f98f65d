/* Why a puzzle's solution is right. The engine works out two lines once; the coach's reasons then follow from those and
 * the rules alone, so a puzzle is explained at once, and the same whatever weights the engine has. */
#pragma once

#include "learn/puzzle.h"

/* Plays out the puzzle's line and its rival from their first moves, and sets its idea. If it has no rival yet, it must
 * be a win, and gets the best move that is no solution. `stop` may be NULL; once it is set, the result is worthless. */
void solution_play_out(Engine *engine, Puzzle *puzzle, const atomic_bool *stop);

/* The set piece that the solution plays; else the lasting fault of the rival, which it avoids; else its first merit. */
Idea solution_find_idea(const Puzzle *puzzle);

/* The solution with its merits. One that bears on the puzzle's idea comes first. */
Judgement solution_judge_line(const Puzzle *puzzle);

/* The rival, which must be there, with its faults. */
Judgement solution_judge_rival(const Puzzle *puzzle);

/* From 1 to PUZZLE_DIFFICULTY_COUNT for a PUZZLE_MOVE: by how many of a few shallow searches miss the solutions.
 * A set piece is never easy, since it has to be known. */
int solution_grade_move(Engine *engine, const Puzzle *puzzle);
