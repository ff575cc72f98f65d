#include "engine/root.h"

#include "base/clock.h"
#include "engine/thread_pool.h"

enum {
    ASPIRATION_WIDTH = 150,
    ASPIRATION_DEPTH = 5,
    SOLVING_LEAD = 14, /* a selective solve costs about as much as a search that stops this far short of the end */
    HURRIED_SOLVING_LEAD = 8, /* if the solve may be cut short, it pays to have a deeper answer in hand first */
    BOLD_SOLVE_EMPTIES = 17,  /* with fewer, the exact solve is too quick to gain from a selective one before it */
    FIRM_SOLVE_EMPTIES = 21,
    CAREFUL_SOLVE_EMPTIES = 28,
    PULSE_INTERVAL_US = 200000,
    TIME_RESERVE_US = 3000, /* for unwinding, and for the system's delays */
};

typedef struct Iteration {
    int depth;
    Caution caution;
} Iteration;

typedef struct Root {
    Task *task;
    Budget budget;
    int empties;
    bool scores_every_move;
    MoveScores scores;               /* best first; unless it scores every move, only the first score means anything */
    Position children[SQUARE_COUNT]; /* by move */
    int64_t next_pulse_us;
} Root;

static bool is_cancelled(const Root *root) {
    return searcher_is_cancelled(&root->task->searcher);
}

static bool is_exact(const Root *root, Iteration iteration) {
    return iteration.depth >= root->empties && iteration.caution == CAUTION_EXACT;
}

static int search_position(Task *task, const Position *position, int depth, Window window);

