/* One thread's part in a search, and the limits that all the threads obey. */
#pragma once

#include "engine/board_tables.h"
#include "engine/engine.h"
#include "engine/table.h"

/* How sure ProbCut must be before it prunes. At CAUTION_EXACT it never does. */
typedef enum Caution { CAUTION_BOLD, CAUTION_FIRM, CAUTION_CAREFUL, CAUTION_EXACT } Caution;

/* Only scores strictly between the two matter. Outside them a search returns a bound (it fails soft). */
typedef struct Window {
    int alpha, beta;
} Window;

static inline Window window_flip(Window window) {
    return (Window){-window.beta, -window.alpha};
}

static inline Window window_above(int alpha) {
    return (Window){alpha, alpha + 1};
}

static inline bool window_is_null(Window window) {
    return window.beta == window.alpha + 1;
}

/* Rounds towards minus infinity, as C's division does not. */
static inline int round_down(int score, int grain) {
    return score - (score % grain + grain) % grain;
}

/* The discs in hand under a split supply, in a form that moves do not change, so that only a pass has to update it: for
 * the side that moves when the number of empty squares is even, or odd, twice its discs less that number. */
typedef struct Reserve {
    int surplus[2];
} Reserve;

typedef struct Budget {
    const atomic_bool *stop; /* may be NULL */
    int64_t deadline_us;
    uint64_t node_limit;
    _Atomic uint64_t nodes; /* as reported so far */
    atomic_bool is_spent;
} Budget;

/* A call that the thread which began the search makes now and then. */
typedef struct Pulse {
    void (*beat)(void *context); /* NULL on the other threads */
    void *context;
} Pulse;

typedef struct ThreadPool ThreadPool;
typedef struct Split Split;

enum { GUESS_BITS = 12 };

typedef struct Searcher {
    const BoardTables *tables;
    const Table *table;
    Budget *budget;
    ThreadPool *pool; /* NULL when searching alone */
    Split *split;     /* the innermost shared node that it is working under, or NULL */
    Pulse pulse;
    Caution caution;
    Reserve reserve;
    uint64_t nodes;                     /* not yet reported to the budget */
    uint64_t guesses[1 << GUESS_BITS];  /* recent evaluations, each below the top 48 bits of its position's check */
    uint16_t killers[SQUARE_COUNT + 1]; /* by empty squares: the last move to refute a line near the leaves */
} Searcher;

/* Adds its nodes to the budget's, and marks the budget as spent if any limit has been reached. */
void searcher_report(Searcher *searcher);

/* The depth of the shallow search with which ProbCut predicts one of `depth`. It keeps the parity, because the side
 * that moves last looks better than it is. */
static inline int searcher_probe_depth(int depth, int empties) {
    if (depth >= empties) {
        return int_max(empties - 10, 0) / 4 * 2 + empties % 2;
    }
    return depth < 3 ? 0 : depth / 5 * 2 + depth % 2;
}
