/* Reading and writing the values of ini.h: numbers, choices, text and the version. */
#include "base/ini.h"

#include "base/span.h"
#include "base/spelling.h"
#include "base/translate.h"

#include <inttypes.h>
#include <limits.h>

ShortText ini_word(const IniEntry *entry) {
    const Span value = span_of(entry->value);
    return span_text(span_trim((Span){value.chars, span_find_any(value, "#;")}));
}

bool ini_reject(const IniEntry *entry, const char *advice, Error *error) {
    if (entry->value[0] == '\0') {
        return error_set(error, entry->place, "%s has no value; %s", entry->key, advice);
    }
    return error_set(error, entry->place, "%s cannot be \"%s\"; %s", entry->key,
                     span_excerpt(span_of(entry->value)).chars, advice);
}

bool ini_take_int64(Ini *ini, const char *section, const char *key, int64_t low, int64_t high, int64_t *out,
                    Error *error) {
    const IniEntry *entry = ini_take(ini, section, key);
    return entry == NULL || text_parse_int(ini_word(entry).chars, low, high, out) ||
           ini_reject(entry,
                      text_format(_("use a whole number from %lld to %lld"), (long long)low, (long long)high).chars,
                      error);
}

bool ini_take_int(Ini *ini, const char *section, const char *key, int low, int high, int *out, Error *error) {
    int64_t value = INT64_MIN;
    if (!ini_take_int64(ini, section, key, low, high, &value, error)) {
        return false;
    }
    if (value != INT64_MIN) {
        *out = (int)value;
    }
    return true;
}

bool ini_take_choice(Ini *ini, const char *section, const char *key, const char *const *names, size_t count, int *out,
                     Error *error) {
    const IniEntry *entry = ini_take(ini, section, key);
    if (entry == NULL) {
        return true;
    }
    const ShortText word = ini_word(entry);
    const int index = text_find_word(word.chars, names, count);
    if (index < 0) {
        return ini_reject(entry, spelling_suggest(word.chars, names, count).chars, error);
    }
    *out = index;
    return true;
}

bool ini_take_bool(Ini *ini, const char *section, const char *key, bool *out, Error *error) {
    static const char *const NO_THEN_YES[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    int index = -1;
    if (!ini_take_choice(ini, section, key, NO_THEN_YES, COUNT_OF(NO_THEN_YES), &index, error)) {
        return false;
    }
    if (index >= 0) {
        *out = index % 2 == 1;
    }
    return true;
}

bool ini_take_short_text(Ini *ini, const char *section, const char *key, ShortText *out, Error *error) {
    (void)error;
    const IniEntry *entry = ini_take(ini, section, key);
    if (entry != NULL) {
        *out = span_text(span_of(entry->value));
    }
    return true;
}

bool ini_take_long_text(Ini *ini, const char *section, const char *key, LongText *out, Error *error) {
    (void)error;
    const IniEntry *entry = ini_take(ini, section, key);
    if (entry != NULL) {
        *out = span_long_text(span_of(entry->value));
    }
    return true;
}

IniVersionCheck ini_take_version(Ini *ini, const char *format, int newest, int *version, Error *error) {
    const IniEntry *kind = ini_take(ini, "outflank", "format");
    const IniEntry *number = ini_take(ini, "outflank", "version");
    if (kind == NULL || number == NULL) {
        error_set(error, ini_place(ini),
                  "this is not an Outflank %s file: those open with [outflank], \"format = %s\" and \"version = %d\"",
                  format, format, newest);
        return INI_VERSION_BAD;
    }
    if (!text_equals_ignoring_case(ini_word(kind).chars, format)) {
        ini_reject(kind, text_format(_("a file with \"format = %s\" is needed here"), format).chars, error);
        return INI_VERSION_BAD;
    }
    int found = 0;
    if (!ini_take_int(ini, "outflank", "version", 1, INT_MAX, &found, error)) {
        return INI_VERSION_BAD;
    }
    if (found > newest) {
        error_set(error, number->place,
                  "this %s file is from a newer Outflank (format version %d; this one reads up to %d)", format, found,
                  newest);
        return INI_VERSION_NEWER;
    }
    *version = found;
    return INI_VERSION_OK;
}

void ini_write_version(Buffer *out, const char *format, int version) {
    ini_write_section(out, "outflank");
    ini_write_text(out, "format", format);
    ini_write_int(out, "version", version);
}

void ini_write_section(Buffer *out, const char *section) {
    buffer_print(out, "%s[%s]\n", out->length > 0 ? "\n" : "", section);
}

void ini_write_int(Buffer *out, const char *key, int64_t value) {
    buffer_print(out, "%s = %" PRId64 "\n", key, value);
}

void ini_write_bool(Buffer *out, const char *key, bool value) {
    ini_write_text(out, key, value ? "yes" : "no");
}
