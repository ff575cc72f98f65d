/* A struct's members as INI keys, so that one table both reads and writes them. */
#pragma once

#include "base/ini.h"

typedef enum FieldKind { FIELD_KIND_INT, FIELD_KIND_BOOL, FIELD_KIND_NAMED, FIELD_KIND_TEXT } FieldKind;

typedef struct Field {
    const char *section;
    const char *key;
    size_t offset; /* of an int, a bool, an int that indexes `names`, or a ShortText */
    FieldKind kind;
    int low, high;
    const char *const *names;
} Field;

#define FIELD_INT(section, key, offset, low, high)                                                                     \
    { section, key, offset, FIELD_KIND_INT, low, high, NULL }
#define FIELD_BOOL(section, key, offset)                                                                               \
    { section, key, offset, FIELD_KIND_BOOL, 0, 1, NULL }
#define FIELD_NAMED(section, key, offset, names)                                                                       \
    { section, key, offset, FIELD_KIND_NAMED, 0, (int)COUNT_OF(names) - 1, names }
#define FIELD_TEXT(section, key, offset)                                                                               \
    { section, key, offset, FIELD_KIND_TEXT, 0, 0, NULL }

/* A missing key leaves its member alone. */
bool fields_take(Ini *ini, const Field *fields, size_t count, void *value, Error *error);

/* Fields of one section must stand together in the table. */
void fields_write(const Field *fields, size_t count, const void *value, Buffer *out);