/* Nothing flips during the setup, so the kernels know nothing of it, and its few plies are searched here. */
static int search_setup(Task *task, const Position *position, int depth, Window window) {
    task->searcher.nodes++;
    searcher_report(&task->searcher);
    if (position_is_over(position, task->variant)) {
        return SCORE_PER_DISC * position_margin(position, task->variant, position->to_move);
    }
    if (position_must_pass(position, task->variant)) {
        const Position passed = position_pass(position);
        return -search_setup(task, &passed, depth, window_flip(window));
    }
    if (depth == 0 || searcher_is_cancelled(&task->searcher)) {
        return 0;
    }
    Progress progress = {.window = window, .best_score = -SCORE_INFINITE};
    SquareSet moves = position_find_moves(position, task->variant);
    for (Square move; !progress_is_refuted(&progress) && (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(position, task->variant, move);
        progress_note(&progress, move, -search_position(task, &next, depth - 1, window_flip(progress.window)));
    }
    return progress.best_score;
}

static int search_position(Task *task, const Position *position, int depth, Window window) {
    return position->setup_left > 0 ? search_setup(task, position, depth, window)
                                    : task->kernel->search(&task->searcher, position, depth, window);
}

static int search_move(Root *root, Square move, int depth, Window window) {
    return -search_position(root->task, &root->children[move], depth - 1, window_flip(window));
}

static void move_to_front(MoveScores *scores, int index) {
    const ScoredMove moved = scores->moves[index];
    for (; index > 0; index--) {
        scores->moves[index] = scores->moves[index - 1];
    }
    scores->moves[0] = moved;
}

/* Aspiration: a narrow window round the expected score is far cheaper than a full one. If the score falls outside,
 * the window moves there and the search is repeated. A known `floor` is a score that the move has already reached. */
static int find_score(Root *root, Square move, int depth, int guess, int floor) {
    const int grain = depth >= root->empties ? root->task->searcher.tables->grain : 1;
    int width = depth >= root->empties ? grain : depth >= ASPIRATION_DEPTH ? ASPIRATION_WIDTH : 2 * SCORE_INFINITE;
    int low = floor;
    int high = SCORE_INFINITE;
    guess = round_down(guess + grain / 2, grain);
    for (int attempt = 1; low < high; attempt++) {
        const Window window = {int_max(guess - width, low), int_min(guess + width, high)};
        guess = search_move(root, move, depth, window);
        if (is_cancelled(root) || (guess > window.alpha && guess < window.beta)) {
            return guess;
        }
        guess = int_clamp(guess, low, high);
        low = guess >= window.beta ? guess : low;
        high = guess <= window.alpha ? guess : high;
        width = grain == 1 || attempt % 3 == 0 ? 2 * width : width;
    }
    return low;
}

/* The best move so far gets a score, and each other move only has to be shown to be no better. */
static void search_for_best(Root *root, Iteration iteration) {
    MoveScores *scores = &root->scores;
    ScoredMove *best = &scores->moves[0];
    const int first_score = find_score(root, best->move, iteration.depth, best->score, -SCORE_INFINITE);
    if (is_cancelled(root)) {
        return;
    }
    best->score = first_score;
    for (int i = 1; i < scores->count && !is_cancelled(root); i++) {
        const int bound = search_move(root, scores->moves[i].move, iteration.depth, window_above(best->score));
        if (!is_cancelled(root) && bound > best->score) {
            move_to_front(scores, i);
            const int score = find_score(root, best->move, iteration.depth, bound, bound);
            best->score = is_cancelled(root) ? bound : score;
        }
    }
    best->is_exact = is_exact(root, iteration) && !is_cancelled(root);
}

void root_sort_scores(MoveScores *scores) {
    for (int sorted = 1; sorted < scores->count; sorted++) {
        const ScoredMove moved = scores->moves[sorted];
        int i = sorted;
        for (; i > 0 && scores->moves[i - 1].score < moved.score; i--) {
            scores->moves[i] = scores->moves[i - 1];
        }
        scores->moves[i] = moved;
    }
}

static Analysis describe(const Root *root, const ScoredMove *best) {
    const Task *task = root->task;
    Analysis analysis = {.move = best->move,
                         .score = best->score,
                         .is_exact = best->is_exact,
                         .depth = root->scores.depth,
                         .nodes = atomic_load(&root->budget.nodes) + task->searcher.nodes};
    Searcher reader = {.tables = task->searcher.tables, .table = task->searcher.table};
    Position position = *task->position;
    for (Square move = best->move; move != SQUARE_NONE && analysis.line_length < LINE_MAX_MOVES;) {
        analysis.line[analysis.line_length++] = move;
        position = position_play(&position, task->variant, move);
        if (position.setup_left > 0) {
            break;
        }
        if (squares_is_empty(task->kernel->find_moves(reader.tables, &position))) {
            position = position_pass(&position);
        }
        move = task->kernel->recall_move(&reader, &position);
    }
    return analysis;
}

static void tell_scores(const Root *root, MoveScores scores) {
    const SearchWatch *watch = &root->task->watch;
    if (watch->on_scores != NULL) {
        root_sort_scores(&scores);
        const Analysis best = describe(root, &scores.moves[0]);
        watch->on_scores(watch->context, &scores, &best);
    }
}

/* Scores from different depths do not compare well, so an iteration counts only if it is finished. */
static void search_for_all(Root *root, Iteration iteration) {
    MoveScores fresh = root->scores;
    for (ScoredMove *move = fresh.moves; move < fresh.moves + fresh.count; move++) {
        move->score = find_score(root, move->move, iteration.depth, move->score, -SCORE_INFINITE);
        move->is_exact = is_exact(root, iteration);
        if (is_cancelled(root)) {
            return;
        }
        if (move->is_exact) {
            tell_scores(root, fresh);
        }
    }
    root_sort_scores(&fresh);
    root->scores = fresh;
}

static void tell_progress(Root *root) {
    const SearchWatch *watch = &root->task->watch;
    if (watch->on_progress != NULL) {
        const Analysis so_far = describe(root, root->scores.moves);
        watch->on_progress(watch->context, &so_far);
        root->next_pulse_us = clock_now_us() + PULSE_INTERVAL_US;
    }
}

static void beat(void *context) {
    Root *root = context;
    if (root->task->watch.on_progress != NULL && clock_now_us() >= root->next_pulse_us) {
        tell_progress(root);
    }
}

/* Selective endgame iterations: ever more cautious solves, each of which leaves the next its move order and score. */
static Iteration choose_solving_iteration(int empties, Caution least) {
    static const int EMPTIES_NEEDED[] = {[CAUTION_BOLD] = BOLD_SOLVE_EMPTIES,
                                         [CAUTION_FIRM] = FIRM_SOLVE_EMPTIES,
                                         [CAUTION_CAREFUL] = CAREFUL_SOLVE_EMPTIES};
    while (least < CAUTION_EXACT && empties < EMPTIES_NEEDED[least]) {
        least++;
    }
    return (Iteration){empties, least};
}

/* Iterative deepening: each depth orders the moves for the next, and there is always an answer to stop with. The
 * iteration after the last has a depth of 0. */
static Iteration choose_next_iteration(const Root *root, Iteration iteration) {
    const SearchLimits *limits = &root->task->limits;
    if (iteration.depth >= root->empties) {
        return iteration.caution != CAUTION_EXACT ? choose_solving_iteration(root->empties, iteration.caution + 1)
                                                  : (Iteration){0};
    }
    const bool solves = limits->depth <= 0 || root->empties <= int_max(limits->depth, limits->exact_empties);
    const int lead = limits->time_ms > 0 || limits->nodes > 0 ? HURRIED_SOLVING_LEAD : SOLVING_LEAD;
    if (solves && iteration.depth + 1 >= root->empties - lead) {
        return choose_solving_iteration(root->empties, CAUTION_BOLD);
    }
    return solves || iteration.depth < limits->depth ? (Iteration){iteration.depth + 1, iteration.caution}
                                                     : (Iteration){0};
}

static void list_moves(Root *root) {
    const Task *task = root->task;
    SquareSet moves = position_find_moves(task->position, task->variant);
    if (!squares_is_empty(squares_without(moves, task->limits.ignored))) {
        moves = squares_without(moves, task->limits.ignored);
    }
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        root->scores.moves[root->scores.count++] = (ScoredMove){.move = move};
        root->children[move] = position_play(task->position, task->variant, move);
    }
}

