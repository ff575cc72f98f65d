/* Measures and rasterises lines of text in Inter, with kerning and digits of equal width. Characters that Inter lacks
 * come from the system's fonts. Each font is open once, whatever the number of sizes. */
#pragma once

#include "base/folders.h"
#include "paint/render/picture.h"

typedef struct Fonts Fonts;

Fonts *fonts_create(const Folders *folders, Error *error);
void fonts_destroy(Fonts *fonts);

/* It remembers widths, so asking again, at any size, is cheap. It lasts as long as `fonts`. */
TextRuler fonts_ruler(Fonts *fonts);

/* Release the coverage with free. */
Lettering fonts_rasterise(Fonts *fonts, Font font, int size_px, const char *text);
