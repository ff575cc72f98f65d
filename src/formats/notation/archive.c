#include "formats/notation/archive.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_GAMES = 2000000 };

/* The file and line of a byte in an entry. */
static Place entry_place(const Entry *entry, const char *at) {
    Place place = entry->place;
    const char *next = entry->text.chars;
    while (place.line > 0 && (next = memchr(next, '\n', (size_t)(at - next))) != NULL) {
        place.line++;
        next++;
    }
    return place;
}

bool entry_locate(const Entry *entry, const char *at, Error *error) {
    return error_set(error, entry_place(entry, at), "%s", error->message);
}

bool archive_add(Archive *archive, Span text, Error *error) {
    if (archive->count == MOST_GAMES) {
        return error_set(error, (Place){archive->name.chars, 0}, "the file holds more than the limit of %d games",
                         MOST_GAMES);
    }
    const Entry top = {.text = {archive->contents.bytes, 0},
                       .place = {archive->name.chars, archive->is_binary ? 0 : 1}};
    const Place place = entry_place(archive->count > 0 ? &archive->entries[archive->count - 1] : &top, text.chars);
    archive->entries = memory_reserve(archive->entries, &archive->capacity, archive->count + 1, sizeof top);
    archive->entries[archive->count++] = (Entry){text, place};
    return true;
}

Replay archive_begin_replay(const Archive *archive) {
    const Position start = position_start(&archive->variant);
    return replay_begin(&archive->variant, &start);
}
