/* Turns the errors of a player's game into puzzles. Whatever takes an engine belongs in a job. */
#pragma once

#include "coach/review.h"
#include "learn/puzzle.h"

enum { MISTAKES_PER_GAME = 3 };

typedef struct Mistakes {
    Judgement judgements[MISTAKES_PER_GAME];
    int count;
} Mistakes;

/* The mistakes and blunders of `side`, from the move at `first` on, that most changed its chance of winning. Of those
 * that miss the same move, only one is taken. */
Mistakes mistakes_choose(const Review *review, Side side, int first);

/* A short endgame that was thrown away is to be won; elsewhere each move that a review would call good, or that is
 * proved to win, is a solution. Fails if a Diagram cannot hold the rules, if the move played is such a one, or if
 * `stop`, which may be NULL, is set. */
bool mistakes_make_puzzle(Engine *engine, const Variant *variant, const Judgement *judgement, const atomic_bool *stop,
                          Puzzle *out);
