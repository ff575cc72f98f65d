/* A draw list to draw a board on, and ways to read it back. */
#pragma once

#include "paint/command.h"
#include "rules/position.h"
#include "ui/board/board_layout.h"

/* An empty frame of 1280 by 800 units in the default theme. Release it with draw_list_destroy. */
DrawList *sheet_create(float scale);
void sheet_clear(DrawList *sheet, float scale);

int sheet_count(const DrawList *sheet, LookKind kind);
bool sheet_has_text(const DrawList *sheet, const char *text);

/* Equal for sheets that show the same picture. */
uint64_t sheet_fingerprint(const DrawList *sheet);

/* A full board, but for `move`, from which Black outflanks every disc in line up to the edges. */
Position sheet_starburst(const Variant *variant, Square move);
