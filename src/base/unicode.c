#include "base/unicode.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unigbrk.h>
#include <uninorm.h>

/* Room for a family of emoji, the longest character in real use. */
enum { LONGEST_CHARACTER = 64 };

/* For each byte, whether a character starts there. The caller frees it. */
static char *find_starts(const char *text, size_t length) {
    char *starts = memory_allocate(length + 1, 1);
    u8_grapheme_breaks((const uint8_t *)text, length, starts);
    return starts;
}

size_t unicode_count_characters(const char *text) {
    const size_t length = strlen(text);
    char *starts = find_starts(text, length);
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += starts[i] != 0;
    }
    free(starts);
    return count;
}

size_t unicode_measure_character(const char *text) {
    const size_t length = strnlen(text, LONGEST_CHARACTER);
    char *starts = find_starts(text, length);
    size_t end = length > 0;
    while (end < length && starts[end] == 0) {
        end++;
    }
    free(starts);
    return end;
}

size_t unicode_fit(const char *text, size_t length, size_t room) {
    if (length <= room) {
        return length;
    }
    char *starts = find_starts(text, length < room + LONGEST_CHARACTER ? length : room + LONGEST_CHARACTER);
    while (room > 0 && starts[room] == 0) {
        room--;
    }
    free(starts);
    return room;
}

void unicode_fold_compatible(Buffer *text) {
    size_t size = 0;
    char *folded =
        (char *)u8_normalize(UNINORM_NFKC, (const uint8_t *)buffer_text(text), text->length + 1, NULL, &size);
    if (folded != NULL) {
        buffer_release(text);
        *text = (Buffer){folded, size - 1, size};
    }
}
