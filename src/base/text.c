#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t sequence_length(unsigned char lead) {
    return lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
}

static void drop_broken_ending(char *text) {
    const size_t length = strlen(text);
    size_t start = length;
    while (start > 0 && text_is_continuation_byte(text[start - 1])) {
        start--;
    }
    if (start > 0 && start - 1 + sequence_length((unsigned char)text[start - 1]) > length) {
        text[start - 1] = '\0';
    }
}

void text_print(char *out, size_t size, const char *format, va_list arguments) {
    const int wanted = vsnprintf(out, size, format, arguments);
    if (wanted < 0) {
        out[0] = '\0';
    } else if ((size_t)wanted >= size) {
        drop_broken_ending(out);
    }
}

ShortText text_format(const char *format, ...) {
    ShortText text = {{0}};
    va_list arguments;
    va_start(arguments, format);
    text_print(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    return text;
}

LongText text_format_long(const char *format, ...) {
    LongText text = {{0}};
    va_list arguments;
    va_start(arguments, format);
    text_print(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    return text;
}

/* `out` must be zeroed. */
static void copy_text(char *out, size_t size, const char *text) {
    const size_t length = strnlen(text, size - 1);
    memcpy(out, text, length);
    if (text[length] != '\0') {
        drop_broken_ending(out);
    }
}

ShortText text_short(const char *text) {
    ShortText copy = {{0}};
    copy_text(copy.chars, sizeof copy.chars, text);
    return copy;
}

LongText text_long(const char *text) {
    LongText copy = {{0}};
    copy_text(copy.chars, sizeof copy.chars, text);
    return copy;
}

ShortText text_join(const char *const *words, size_t count, const char *separator) {
    ShortText joined = {{0}};
    for (size_t i = 0; i < count; i++) {
        joined = text_format("%s%s%s", joined.chars, i > 0 ? separator : "", words[i]);
    }
    return joined;
}

static bool has_other_alphabets(const char *text) {
    for (; *text != '\0'; text++) {
        /* The first bytes of U+0100 to U+1FFF, where the alphabets that have capitals are. */
        if ((unsigned char)*text >= 0xC4 && (unsigned char)*text <= 0xE1) {
            return true;
        }
    }
    return false;
}

ShortText text_upper(const char *text) {
    ShortText upper = text_short(text);
    if (has_other_alphabets(text)) {
        return upper;
    }
    unsigned char previous = 0;
    for (char *letter = upper.chars; *letter != '\0'; letter++) {
        const unsigned char byte = (unsigned char)*letter;
        const bool is_small_latin1 = previous == 0xC3 && byte >= 0xA0 && byte <= 0xBE && byte != 0xB7;
        if ((byte >= 'a' && byte <= 'z') || is_small_latin1) {
            *letter = (char)(byte - ('a' - 'A'));
        }
        previous = byte;
    }
    return upper;
}

ShortText text_count(int count, const char *noun) {
    return text_format("%d %s%s", count, noun, count == 1 ? "" : "s");
}

bool text_equals(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

int text_compare_ignoring_case(const char *a, const char *b) {
    while (*a != '\0' && text_lower_ascii(*a) == text_lower_ascii(*b)) {
        a++;
        b++;
    }
    return (unsigned char)text_lower_ascii(*a) - (unsigned char)text_lower_ascii(*b);
}

bool text_equals_ignoring_case(const char *a, const char *b) {
    return text_compare_ignoring_case(a, b) == 0;
}

/* Reads one byte, or one accented letter of Latin-1, as a plain small letter. */
static char take_plain_letter(const char **text) {
    static const char PLAIN[] = "aaaaaaaceeeeiiiidnoooooxouuuuyts"
                                "aaaaaaaceeeeiiiidnooooo/ouuuuyty";
    const char *at = (*text)++;
    if ((unsigned char)at[0] == 0xC3 && text_is_continuation_byte(at[1])) {
        (*text)++;
        return PLAIN[(unsigned char)at[1] - 0x80];
    }
    return text_lower_ascii(at[0]);
}

static bool starts_loosely(const char *text, const char *part, const char *part_end) {
    while (part < part_end) {
        if (*text == '\0' || take_plain_letter(&text) != take_plain_letter(&part)) {
            return false;
        }
    }
    return true;
}

bool text_contains_loosely(const char *text, const char *part, size_t length) {
    while (!starts_loosely(text, part, part + length)) {
        if (*text++ == '\0') {
            return false;
        }
    }
    return true;
}

int text_find_word(const char *word, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (text_equals_ignoring_case(word, words[i])) {
            return (int)i;
        }
    }
    return -1;
}

bool text_parse_int(const char *text, int64_t low, int64_t high, int64_t *out) {
    char *end = NULL;
    errno = 0;
    const long long value = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || value < low || value > high) {
        return false;
    }
    *out = value;
    return true;
}
