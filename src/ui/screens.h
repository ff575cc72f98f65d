/* The way into every screen. Each is a file or a folder of its own, and keeps its state to itself. */
#pragma once

#include "formats/game_file.h"
#include "ui/kit/screen_stack.h"

void title_screen_open(ScreenStack *stack);
void new_game_screen_open(ScreenStack *stack);
void settings_screen_open(ScreenStack *stack);
void saves_screen_open(ScreenStack *stack);
void browser_screen_open(ScreenStack *stack);
void learn_screen_open(ScreenStack *stack);
void puzzles_screen_open(ScreenStack *stack);
void help_dialog_open(ScreenStack *stack);

/* Shows the arcade's road, closing every screen but the title. */
void arcade_screen_open(ScreenStack *stack);

/* Shows the game in progress, closing every screen but the title. A timed game under way opens paused. */
void play_screen_open(ScreenStack *stack);

/* The same with the clock running, for a position that the player has just chosen to play on from. */
void play_screen_open_running(ScreenStack *stack);
bool play_screen_is_open(const ScreenStack *stack);
void pause_dialog_open(ScreenStack *stack);
void moves_dialog_open(ScreenStack *stack);

/* The coach's own settings, over the game. */
void coach_dialog_open(ScreenStack *stack);

/* Reviews a copy of any game; or the game in progress, which counts as help if it is not over. */
void review_screen_open(ScreenStack *stack, const Game *game);
void review_screen_open_current(ScreenStack *stack);

/* Lists the games in `file`, which it takes over. */
void archive_screen_open(ScreenStack *stack, GameFile *file, const char *name, GameOrigin origin);

/* Asks for a name, and saves the game in progress under it. */
void save_dialog_open(ScreenStack *stack);

/* Opens a file of any kind that Outflank reads: a variant, one game or many. Trouble is told in a dialog. */
void import_open_file(ScreenStack *stack, const char *path);
void import_paste(ScreenStack *stack, const char *text);
void import_open_link(ScreenStack *stack, const char *link);

/* Makes a game from elsewhere the game in progress, and shows it. */
void import_play_game(ScreenStack *stack, const SavedGame *saved, GameOrigin origin);

/* Each is for the game in progress. */
void clipboard_copy_current_game(ScreenStack *stack);
void clipboard_copy_current_position(ScreenStack *stack);
void export_dialog_open(ScreenStack *stack);

/* The keys and events that work on every screen, for whatever the screen itself has not taken. It also asks
 * about any start of a game that was held back. */
void shortcuts_run(ScreenStack *stack);

/* Quits, after a question if that would lose the game in progress. */
void shortcuts_quit(ScreenStack *stack);
