#include "game/move_tree.h"

#include <assert.h>
#include <string.h>

static_assert(SQUARE_COUNT - 1 <= UINT8_MAX && RECORD_MAX_MOVES - 1 <= UINT8_MAX, "a TreeMove holds any move");

static int find_ply(const MoveTree *tree, int node) {
    return node == TREE_ROOT ? -1 : tree->moves[node].ply;
}

/* The index after all that can come after `node`. */
static int skip_branch(const MoveTree *tree, int node) {
    int end = node + 1;
    while (end < tree->count && tree->moves[end].ply > find_ply(tree, node)) {
        end++;
    }
    return end;
}

int move_tree_first_child(const MoveTree *tree, int node) {
    return node + 1 < tree->count && tree->moves[node + 1].ply > find_ply(tree, node) ? node + 1 : TREE_NOWHERE;
}

int move_tree_next_sibling(const MoveTree *tree, int node) {
    const int next = skip_branch(tree, node);
    return next < tree->count && tree->moves[next].ply == tree->moves[node].ply ? next : TREE_NOWHERE;
}

int move_tree_count_from(const MoveTree *tree, int node) {
    return skip_branch(tree, node) - node;
}

static int find_child(const MoveTree *tree, int node, Square square) {
    int child = move_tree_first_child(tree, node);
    while (child != TREE_NOWHERE && tree->moves[child].square != square) {
        child = move_tree_next_sibling(tree, child);
    }
    return child;
}

/* The last node of as much of the line as is in the tree. */
static int follow(const MoveTree *tree, const Square *line, int length) {
    int node = TREE_ROOT;
    for (int ply = 0, child; ply < length && (child = find_child(tree, node, line[ply])) != TREE_NOWHERE; ply++) {
        node = child;
    }
    return node;
}

int move_tree_find(const MoveTree *tree, const Square *line, int length) {
    const int node = follow(tree, line, length);
    return find_ply(tree, node) + 1 == length ? node : TREE_NOWHERE;
}

int move_tree_trace(const MoveTree *tree, int node, Square line[RECORD_MAX_MOVES]) {
    while (move_tree_first_child(tree, node) != TREE_NOWHERE) {
        node++;
    }
    const int length = find_ply(tree, node) + 1;
    for (int ply = length - 1; ply >= 0; node--) {
        if (tree->moves[node].ply == ply) {
            line[ply--] = tree->moves[node].square;
        }
    }
    return length;
}

int move_tree_next_end(const MoveTree *tree, int node) {
    do {
        node++;
    } while (move_tree_first_child(tree, node) != TREE_NOWHERE);
    return node < tree->count ? node : TREE_NOWHERE;
}

static void slide(MoveTree *tree, int from, int to, int count) {
    memmove(&tree->moves[to], &tree->moves[from], (size_t)count * sizeof(TreeMove));
}

bool move_tree_add(MoveTree *tree, const Square *line, int length, int limit) {
    const int fork = follow(tree, line, length);
    const int known = find_ply(tree, fork) + 1;
    const int added = length - known;
    if (added > 0 && tree->count + added > limit) {
        return false;
    }
    const int place = skip_branch(tree, fork);
    slide(tree, place, place + added, tree->count - place);
    for (int i = 0; i < added; i++) {
        tree->moves[place + i] = (TreeMove){(uint8_t)line[known + i], (uint8_t)(known + i)};
    }
    tree->count += added;
    return true;
}

void move_tree_promote(MoveTree *tree, const Square *line, int length) {
    /* The preferred line is the start of the array, so its moves' indices are their plies. */
    for (int ply = 0; ply < length; ply++) {
        const int node = find_child(tree, ply - 1, line[ply]);
        if (node != ply) {
            TreeMove branch[TREE_MAX_MOVES];
            const int size = move_tree_count_from(tree, node);
            memcpy(branch, &tree->moves[node], (size_t)size * sizeof(TreeMove));
            slide(tree, ply, ply + size, node - ply);
            memcpy(&tree->moves[ply], branch, (size_t)size * sizeof(TreeMove));
        }
    }
}

void move_tree_delete(MoveTree *tree, int node) {
    const int end = skip_branch(tree, node);
    slide(tree, end, node, tree->count - end);
    tree->count -= end - node;
}

bool move_tree_equals(const MoveTree *a, const MoveTree *b) {
    return a->count == b->count && memcmp(a->moves, b->moves, (size_t)a->count * sizeof(TreeMove)) == 0;
}
