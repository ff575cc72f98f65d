/* Names and details inside the tags of PGN, GGF and SGF. What a format has no escape for, such as a line break, is
 * written as %0A: other programs show that as it stands, and Outflank reads it back. */
#pragma once

#include "base/buffer.h"
#include "formats/notation/replay.h"

typedef struct TagEscapes {
    const char *by_backslash;
    const char *by_percent;     /* besides control characters; only ( ) [ ] and ; can be */
    bool has_general_backslash; /* a backslash escapes any character, and joins lines */
} TagEscapes;

/* "?" stands for an unknown name, and gives an empty one. */
ShortText tag_text_read(Span value, const TagEscapes *escapes);

void tag_text_write(Buffer *out, const char *text, const TagEscapes *escapes);

/* What a format calls its tags. */
typedef struct TagNames {
    const TagEscapes *escapes;
    const char *details[DETAIL_COUNT]; /* NULL for one that it lacks */
    const char *comments[2];
    const char *handled[12]; /* those that its reader looks up by itself, or that say nothing of the game */
} TagNames;

/* Keeps the tag's value if it is a detail, and otherwise notes that it was skipped. */
void tag_text_take(const TagNames *names, Span name, Span value, Replay *replay);
