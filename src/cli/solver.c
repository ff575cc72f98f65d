#include "cli/solver.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/worker.h"
#include "cli/figures.h"

#include <pthread.h>
#include <stdlib.h>

enum { TICK_MS = 100 };

struct Solver {
    Console *console;
    const Interrupt *interrupt;
    Engine *engine;
    Worker *worker;

    const Variant *variant;
    const Position *position;
    SolveScope scope;
    Solution solution;

    pthread_mutex_t mutex; /* guards `so_far` */
    Analysis so_far;
};

Solver *solver_create(Console *console, const Interrupt *interrupt, const EngineOptions *options, Error *error) {
    Solver *solver = memory_allocate(1, sizeof *solver);
    solver->console = console;
    pthread_mutex_init(&solver->mutex, NULL);
    solver->interrupt = interrupt;
    solver->engine = engine_create(&console->folders, options, error);
    solver->worker = solver->engine != NULL ? worker_create((Waker){0}, error) : NULL;
    if (solver->worker == NULL) {
        solver_destroy(solver);
        return NULL;
    }
    return solver;
}

void solver_destroy(Solver *solver) {
    if (solver == NULL) {
        return;
    }
    worker_destroy(solver->worker);
    engine_destroy(solver->engine);
    pthread_mutex_destroy(&solver->mutex);
    free(solver);
}

static void note_progress(void *context, const Analysis *so_far) {
    Solver *solver = context;
    pthread_mutex_lock(&solver->mutex);
    solver->so_far = *so_far;
    pthread_mutex_unlock(&solver->mutex);
}

/* Equal moves go in the board's order, which does not depend on how the threads raced. */
static int compare_moves(const void *a, const void *b) {
    const ScoredMove *first = a;
    const ScoredMove *second = b;
    return first->score != second->score ? second->score - first->score : first->move - second->move;
}

static void solve(void *job, const atomic_bool *stop) {
    Solver *solver = job;
    Solution *solution = &solver->solution;
    const SearchWatch watch = {stop, note_progress, solver};
    const SearchLimits none = {0};
    /* So that a position's nodes and time do not depend on what was solved before it. */
    engine_forget(solver->engine);
    if (solver->scope == SOLVE_BEST_MOVE || squares_is_empty(position_find_moves(solver->position, solver->variant))) {
        solution->best = engine_search(solver->engine, solver->variant, solver->position, none, &watch);
        solution->all.count = 0;
        return;
    }
    solution->all = engine_score_moves(solver->engine, solver->variant, solver->position, none, &watch);
    qsort(solution->all.moves, (size_t)solution->all.count, sizeof(ScoredMove), compare_moves);
    const ScoredMove *best = &solution->all.moves[0];
    solution->best = (Analysis){.move = best->move, .score = best->score, .nodes = solution->all.nodes};
}

static ShortText describe_progress(Solver *solver, int64_t began_us) {
    pthread_mutex_lock(&solver->mutex);
    const Analysis so_far = solver->so_far;
    pthread_mutex_unlock(&solver->mutex);
    const ShortText time = figure_duration(figure_seconds_since(began_us));
    if (so_far.depth == 0) {
        return time;
    }
    return text_format("%s, %s nodes; so far %s, about %+.1f", time.chars, figure_count(so_far.nodes).chars,
                       square_name(so_far.move).chars, (double)so_far.score / SCORE_PER_DISC);
}

const Solution *solver_solve(Solver *solver, const Variant *variant, const Position *position, SolveScope scope) {
    solver->variant = variant;
    solver->position = position;
    solver->scope = scope;
    solver->so_far = (Analysis){0};
    const int64_t began_us = clock_now_us();
    worker_start(solver->worker, solve, solver);
    while (!interrupt_was_pressed(solver->interrupt)) {
        if (worker_wait_for(solver->worker, TICK_MS)) {
            solver->solution.seconds = figure_seconds_since(began_us);
            return &solver->solution;
        }
        console_show_progress(solver->console, "Solving: %s", describe_progress(solver, began_us).chars);
    }
    worker_cancel(solver->worker);
    console_note(solver->console, "outflank-cli: stopped unsolved after %s", describe_progress(solver, began_us).chars);
    return NULL;
}
