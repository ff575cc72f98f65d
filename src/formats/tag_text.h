/* Names inside the tags of PGN, GGF and SGF. What a format has no escape for, such as a line break, is written as %0A:
 * other programs show that as it stands, and Outflank reads it back. */
#pragma once

#include "base/buffer.h"
#include "base/span.h"

typedef struct TagEscapes {
    const char *by_backslash;
    const char *by_percent;     /* besides control characters; only ( ) [ ] and ; can be */
    bool has_general_backslash; /* a backslash escapes any character, and joins lines */
} TagEscapes;

/* "?" stands for an unknown name, and gives an empty one. */
ShortText tag_text_read(Span value, const TagEscapes *escapes);

void tag_text_write(Buffer *out, const char *text, const TagEscapes *escapes);
