/* Saved games, and the ways in and out for games from elsewhere. */
#pragma once

#include "formats/game_file.h"
#include "ui/kit/screen_stack.h"

void saves_screen_open(ScreenStack *stack);
void finished_screen_open(ScreenStack *stack);

/* Lets the player choose a file to open: from anywhere, or starting in `folder`. */
void browser_screen_open(ScreenStack *stack);
void browser_screen_open_at(ScreenStack *stack, LongText folder);

/* Writes the whole profile to one file, and tells the player where it is. */
void backup_dialog_back_up(ScreenStack *stack);

/* Lets the player choose a backup, which then comes through import_open_file. */
void backup_dialog_choose(ScreenStack *stack);

/* Checks a backup, and restores it after a question. `name` is for messages. */
void backup_dialog_ask(ScreenStack *stack, Span bytes, const char *name);

/* Lists the games in `file`, which it takes over. */
void archive_screen_open(ScreenStack *stack, GameFile *file, const char *name, GameOrigin origin);

/* Asks for a name, and saves the game in progress under it. */
void save_dialog_open(ScreenStack *stack);

/* Opens a file of any kind that Outflank reads: a variant, a backup, one game or many. Trouble is told in a dialog. */
void import_open_file(ScreenStack *stack, const char *path);
void import_paste(ScreenStack *stack, const char *text);
void import_open_link(ScreenStack *stack, const char *link);

/* Makes a game from elsewhere the game in progress, and shows it. */
void import_play_game(ScreenStack *stack, const SavedGame *saved, GameOrigin origin);

/* A game, or the position that it has reached, as text that pastes back under the same rules. */
void clipboard_copy_game(ScreenStack *stack, const SavedGame *saved);
void clipboard_copy_position(ScreenStack *stack, const Game *game);

void clipboard_copy_path(ScreenStack *stack, const char *path);

/* What a game loses in that format, as one paragraph. */
LongText export_describe_losses(const SavedGame *saved, GameFormat format);

/* The game in progress for other programs and people, to whom a computer player is only a name. */
SavedGame export_snapshot(const App *app);

/* Each is for the game in progress. */
void clipboard_share_link(ScreenStack *stack);
void clipboard_copy_current_game(ScreenStack *stack);
void clipboard_copy_current_position(ScreenStack *stack);
void export_dialog_open(ScreenStack *stack);
void export_dialog_open_for(ScreenStack *stack, const SavedGame *saved);
