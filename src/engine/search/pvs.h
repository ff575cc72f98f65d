/* The main search: principal-variation search, to a depth or to the end of the game. */
#pragma once

#include "engine/search/probcut.h"

enum {
    NODES_PER_REPORT = 2048,
    TRANSPOSITION_DEPTH = 5, /* from here, the children are looked up before any is searched */
    SHARED_DEPTH = 7,        /* from here, a node is big enough to share between threads */
    SHARED_EMPTIES = 14,     /* likewise, when solving */
};

/* Move ordering changes how long a search takes, never what an exact one finds. */
enum {
    MOBILITY_WEIGHT = 20,  /* hundredths of a disc for a point of rank_by_mobility */
    HOPELESS_MARGIN = 800, /* moves that look this far below alpha need no order among themselves */
    AMPLE_MARGIN = 2000,   /* nor do moves that look this far above beta */
};

/* The depth of the searches that rank a node's moves: the bigger the tree below, the more a good order is worth. */
static inline int choose_ranking_depth(int depth, int empties) {
    return depth >= empties ? int_clamp((empties - 16) / 2, 0, 8) : int_clamp((depth - 6) / 3, 0, 4);
}

static void list_moves(const Searcher *searcher, const Node *node, Bits moves, MoveList *list) {
    for (list->count = 0; bits_any(moves); list->count++) {
        Move *move = &list->moves[list->count];
        move->cell = bits_take(&moves);
        move->flips = board_flips(searcher->tables, node->board, move->cell);
        rank_move(list, list->count, 0);
        table_prefetch(searcher->table, make_key(searcher, board_play(node->board, move->cell, move->flips)));
    }
}

/* Ranks by shallow search. A solve also prefers the moves that are quick to prove. */
static void rank_moves(Searcher *searcher, const Node *node, int depth, Window window, MoveList *list) {
    const BoardTables *tables = searcher->tables;
    const int ranking_depth = choose_ranking_depth(depth, node->empties);
    const Window wider = {int_max(window.alpha - HOPELESS_MARGIN, -SCORE_INFINITE),
                          int_min(window.beta + AMPLE_MARGIN, SCORE_INFINITE)};
    const Caution caution = searcher->caution;
    searcher->caution = CAUTION_BOLD;
    for (Move *move = list->moves; move < list->moves + list->count; move++) {
        Node next;
        node_play(tables, node, move->cell, move->flips, &next);
        int rank = -search(searcher, &next, ranking_depth, window_flip(wider));
        if (depth >= node->empties) {
            move->replies = board_moves(tables, next.board);
            rank += MOBILITY_WEIGHT * rank_by_mobility(tables, next.board, move);
        }
        rank_move(list, (int)(move - list->moves), rank);
    }
    searcher->caution = caution;
}

/* Principal-variation search: after the first move, a null window shows more cheaply that each other move is no
 * better. Only a move that proves better is searched again, for its score. */
static int search_move(Searcher *searcher, const Node *node, const Move *move, int depth, Window window,
                       bool is_first) {
    Node next;
    node_play(searcher->tables, node, move->cell, move->flips, &next);
    if (!is_first && !window_is_null(window)) {
        const int score = -search(searcher, &next, depth - 1, window_flip(window_above(window.alpha)));
        if (score <= window.alpha || score >= window.beta) {
            return score;
        }
    }
    return -search(searcher, &next, depth - 1, window_flip(window));
}

static void work_on_split(Searcher *searcher, Split *split) {
    const Move *const *moves = split->moves;
    Window window;
    for (int i; (i = thread_pool_take_move(searcher->pool, split, &window)) >= 0;) {
        const int score = search_move(searcher, split->node, moves[i], split->depth, window, false);
        if (!searcher_is_cancelled(searcher)) {
            thread_pool_note_score(searcher->pool, split, moves[i]->cell, score);
        }
    }
}

static void share_moves(Searcher *searcher, const Node *node, int depth, MoveList *list, int first,
                        Progress *progress) {
    const Move *sorted[CELL_COUNT];
    for (int i = first; i < list->count; i++) {
        sorted[i] = pick_move(list, i);
    }
    Split split = {.work = work_on_split,
                   .node = node,
                   .moves = sorted,
                   .depth = depth,
                   .move_count = list->count,
                   .next_move = first,
                   .progress = *progress};
    thread_pool_share(searcher, &split);
    *progress = split.progress;
}

static inline bool entry_suffices(const Searcher *searcher, const Entry *entry, int depth) {
    return entry->depth >= depth && entry->caution >= (int)searcher->caution;
}

