/* A board that the player is drawing. It is an ordinary Variant; this is how it is changed, checked and kept. */
#pragma once

#include "base/folders.h"
#include "rules/variant.h"

typedef enum Brush { BRUSH_HOLE, BRUSH_BLACK, BRUSH_WHITE, BRUSH_CLEAR, BRUSH_COUNT } Brush;

/* What the square holds. */
Brush variant_editor_find_brush(const Variant *variant, Square square);

void variant_editor_paint(Variant *variant, Square square, Brush brush);

/* The same on the square and its three reflections, which keeps a board fair. */
void variant_editor_paint_mirrored(Variant *variant, Square square, Brush brush);

/* Keeps what has been drawn, as far as it still fits. The size must be in range. */
void variant_editor_resize(Variant *variant, int width, int height);

/* Whether they differ in anything that the editor can change. */
bool variant_editor_differs(const Variant *a, const Variant *b);

/* The squares that no disc can ever reach; none while no game can start at all. */
SquareSet variant_editor_find_stranded(const Variant *variant);

/* Fails, saying why, if no game can start on it or it has stranded squares. */
bool variant_editor_check(const Variant *variant, Error *error);

/* Where the player's variant of this stem is kept. */
LongText variant_editor_path(const Folders *folders, const char *stem);

/* Writes it to the player's variants/ folder. If `stem` is empty, it receives one that no variant has yet, and a
 * name that is in use gains a number. */
bool variant_editor_save(const Folders *folders, Variant *variant, ShortText *stem, Error *error);