/* The limits bind only from the second iteration. The first is one ply, and makes sure that there is a sensible answer.
 */
static void deepen(Root *root) {
    Task *task = root->task;
    const int64_t time_us = 1000 * task->limits.time_ms;

    root->empties = squares_count(position_empties(task->position, task->variant));
    root->budget = (Budget){.deadline_us = NEVER, .node_limit = UINT64_MAX};
    root->next_pulse_us = NEVER;
    task->searcher.budget = &root->budget;
    task->searcher.pulse = (Pulse){beat, root};
    list_moves(root);

    Iteration iteration = {1, root->empties == 1 ? CAUTION_EXACT : CAUTION_BOLD};
    search_for_all(root, iteration);
    root->budget.stop = task->watch.stop;
    root->budget.node_limit = task->limits.nodes > 0 ? task->limits.nodes : UINT64_MAX;
    root->budget.deadline_us =
        time_us > 0 ? task->began_us + time_us - int64_min(time_us / 4, TIME_RESERVE_US + time_us / 50) : NEVER;
    while (!is_cancelled(root)) {
        root->scores.depth = iteration.depth;
        tell_progress(root);
        tell_scores(root, root->scores);
        searcher_report(&task->searcher);
        iteration = choose_next_iteration(root, iteration);
        if (iteration.depth == 0 || is_cancelled(root)) {
            break;
        }
        task->searcher.caution = iteration.caution;
        (root->scores_every_move ? search_for_all : search_for_best)(root, iteration);
    }
}

Analysis root_find_best(Task *task) {
    Root root = {.task = task};
    deepen(&root);
    return describe(&root, root.scores.moves);
}

MoveScores root_score_all(Task *task) {
    Root root = {.task = task, .scores_every_move = true};
    deepen(&root);
    root.scores.nodes = describe(&root, root.scores.moves).nodes;
    return root.scores;
}
