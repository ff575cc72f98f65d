#include "base/ini_syntax.h"

#include "base/encoding.h"
#include "base/span.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* inih mishandles a line past 197 bytes and cuts a section's name at 49, and it knows nothing of quotes. So it is
 * given only the front of each line, to find sections and keys in, and a value is then read from the whole line. */
enum { LONGEST_FRONT = 190, LONGEST_SECTION = 48 };

typedef struct Parser {
    Span rest;
    Span line;
    Place place;
    Buffer value;
    IniVisitor *visit;
    void *context;
} Parser;

typedef struct QuotePair {
    const char *open, *close;
} QuotePair;

/* Word processors and phones curl the quotes that people type. Only the first pair has escapes. */
static const QuotePair QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

static const char ESCAPE_LETTERS[] = "\\\"nrt";
static const char ESCAPED_BYTES[] = "\\\"\n\r\t";

static const QuotePair *find_opening_quote(Span value) {
    for (size_t i = 0; i < COUNT_OF(QUOTES); i++) {
        if (span_starts_with(value, QUOTES[i].open)) {
            return &QUOTES[i];
        }
    }
    return NULL;
}

/* Appends what the escape at the start of `text` stands for, and gives its length. An unknown one stays as typed. */
static size_t append_escape(Buffer *out, Span text) {
    const char *letter = text.length >= 2 ? strchr(ESCAPE_LETTERS, text.chars[1]) : NULL;
    if (letter != NULL) {
        buffer_append(out, &ESCAPED_BYTES[letter - ESCAPE_LETTERS], 1);
        return 2;
    }
    if (text.length >= 4 && text.chars[1] == 'x') {
        const char digits[] = {text.chars[2], text.chars[3], '\0'};
        const long code = strspn(digits, "0123456789abcdefABCDEF") == 2 ? strtol(digits, NULL, 16) : 0;
        if (code > 0 && code < 0x80) {
            buffer_append(out, &(char){(char)code}, 1);
            return 4;
        }
    }
    buffer_append(out, "\\", 1);
    return 1;
}

static bool is_only_comment(Span rest) {
    const Span text = span_trim(rest);
    return text.length == 0 || text.chars[0] == ';' || text.chars[0] == '#';
}

/* Fails unless the quotes hold the whole value, so that `"Big" Al` is a name as it stands. */
static bool append_quoted(Buffer *out, Span value, const QuotePair *quotes) {
    Span rest = span_after(value, strlen(quotes->open));
    while (rest.length > 0 && !span_starts_with(rest, quotes->close)) {
        if (rest.chars[0] == '\\' && quotes == &QUOTES[0]) {
            rest = span_after(rest, append_escape(out, rest));
        } else {
            buffer_append(out, rest.chars, 1);
            rest = span_after(rest, 1);
        }
    }
    return rest.length > 0 && is_only_comment(span_after(rest, strlen(quotes->close)));
}

static Span drop_comment(Span value) {
    for (size_t i = 1; i < value.length; i++) {
        if (value.chars[i] == ';' && (value.chars[i - 1] == ' ' || value.chars[i - 1] == '\t')) {
            return (Span){value.chars, i};
        }
    }
    return value;
}

static void read_value(Buffer *out, Span line) {
    const Span value = span_after(line, span_find_any(line, "=:") + 1);
    const QuotePair *quotes = find_opening_quote(span_trim(value));
    buffer_truncate(out, 0);
    if (quotes == NULL || !append_quoted(out, span_trim(value), quotes)) {
        const Span plain = span_trim(drop_comment(value));
        buffer_truncate(out, 0);
        buffer_append(out, plain.chars, plain.length);
    }
}

/* inih would drop whatever follows a section's name, so a line with more than a comment there is given unclosed. */
static Span check_section(Span line) {
    return is_only_comment(span_after(line, span_find_any(line, "]") + 1)) ? line : span_of("[");
}

static char *give_line(char *out, int size, void *stream) {
    Parser *parser = stream;
    if (parser->rest.length == 0) {
        return NULL;
    }
    /* Unindented, or inih would take the line for more of the value above. */
    parser->line = span_trim(span_take_line(&parser->rest));
    parser->place.line++;
    /* Columns may be lined up with any number of blanks before the equals sign. */
    const size_t key_end = span_find_any(parser->line, "=:");
    const bool is_section = span_starts_with(parser->line, "[");
    const Span key = is_section ? (Span){parser->line.chars, 0} : span_trim((Span){parser->line.chars, key_end});
    const Span rest = is_section ? check_section(parser->line) : span_after(parser->line, key_end);
    snprintf(out, (size_t)int_min(size, LONGEST_FRONT), "%.*s%.*s", int_min((int)key.length, LONGEST_FRONT), key.chars,
             int_min((int)rest.length, LONGEST_FRONT), rest.chars);
    return out;
}

static ShortText normalise_name(const char *name) {
    ShortText lower = span_text(span_trim(span_of(name)));
    for (char *letter = lower.chars; *letter != '\0'; letter++) {
        *letter = text_lower_ascii(*letter);
    }
    return lower;
}

static int accept_entry(void *user, const char *section, const char *key, const char *front_of_value) {
    (void)front_of_value;
    Parser *parser = user;
    if (strlen(section) > LONGEST_SECTION || key[0] == '\0') {
        return 0;
    }
    read_value(&parser->value, parser->line);
    const ShortText section_name = normalise_name(section);
    const ShortText key_name = normalise_name(key);
    parser->visit(parser->context,
                  &(IniEntry){section_name.chars, key_name.chars, buffer_text(&parser->value), parser->place});
    return 1;
}

bool ini_syntax_parse(const char *text, const char *name, IniVisitor *visit, void *context, Error *error) {
    Parser parser = {.rest = span_of(text), .place = {name, 0}, .visit = visit, .context = context};
    const int bad_line = ini_parse_stream(give_line, &parser, accept_entry, &parser);
    buffer_release(&parser.value);
    Span rest = span_of(text);
    Span line = rest;
    for (int i = 0; i < bad_line; i++) {
        line = span_trim(span_take_line(&rest));
    }
    return bad_line == 0 ||
           error_set(error, (Place){name, bad_line}, "expected \"key = value\" or a [section], but found \"%s\"",
                     span_excerpt(line).chars);
}

static bool needs_quotes(Span value) {
    for (size_t i = 0; i < value.length; i++) {
        if (text_is_control(value.chars[i]) || value.chars[i] == ';') {
            return true;
        }
    }
    return span_trim(value).length != value.length || find_opening_quote(value) != NULL;
}

static void write_quoted(Buffer *out, const char *value) {
    buffer_append_text(out, "\"");
    for (; *value != '\0'; value++) {
        const char *escaped = strchr(ESCAPED_BYTES, *value);
        if (escaped != NULL) {
            buffer_print(out, "\\%c", ESCAPE_LETTERS[escaped - ESCAPED_BYTES]);
        } else if (text_is_control(*value)) {
            buffer_print(out, "\\x%02X", (unsigned)*value);
        } else {
            buffer_append(out, value, 1);
        }
    }
    buffer_append_text(out, "\"");
}

void ini_syntax_write_value(Buffer *out, const char *value) {
    Buffer utf8 = {0};
    encoding_append(&utf8, value, strlen(value), ENCODING_UNDECLARED);
    if (needs_quotes(span_of(buffer_text(&utf8)))) {
        write_quoted(out, buffer_text(&utf8));
    } else {
        buffer_append_text(out, buffer_text(&utf8));
    }
    buffer_release(&utf8);
}
