/* The editor's undo and redo: the latest states of a board. */
#pragma once

#include "rules/variant.h"

enum { EDITOR_HISTORY_LENGTH = 64 };

/* A ring, in which the oldest draft gives way. Start it with the first as `kept[0]`, and all else zero. */
typedef struct EditorHistory {
    Variant kept[EDITOR_HISTORY_LENGTH];
    int oldest, current, newest; /* counted from the first, and never wrapped */
} EditorHistory;

/* If `variant` differs from the current draft, it becomes the next, and there is nothing left to redo. */
void editor_history_note(EditorHistory *history, const Variant *variant);

/* Returns the draft before (-1) or after (+1) the current one; at either end, the current one. */
const Variant *editor_history_step(EditorHistory *history, int step);
