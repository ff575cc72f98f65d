/* Lines of play that share their first moves. The tree knows no rules: whoever adds a line has checked it. It is a
 * value, and zeroed it is empty. */
#pragma once

#include "game/record.h"

/* A game keeps variations of up to VARIATIONS_MAX_MOVES moves. A tree has room for the game's own line as well. */
enum { VARIATIONS_MAX_MOVES = 2000, TREE_MAX_MOVES = VARIATIONS_MAX_MOVES + RECORD_MAX_MOVES };

typedef struct TreeMove {
    uint8_t square;
    uint8_t ply; /* how many moves come before it in its line */
} TreeMove;

/* Each move is followed by all that can come after it, the preferred line first. */
typedef struct MoveTree {
    TreeMove moves[TREE_MAX_MOVES];
    int count;
} MoveTree;

/* A node is an index into `moves`, which any change to the tree makes stale, or one of these. */
enum { TREE_ROOT = -1, TREE_NOWHERE = -2 };

/* The preferred move after a node, and the next alternative to a move; or TREE_NOWHERE. */
int move_tree_first_child(const MoveTree *tree, int node);
int move_tree_next_sibling(const MoveTree *tree, int node);

/* The move and all that can come after it. */
int move_tree_count_from(const MoveTree *tree, int node);

/* The node at which a line ends, or TREE_NOWHERE. */
int move_tree_find(const MoveTree *tree, const Square *line, int length);

/* Writes the line that leads to `node` and goes on by the preferred moves, and gives its length. */
int move_tree_trace(const MoveTree *tree, int node, Square line[RECORD_MAX_MOVES]);

/* The last move of the first line that ends after `node`, or TREE_NOWHERE. From TREE_ROOT on, it visits every line. */
int move_tree_next_end(const MoveTree *tree, int node);

/* Adds what is new of a line, as the last alternative. Fails, changing nothing, if the tree would then have more than
 * `limit` moves, which is at most TREE_MAX_MOVES. */
bool move_tree_add(MoveTree *tree, const Square *line, int length, int limit);

/* Makes each move of a line that is in the tree the preferred one. Its alternatives keep their order. */
void move_tree_promote(MoveTree *tree, const Square *line, int length);

/* Removes a move and all that can come after it. */
void move_tree_delete(MoveTree *tree, int node);

bool move_tree_equals(const MoveTree *a, const MoveTree *b);
