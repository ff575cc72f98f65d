#include "cli/match/match.h"

#include "base/span.h"
#include "cli/flags.h"

typedef enum Key { KEY_LEVEL, KEY_DEPTH, KEY_MOVE_TIME, KEY_THREADS, KEY_COUNT } Key;

static const char *const KEY_NAMES[KEY_COUNT] = {
    [KEY_LEVEL] = "level", [KEY_DEPTH] = "depth", [KEY_MOVE_TIME] = "move-time", [KEY_THREADS] = "threads"};

static const int KEY_LIMITS[KEY_COUNT] = {[KEY_LEVEL] = LEVEL_COUNT,
                                          [KEY_DEPTH] = FLAG_MAX_DEPTH,
                                          [KEY_MOVE_TIME] = FLAG_MAX_MOVE_TIME_MS,
                                          [KEY_THREADS] = FLAG_MAX_THREADS};

/* Reads one of the parts between commas. A number alone is a level. */
static bool parse_part(Span part, int64_t numbers[KEY_COUNT], Contestant *out, Error *error) {
    const size_t length = span_find_any(part, "=");
    const ShortText name = span_text((Span){part.chars, length});
    const bool is_number = text_is_digit(name.chars[0]);
    const LongText value = span_long_text(is_number ? part : span_after(part, length + 1));
    if (span_equals(part, "unlearned")) {
        out->engine.is_unlearned = true;
        return true;
    }
    if (text_equals_ignoring_case(name.chars, "weights") && value.chars[0] != '\0') {
        out->weights = value;
        return true;
    }
    const int key = is_number ? KEY_LEVEL : text_find_word(name.chars, KEY_NAMES, KEY_COUNT);
    if (key < 0) {
        return error_set(error, NOWHERE, "a player is a level's number, random, depth=N or move-time=MS");
    }
    return text_parse_int(value.chars, 1, KEY_LIMITS[key], &numbers[key]) ||
           error_set(error, NOWHERE, "%s takes a whole number from 1 to %d", KEY_NAMES[key], KEY_LIMITS[key]);
}

bool contestant_parse(const char *text, Contestant *out, Error *error) {
    Contestant contestant = {.is_random = text_equals_ignoring_case(text, "random")};
    int64_t numbers[KEY_COUNT] = {[KEY_THREADS] = 1};
    Span rest = span_of(text);
    for (bool has_more = !contestant.is_random; has_more;) {
        const size_t length = span_find_any(rest, ",");
        if (!parse_part(span_trim((Span){rest.chars, length}), numbers, &contestant, error)) {
            return error_set(error, NOWHERE, "cannot use the player \"%s\": %s", text, error->message);
        }
        has_more = length < rest.length;
        rest = span_after(rest, length + 1);
    }
    contestant.request = (MoveRequest){
        .level = (int)numbers[KEY_LEVEL], .depth = (int)numbers[KEY_DEPTH], .move_time_ms = numbers[KEY_MOVE_TIME]};
    contestant.engine.threads = (int)numbers[KEY_THREADS];
    *out = contestant;
    return true;
}
