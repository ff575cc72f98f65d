/* A board that the player is drawing. It is an ordinary Variant; this is how it is changed, checked and kept. */
#pragma once

#include "base/folders.h"
#include "rules/variant.h"

typedef enum Brush {
    BRUSH_HOLE,
    BRUSH_BLACK,
    BRUSH_WHITE,
    BRUSH_CLEAR,
    BRUSH_GOLD, /* these three are in the order of Special */
    BRUSH_ANCHOR,
    BRUSH_BOMB,
    BRUSH_COUNT
} Brush;

/* The squares that have what the brush paints. For BRUSH_CLEAR, those with nothing on them. */
SquareSet variant_editor_find_painted(const Variant *variant, Brush brush);

/* Gold, anchors and bombs lie under any disc and with each other. A hole, or BRUSH_CLEAR, removes them all.
 * Painting over an opening's centre makes the opening `drawn`, and keeps its other discs. */
void variant_editor_paint(Variant *variant, SquareSet squares, Brush brush);

/* Takes away what the brush paints, and nothing else. */
void variant_editor_erase(Variant *variant, SquareSet squares, Brush brush);

/* The square and its three reflections. Painting them alike keeps a board fair. */
SquareSet variant_editor_mirror(const Variant *variant, Square square);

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
