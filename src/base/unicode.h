/* Characters as a reader counts them, where a letter with its accents or a flag is one. All text is UTF-8. */
#pragma once

#include "base/buffer.h"

size_t unicode_count_characters(const char *text);

/* The bytes in the first character; 0 at the end of the text. */
size_t unicode_measure_character(const char *text);

/* How many of the `length` bytes to keep, so that they fit in `room` and no character is cut. */
size_t unicode_fit(const char *text, size_t length, size_t room);

/* Replaces full-width letters, ligatures and the like by their plain forms (NFKC). */
void unicode_fold_compatible(Buffer *text);
