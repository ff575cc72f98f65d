/* What the tests of lessons and puzzles work on: the shipped files, a solver, and a folder of the player's. */
#pragma once

#include "engine/engine.h"
#include "learn/lesson.h"
#include "learn/puzzle.h"

typedef struct Bench {
    Folders folders;
    Engine *engine;
    Course course;
    PuzzleList puzzles;
} Bench;

/* For cmocka_run_group_tests: the state is a Bench. */
int bench_set_up(void **state);
int bench_tear_down(void **state);
