/* Text from files and flags, made safe to show: valid UTF-8 with nothing in it that a terminal would obey. */
#pragma once

#include "base/buffer.h"

/* Line ends and tabs stay; other control characters and broken bytes become U+FFFD. */
void printable_append(Buffer *out, const char *text);

/* A JSON string with its quotes. Control characters are escaped, so they survive. */
void printable_append_json(Buffer *out, const char *text);
