#include "engine/crew.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

enum { HELPER_STACK_SIZE = 8 << 20 }; /* some systems' default is too small for a long line on a wide board */

struct Crew {
    pthread_mutex_t lock;
    pthread_cond_t changed; /* a node was offered, a helper left one, or the crew is closing */
    Split *open;
    Searcher model; /* the arena, table and budget of the search in progress */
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
static Split *choose_split(const Crew *crew, const Split *ancestor) {
    Split *best = NULL;
    for (Split *split = crew->open; split != NULL; split = split->next_open) {
        if ((best == NULL || split->depth > best->depth) && is_worth_joining(split, ancestor)) {
            best = split;
        }
    }
    return best;
}

/* Helps at one node, or sleeps until something changes. The lock is held on entry and on return. */
static void help_or_wait(Crew *crew, const Split *ancestor, Pulse pulse) {
    Split *split = choose_split(crew, ancestor);
    if (split == NULL) {
        pthread_cond_wait(&crew->changed, &crew->lock);
        return;
    }
    Searcher searcher = crew->model;
    searcher.split = split;
    searcher.pulse = pulse;
    searcher.caution = split->caution;
    searcher.reserve = split->reserve;
    split->helper_count++;
    pthread_mutex_unlock(&crew->lock);
    split->work(&searcher, split);
    searcher_report(&searcher);
    pthread_mutex_lock(&crew->lock);
    split->helper_count--;
    pthread_cond_broadcast(&crew->changed);
}

static void *run_helper(void *argument) {
    Crew *crew = argument;
    pthread_mutex_lock(&crew->lock);
    while (!crew->is_closing) {
        help_or_wait(crew, NULL, (Pulse){0});
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

Crew *crew_create(int helper_count, Error *error) {
    Crew *crew = memory_allocate(1, sizeof *crew + (size_t)helper_count * sizeof crew->helpers[0]);
    crew->model.crew = crew;
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, HELPER_STACK_SIZE);
    while (crew->helper_count < helper_count &&
           pthread_create(&crew->helpers[crew->helper_count], &attributes, run_helper, crew) == 0) {
        crew->helper_count++;
    }
    pthread_attr_destroy(&attributes);
    if (crew->helper_count < helper_count) {
        crew_destroy(crew);
        error_set(error, NOWHERE, "cannot start %d threads", helper_count + 1);
        return NULL;
    }
    return crew;
}

void crew_destroy(Crew *crew) {
    if (crew == NULL) {
        return;
    }
    pthread_mutex_lock(&crew->lock);
    crew->is_closing = true;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->helper_count; i++) {
        pthread_join(crew->helpers[i], NULL);
    }
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}

static void offer(Crew *crew, const Searcher *owner, Split *split) {
    split->parent = owner->split;
    split->caution = owner->caution;
    split->reserve = owner->reserve;
    pthread_mutex_lock(&crew->lock);
    crew->model.arena = owner->arena;
    crew->model.table = owner->table;
    crew->model.budget = owner->budget;
    split->next_open = crew->open;
    crew->open = split;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

/* While its helpers finish, the owner helps them in turn. It takes no other work, which could keep it away too long. */
static void withdraw(Crew *crew, const Split *split, Pulse pulse) {
    pthread_mutex_lock(&crew->lock);
    Split **link = &crew->open;
    while (*link != split) {
        link = &(*link)->next_open;
    }
    *link = split->next_open;
    while (split->helper_count > 0) {
        help_or_wait(crew, split, pulse);
    }
    pthread_mutex_unlock(&crew->lock);
}

void crew_share(Searcher *owner, Split *split) {
    offer(owner->crew, owner, split);
    owner->split = split;
    split->work(owner, split);
    owner->split = split->parent;
    withdraw(owner->crew, split, owner->pulse);
}

int crew_take_move(Crew *crew, Split *split, Window *window) {
    pthread_mutex_lock(&crew->lock);
    const bool has_work = split->next_move < split->move_count && !progress_is_refuted(&split->progress);
    const int index = has_work ? split->next_move++ : -1;
    *window = split->progress.window;
    pthread_mutex_unlock(&crew->lock);
    return index;
}

void crew_note_score(Crew *crew, Split *split, int cell, int score) {
    pthread_mutex_lock(&crew->lock);
    progress_note(&split->progress, cell, score);
    if (progress_is_refuted(&split->progress)) {
        atomic_store(&split->is_refuted, true);
    }
    pthread_mutex_unlock(&crew->lock);
}
