#include "ui/screens/library/game_search.h"

#include <string.h>

/* About half a frame's work in PGN, whose names are the slowest to find. */
enum { SLICE_GAMES = 2000 };

static bool has_every_word(const char *text, const char *words) {
    for (size_t length; (length = strcspn(words += strspn(words, " "), " ")) > 0; words += length) {
        if (!text_contains_loosely(text, words, length)) {
            return false;
        }
    }
    return true;
}

bool game_search_advance(GameSearch *search, const GameSource *source, const char *words) {
    const bool lists_all = words[0] == '\0';
    int64_t number = 0;
    if (source->is_numbered) {
        text_parse_int(words, 1, INT32_MAX, &number);
    }
    for (int done = 0; search->next < source->count && (lists_all || done < SLICE_GAMES); done++) {
        const size_t index = search->next++;
        if (lists_all || (int64_t)index + 1 == number ||
            has_every_word(source->keywords(source->context, index).chars, words)) {
            search->match_count++;
            if (search->listed_count < GAME_SEARCH_MOST_LISTED) {
                search->listed[search->listed_count++] = (uint32_t)index;
            }
        }
    }
    return search->next == source->count;
}
