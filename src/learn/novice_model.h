/* A model of a person who has read the lessons: a plain search that likes corners, moves and discs. It has no learned
 * weights, so the puzzles that it plays its way into, and their grades, stay the same as the engine improves. */
#pragma once

#include "learn/diagram.h"

/* The moves that look best, `depth` moves ahead. */
SquareSet novice_model_find_best_moves(const Diagram *diagram, int depth);

/* The moves that turn the most discs, or the fewest if that is the goal. */
SquareSet novice_model_find_greedy_moves(const Diagram *diagram);

/* From 1 to 5: by how far ahead one must look to find only `solutions`, by whether a greedy move fails, and by how long
 * the win must be carried. */
int novice_model_grade(const Diagram *diagram, SquareSet solutions);
