/* A game in words and as a drawn board, the same for `show` and `play`. */
#pragma once

#include "cli/board_text.h"
#include "cli/console.h"
#include "game/game.h"
#include "openings/names.h"

/* The player's own name or the computer's; empty if there is none. */
ShortText game_text_player_name(const Game *game, Side side);

/* "Black wins, 40-24. The board is full." The game must be over. */
LongText game_text_result(const Game *game);

void game_text_print_diagram(Console *console, const BoardText *board);

/* The board with its last move, and beside it the players, counts and clocks. */
void game_text_print_board(Console *console, const Game *game, bool marks_moves);

/* Nothing if it is NULL. */
void game_text_print_opening(Console *console, const NamedOpening *opening);

/* The moves after a label, wrapped; nothing if there are none. */
void game_text_print_moves(Console *console, const Game *game);
