/* Helper threads, and the nodes that they share (Young Brothers Wait). A node is offered only once its first move has
 * failed to refute it, because by then all its moves will most likely have to be searched, so little work is wasted. */
#pragma once

#include "engine/searcher.h"

/* A node's search so far. */
typedef struct Progress {
    Window window; /* alpha rises as moves are searched */
    int best_score, best_cell;
} Progress;

static inline void progress_note(Progress *progress, int cell, int score) {
    if (score > progress->best_score) {
        progress->best_score = score;
        progress->best_cell = cell;
        progress->window.alpha = int_max(progress->window.alpha, score);
    }
}

static inline bool progress_is_refuted(const Progress *progress) {
    return progress->best_score >= progress->window.beta;
}

struct Split {
    /* Set by the node's owner, and then only read. */
    void (*work)(Searcher *searcher, Split *split); /* searches moves until thread_pool_take_move has no more */
    const void *node, *moves;                       /* in the kernel's own types */
    int depth, move_count;

    /* Set by the owner, and then guarded by the pool's lock. */
    int next_move;
    Progress progress;

    /* The pool's own. */
    Caution caution;
    Reserve reserve;
    Split *parent, *next_open;
    int helper_count;
    atomic_bool is_refuted;
};

ThreadPool *thread_pool_create(int helper_count, Error *error);
void thread_pool_destroy(ThreadPool *pool);

/* Searches the node's remaining moves with any helpers that are free, and returns when all of them have left it. */
void thread_pool_share(Searcher *owner, Split *split);

/* The index of a move that no one has taken, with the window to search it in; or -1. */
int thread_pool_take_move(ThreadPool *pool, Split *split, Window *window);
void thread_pool_note_score(ThreadPool *pool, Split *split, int cell, int score);

/* Whether the work in hand is no longer wanted. If so, the scores that come back from it mean nothing. */
static inline bool searcher_is_cancelled(const Searcher *searcher) {
    for (const Split *split = searcher->split; split != NULL; split = split->parent) {
        if (atomic_load_explicit(&split->is_refuted, memory_order_relaxed)) {
            return true;
        }
    }
    return atomic_load_explicit(&searcher->budget->is_spent, memory_order_relaxed);
}
