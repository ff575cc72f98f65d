/* A value that lasts between runs in one INI file: the settings, or some progress. Nothing that happens to the file
 * stops play. A damaged one is set aside and its good lines are kept, a newer or unreadable one is left untouched,
 * and either way the player is told. Each edit starts from the file as it is now, so two running copies keep each
 * other's changes. */
#pragma once

#include "base/ini.h"
#include "profile/notices.h"

/* The value is a plain struct, without pointers. */
typedef struct StoreFormat {
    const char *name; /* the file is <name>.ini */
    int version;
    size_t value_size;
    void (*reset)(void *value);                        /* to what a new player has; NULL for all zero */
    bool (*take)(Ini *ini, void *value, Error *error); /* into a value that was just reset */
    void (*write)(const void *value, Buffer *out);
} StoreFormat;

typedef struct Store Store;

/* Reads the file in `folder`, which may be missing, or "" to keep nothing. Borrows `format` and `notices`. */
Store *store_create(const char *folder, const StoreFormat *format, Notices *notices);
void store_destroy(Store *store);

/* The address stays the same for the store's life. */
const void *store_value(const Store *store);

/* Reads the file again, in case another running copy has changed it. */
void store_refresh(Store *store);

/* Gives the value to change. Follow it at once with store_commit, which writes it. */
void *store_edit(Store *store);
void store_commit(Store *store);

/* Whether the value is what the file holds, as far as this copy knows. If not, changes last only for this run. */
bool store_is_sound(const Store *store);

/* Whether a file of these bytes would open whole. */
bool store_check(const StoreFormat *format, const Buffer *bytes, Error *error);

/* Reads a file into an empty `out`. Fails if it may be sound for all that we can tell, and so must be left untouched:
 * it cannot be read, or its encoding is refused. */
bool store_read_bytes(const char *path, Buffer *out, Error *error);
