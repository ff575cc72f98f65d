/* INI files as people really save them, on top of inih. A reader takes the keys that it knows and then calls
 * ini_check_all_taken, so that a misspelt key is an error and never a silent default. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"

typedef struct IniEntry {
    const char *section; /* in lower case */
    const char *key;     /* in lower case */
    const char *value;   /* UTF-8, without its quotes, escapes and comment */
    Place place;
} IniEntry;

typedef struct Ini Ini;

enum { INI_MAX_BYTES = 4 << 20 };

/* Takes bytes in any encoding that people save. `name` is copied, for messages. A repeated key is an error. */
Ini *ini_create_from_bytes(const char *bytes, size_t length, const char *name, Error *error);
Ini *ini_create_from_file(const char *path, Error *error);

/* For keys that come in another syntax, each only once. Their strings are copied, but not those of their places. */
Ini *ini_create_from_entries(const IniEntry *entries, size_t count, const char *name);
void ini_destroy(Ini *ini);

/* The whole file, for a message about something that it lacks. */
Place ini_place(const Ini *ini);

/* The entry, or NULL. Either way the key becomes a known one, which a misspelling can be matched with. */
const IniEntry *ini_take(Ini *ini, const char *section, const char *key);

/* Takes the first entry in the file that is not taken yet, or gives NULL. */
const IniEntry *ini_take_next(Ini *ini);

/* A value that is a word or a number, and so cannot hold a # of its own, without any "# comment" after it. */
ShortText ini_word(const IniEntry *entry);

/* Fails with `key cannot be "value"; advice`, naming the line. */
bool ini_reject(const IniEntry *entry, const char *advice, Error *error);

/* Each of these leaves `out` alone if the key is missing, and fails, naming the line, if its value is bad. No text is
 * bad: what does not fit is cut, and "…" shows it. */
bool ini_take_int(Ini *ini, const char *section, const char *key, int low, int high, int *out, Error *error);
bool ini_take_int64(Ini *ini, const char *section, const char *key, int64_t low, int64_t high, int64_t *out,
                    Error *error);
bool ini_take_bool(Ini *ini, const char *section, const char *key, bool *out, Error *error);
bool ini_take_choice(Ini *ini, const char *section, const char *key, const char *const *names, size_t count, int *out,
                     Error *error);
bool ini_take_short_text(Ini *ini, const char *section, const char *key, ShortText *out, Error *error);
bool ini_take_long_text(Ini *ini, const char *section, const char *key, LongText *out, Error *error);

/* Fails on the first entry that was not taken, and names the nearest known key or section. */
bool ini_check_all_taken(const Ini *ini, Error *error);

/* Every file that Outflank stores opens with [outflank], `format = <format>` and `version = <number>`. */
typedef enum IniVersionCheck { INI_VERSION_OK, INI_VERSION_NEWER, INI_VERSION_BAD } IniVersionCheck;
IniVersionCheck ini_take_version(Ini *ini, const char *format, int newest, int *version, Error *error);
void ini_write_version(Buffer *out, const char *format, int version);

void ini_write_section(Buffer *out, const char *section);
/* Any text, quoted and escaped if it would not otherwise read back the same. */
void ini_write_text(Buffer *out, const char *key, const char *value);
void ini_write_int(Buffer *out, const char *key, int64_t value);
void ini_write_bool(Buffer *out, const char *key, bool value);
