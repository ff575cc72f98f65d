/* Games, variants and folders for tests. */
#pragma once

#include "base/folders.h"
#include "game/game.h"

/* On the standard board: Black must pass after the first; White is wiped out by the second. */
#define LINE_TO_A_PASS "d3 c3 b3 b2 f5 a3 a1 c1"
#define LINE_TO_A_WIPE_OUT "e6 f4 e3 f6 g5 d6 e7 f5 c5"

/* A whole game. Black opens a1 at move 33, lets a win go with h8 instead of h5 at move 57, and loses 28-36. */
#define LINE_TO_A_CLOSE_FINISH                                                                                         \
    "f5d6c3d3c5b3e3b4a3d2c4f4b5e6f2f3c2a4f7e7a5c6d1f6f8e8d8b1d7c8b8g1b2a1c1a6e2a2b6e1c7a7g4g6g5b7f1g8a8h3h1g2h7g3h2h4" \
    "h8h5h6g7"

/* Plays square names, with or without spaces between them, and fails the test if one is illegal. */
void fixture_play(Game *game, const char *moves);

/* Standard Othello between two people, after `moves`. */
Game fixture_game(UndoPolicy policy, const char *moves);

/* A variant with the `drawn` opening from rows of . X O # that are separated by spaces. */
Variant fixture_drawn_variant(const char *rows);

/* Any valid variant up to `max_size` each way: odd, oblong, with holes and drawn discs, under any rules. */
Variant fixture_random_variant(Random *random, int max_size);

/* The same, without twists. */
Variant fixture_random_plain_variant(Random *random, int max_size);

/* From names such as "a1 b2". */
SquareSet fixture_squares(const char *names);

/* The checkout's shipped files, with a new empty folder for the player's. Remove it with fixture_remove_folders. */
Folders fixture_create_folders(void);
void fixture_remove_folders(const Folders *folders);
