/* Move ordering for the main search. It changes how long a search takes, never what an exact one finds. */
#pragma once

#include "engine/search/endgame.h"
#include "engine/search/leaves.h"

enum {
    MIDGAME_MOBILITY_WEIGHT = 2, /* hundredths of a disc for a point of rank_by_mobility */
    ENDGAME_MOBILITY_WEIGHT = 20,
    HOPELESS_MARGIN = 800, /* moves that look this far below alpha need no order among themselves */
    AMPLE_MARGIN = 2000,   /* nor do moves that look this far above beta */
};

/* The depth of the searches that rank a node's moves: the bigger the tree below, the more a good order is worth. */
static inline int choose_ranking_depth(int depth, int empties) {
    return depth >= empties ? int_clamp((empties - 14) / 2, 0, 8) : int_clamp((depth - 6) / 3, 0, 4);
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

/* Ranks by shallow search, tempered by mobility. */
static void rank_moves(Searcher *searcher, const Node *node, int depth, Window window, MoveList *list) {
    const BoardTables *tables = searcher->tables;
    const int ranking_depth = choose_ranking_depth(depth, node->empties);
    const int mobility_weight = depth >= node->empties ? ENDGAME_MOBILITY_WEIGHT : MIDGAME_MOBILITY_WEIGHT;
    const Window wider = {int_max(window.alpha - HOPELESS_MARGIN, -SCORE_INFINITE),
                          int_min(window.beta + AMPLE_MARGIN, SCORE_INFINITE)};
    const Caution caution = searcher->caution;
    searcher->caution = CAUTION_BOLD;
    for (Move *move = list->moves; move < list->moves + list->count; move++) {
        Node next;
        node_play(tables, node, move->cell, move->flips, &next);
        move->replies = board_moves(tables, next.board);
        const int score = -search(searcher, &next, ranking_depth, window_flip(wider));
        rank_move(list, (int)(move - list->moves),
                  score + mobility_weight * rank_by_mobility(tables, next.board, move));
    }
    searcher->caution = caution;
}
