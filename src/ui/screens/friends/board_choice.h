/* Which board two friends play on: Othello, classic Reversi, or any other variant from a dialog. */
#pragma once

#include "formats/catalog.h"
#include "ui/kit/screen_stack.h"
#include "ui/kit/scroll.h"

typedef struct BoardChoice {
    Catalog catalog;
    size_t picked;
    size_t other; /* the variant on the third tile */
    Scroll scroll;
} BoardChoice;

/* Release its catalog. If no playable variant has that stem, Othello is picked. */
BoardChoice board_choice_load(const Folders *folders, const char *stem);

static inline const CatalogEntry *board_choice_entry(const BoardChoice *boards) {
    return &boards->catalog.entries[boards->picked];
}

void board_choice_run(ScreenStack *stack, BoardChoice *boards, Rect rect);
