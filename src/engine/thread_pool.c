#include "engine/thread_pool.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

enum { HELPER_STACK_SIZE = 8 << 20 }; /* some systems' default is too small for a long line on a wide board */

struct ThreadPool {
    pthread_mutex_t lock;
    pthread_cond_t changed; /* a node was offered, a helper left one, or the pool is closing */
    Split *open;
    Searcher model; /* the tables and budget of the search in progress */
    bool is_closing;
    int helper_count;
    pthread_t helpers[];
};

/* Whether the split still has work, and lies under `ancestor`; NULL is everyone's ancestor. */
static bool is_worth_joining(const Split *split, const Split *ancestor) {
    bool is_under = ancestor == NULL;
    for (const Split *above = split; above != NULL; above = above->parent) {
        if (atomic_load(&above->is_refuted)) {
            return false;
        }
        is_under = is_under || above == ancestor;
    }
    return is_under && split->next_move < split->move_count;
}

/* The deepest search on offer has the largest pieces of work, and so the least overhead. */
static Split *choose_split(const ThreadPool *pool, const Split *ancestor) {
    Split *best = NULL;
    for (Split *split = pool->open; split != NULL; split = split->next_open) {
        if ((best == NULL || split->depth > best->depth) && is_worth_joining(split, ancestor)) {
            best = split;
        }
    }
    return best;
}

/* Helps at one node, or sleeps until something changes. The lock is held on entry and on return. */
static void help_or_wait(ThreadPool *pool, const Split *ancestor, Pulse pulse) {
    Split *split = choose_split(pool, ancestor);
    if (split == NULL) {
        pthread_cond_wait(&pool->changed, &pool->lock);
        return;
    }
    Searcher searcher = pool->model;
    searcher.split = split;
    searcher.pulse = pulse;
    searcher.caution = split->caution;
    searcher.reserve = split->reserve;
    split->helper_count++;
    pthread_mutex_unlock(&pool->lock);
    split->work(&searcher, split);
    searcher_report(&searcher);
    pthread_mutex_lock(&pool->lock);
    split->helper_count--;
    pthread_cond_broadcast(&pool->changed);
}

static void *run_helper(void *argument) {
    ThreadPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_closing) {
        help_or_wait(pool, NULL, (Pulse){0});
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

ThreadPool *thread_pool_create(int helper_count, Error *error) {
    ThreadPool *pool = memory_allocate(1, sizeof *pool + (size_t)helper_count * sizeof pool->helpers[0]);
    pool->model.pool = pool;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, HELPER_STACK_SIZE);
    while (pool->helper_count < helper_count &&
           pthread_create(&pool->helpers[pool->helper_count], &attributes, run_helper, pool) == 0) {
        pool->helper_count++;
    }
    pthread_attr_destroy(&attributes);
    if (pool->helper_count < helper_count) {
        thread_pool_destroy(pool);
        error_set(error, NOWHERE, "cannot start %d threads", helper_count + 1);
        return NULL;
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool) {
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->helper_count; i++) {
        pthread_join(pool->helpers[i], NULL);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static void offer(ThreadPool *pool, const Searcher *owner, Split *split) {
    split->parent = owner->split;
    split->caution = owner->caution;
    split->reserve = owner->reserve;
    pthread_mutex_lock(&pool->lock);
    pool->model.tables = owner->tables;
    pool->model.table = owner->table;
    pool->model.budget = owner->budget;
    split->next_open = pool->open;
    pool->open = split;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

/* While its helpers finish, the owner helps them in turn. It takes no other work, which could keep it away too long. */
static void withdraw(ThreadPool *pool, const Split *split, Pulse pulse) {
    pthread_mutex_lock(&pool->lock);
    Split **link = &pool->open;
    while (*link != split) {
        link = &(*link)->next_open;
    }
    *link = split->next_open;
    while (split->helper_count > 0) {
        help_or_wait(pool, split, pulse);
    }
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_share(Searcher *owner, Split *split) {
    offer(owner->pool, owner, split);
    owner->split = split;
    split->work(owner, split);
    owner->split = split->parent;
    withdraw(owner->pool, split, owner->pulse);
}

int thread_pool_take_move(ThreadPool *pool, Split *split, Window *window) {
    pthread_mutex_lock(&pool->lock);
    const bool has_work = split->next_move < split->move_count && !progress_is_refuted(&split->progress);
    const int index = has_work ? split->next_move++ : -1;
    *window = split->progress.window;
    pthread_mutex_unlock(&pool->lock);
    return index;
}

void thread_pool_note_score(ThreadPool *pool, Split *split, int cell, int score) {
    pthread_mutex_lock(&pool->lock);
    progress_note(&split->progress, cell, score);
    if (progress_is_refuted(&split->progress)) {
        atomic_store(&split->is_refuted, true);
    }
    pthread_mutex_unlock(&pool->lock);
}
