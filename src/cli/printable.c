#include "cli/printable.h"

#include <unistr.h>

#define REPLACEMENT "\xEF\xBF\xBD"

typedef struct Character {
    uint32_t code;
    size_t length;
    bool is_valid;
} Character;

static Character decode(const char *text) {
    uint32_t code = 0;
    const int length = u8_strmbtouc(&code, (const uint8_t *)text);
    return length > 0 ? (Character){code, (size_t)length, true} : (Character){.length = 1};
}

/* C0, delete, C1, and the overrides that make the rest of a line read backwards. */
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* Appends at once the printable ASCII that `text` starts with, which is nearly all output, and returns the rest. */
static const char *append_plain(Buffer *out, const char *text, bool stops_at_escapes) {
    const char *end = text;
    while (*end >= ' ' && *end <= '~' && !(stops_at_escapes && (*end == '"' || *end == '\\'))) {
        end++;
    }
    buffer_append(out, text, (size_t)(end - text));
    return end;
}

void printable_append(Buffer *out, const char *text) {
    while (*(text = append_plain(out, text, false)) != '\0') {
        const Character character = decode(text);
        if (character.is_valid && (!is_control(character.code) || *text == '\n' || *text == '\t')) {
            buffer_append(out, text, character.length);
        } else {
            buffer_append_text(out, REPLACEMENT);
        }
        text += character.length;
    }
}

void printable_append_json(Buffer *out, const char *text) {
    buffer_append_text(out, "\"");
    while (*(text = append_plain(out, text, true)) != '\0') {
        const Character character = decode(text);
        if (!character.is_valid) {
            buffer_append_text(out, REPLACEMENT);
        } else if (*text == '"' || *text == '\\' || *text == '\n') {
            buffer_print(out, "\\%c", *text == '\n' ? 'n' : *text);
        } else if (is_control(character.code)) {
            buffer_print(out, "\\u%04x", (unsigned)character.code);
        } else {
            buffer_append(out, text, character.length);
        }
        text += character.length;
    }
    buffer_append_text(out, "\"");
}