/* Enhanced transposition cut-off: if the table already shows that one of the moves refutes, none needs searching. */
static bool find_known_refutation(const Searcher *searcher, const Node *node, int depth, const MoveList *list,
                                  Progress *progress) {
    for (const Move *move = list->moves; move < list->moves + list->count; move++) {
        const Key key = make_key(searcher, board_play(node->board, move->cell, move->flips));
        Entry entry;
        if (table_find(searcher->table, key, &entry) && entry_suffices(searcher, &entry, depth - 1) &&
            -entry.upper >= progress->window.beta) {
            progress_note(progress, move->cell, -entry.upper);
            return true;
        }
    }
    return false;
}

static void search_listed_moves(Searcher *searcher, const Node *node, int depth, Bits moves, Progress *progress) {
    MoveList list;
    list_moves(searcher, node, moves, &list);
    if (depth >= TRANSPOSITION_DEPTH && find_known_refutation(searcher, node, depth, &list, progress)) {
        return;
    }
    if (list.count > 1) {
        rank_moves(searcher, node, depth, progress->window, &list);
    }
    const bool is_big = searcher->pool != NULL && depth >= (depth >= node->empties ? SHARED_EMPTIES : SHARED_DEPTH);
    for (int i = 0; i < list.count && !progress_is_refuted(progress); i++) {
        const bool is_first = progress->best_cell == NO_CELL;
        if (is_big && !is_first && i + 1 < list.count) {
            share_moves(searcher, node, depth, &list, i, progress);
            return;
        }
        const Move *move = pick_move(&list, i);
        progress_note(progress, move->cell, search_move(searcher, node, move, depth, progress->window, is_first));
    }
}

/* The table's move goes first and alone: it so often refutes that ranking the others would be wasted. */
static Progress search_moves(Searcher *searcher, const Node *node, int depth, Window window, Bits moves, int hint) {
    Progress progress = {.window = window, .best_score = -SCORE_INFINITE, .best_cell = NO_CELL};
    if (hint != NO_CELL && bits_has(moves, hint)) {
        const Move move = {.cell = hint, .flips = board_flips(searcher->tables, node->board, hint)};
        progress_note(&progress, hint, search_move(searcher, node, &move, depth, window, true));
        moves ^= bits_only(hint);
    }
    if (!progress_is_refuted(&progress)) {
        search_listed_moves(searcher, node, depth, moves, &progress);
    }
    return progress;
}

static void remember(const Searcher *searcher, Key key, int depth, Window window, int score, int cell) {
    table_store(searcher->table, key,
                (Entry){.lower = score > window.alpha ? score : -SCORE_INFINITE,
                        .upper = score < window.beta ? score : SCORE_INFINITE,
                        .cell = score > window.alpha ? cell : NO_CELL,
                        .depth = depth,
                        .caution = searcher->caution});
}

static int search_interior(Searcher *searcher, const Node *node, int depth, Window window, Bits moves) {
    const Key key = make_key(searcher, node->board);
    Entry entry = {.cell = NO_CELL};
    if (table_find(searcher->table, key, &entry) && entry_suffices(searcher, &entry, depth)) {
        if (entry.lower >= window.beta || entry.lower == entry.upper) {
            return entry.lower;
        }
        if (entry.upper <= window.alpha) {
            return entry.upper;
        }
    }
    if (depth == node->empties) {
        const int cap = SCORE_PER_DISC *
                        cap_by_stability(searcher->tables, node->board, node->empties, window.alpha / SCORE_PER_DISC);
        if (cap <= window.alpha) {
            return cap;
        }
    }
    int bound = 0;
    if (is_probably_outside(searcher, node, moves, depth, window, &bound)) {
        return bound;
    }
    /* A solve wants the move that is quickest to prove, which a midgame search's best need not be. */
    const int hint = depth == node->empties && entry.depth < depth ? NO_CELL : entry.cell;
    const Progress progress = search_moves(searcher, node, depth, window, moves, hint);
    if (!searcher_is_cancelled(searcher)) {
        remember(searcher, key, depth, window, progress.best_score, progress.best_cell);
    }
    return progress.best_score;
}

/* A depth of the number of empty squares, or more, reaches the end of the game. */
static int search(Searcher *searcher, const Node *node, int depth, Window window) {
    if (depth <= LEAF_DEPTH && depth < node->empties) {
        return search_leaves(searcher, node, depth, window);
    }
    if (searcher->nodes >= NODES_PER_REPORT) {
        searcher_report(searcher);
    }
    if (searcher_is_cancelled(searcher)) {
        return window.alpha;
    }
    depth = int_min(depth, node->empties);
    const int solver_empties = searcher->caution == CAUTION_EXACT ? SOLVER_EMPTIES : UNPRUNED_EMPTIES;
    if (depth == node->empties && depth <= solver_empties && window_is_null(window)) {
        return solve(searcher, node->board, node->empties, window.alpha);
    }
    searcher->nodes++;
    const Bits moves = find_legal_moves(searcher, node->board, node->empties);
    return bits_any(moves) ? search_interior(searcher, node, depth, window, moves)
                           : search_after_pass(searcher, node, depth, window);
}
