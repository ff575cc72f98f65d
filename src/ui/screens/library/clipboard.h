/* A game or a position as text on the clipboard, which pastes back under the same rules. */
#pragma once

#include "formats/save_file.h"
#include "ui/kit/screen_stack.h"

void clipboard_copy_game(ScreenStack *stack, const SavedGame *saved);

/* The position at the end of the moves that have been played. */
void clipboard_copy_position(ScreenStack *stack, const Game *game);
