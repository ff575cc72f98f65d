#include "app/store.h"

#include "base/clock.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/span.h"

#include <stdlib.h>
#include <string.h>

enum { LOCK_PATIENCE_MS = 500, LOCK_RETRY_MS = 5 };

/* Enough for every key of a section whose name is misspelt. */
enum { MOST_LEFT_OUT = 40 };

struct Store {
    const StoreFormat *format;
    Notices *notices;
    LongText folder;
    LongText path;
    void *value;
    Buffer last_seen;    /* the file as it was last read or written */
    FileLock *lock;      /* held from an edit to its commit */
    bool is_untouchable; /* the file holds something that writing would destroy */
    bool is_failing;     /* the player has been told that writing fails */
};

static void reset(const StoreFormat *format, void *value) {
    memset(value, 0, format->value_size);
    if (format->reset != NULL) {
        format->reset(value);
    }
}

static void leave_untouched(Store *store, const Error *error) {
    if (!store->is_untouchable) {
        notices_add(store->notices, NOTICE_PROBLEM, "Changes to your %s will not be kept. %s", store->format->name,
                    error->message);
    }
    store->is_untouchable = true;
}

static void write_file(Store *store) {
    Buffer bytes = {0};
    ini_write_version(&bytes, store->format->name, store->format->version);
    store->format->write(store->value, &bytes);
    Error error;
    const bool is_written = files_make_folder(store->folder.chars, &error) &&
                            files_write(store->path.chars, bytes.bytes, bytes.length, &error);
    if (is_written) {
        buffer_release(&store->last_seen);
        buffer_append(&store->last_seen, bytes.bytes, bytes.length);
    } else if (!store->is_failing) {
        notices_add(store->notices, NOTICE_PROBLEM, "Your %s could not be saved. %s", store->format->name,
                    error.message);
    }
    store->is_failing = !is_written;
    buffer_release(&bytes);
}

/* `lead` is the message up to "set aside as". */
static bool set_aside(Store *store, const char *lead, const Error *fault) {
    LongText new_path;
    Error error;
    if (!files_set_aside(store->path.chars, &new_path, &error)) {
        leave_untouched(store, fault);
        return false;
    }
    notices_add(store->notices, NOTICE_PROBLEM, "%s set aside as %s. %s", lead, path_name(new_path.chars),
                fault->message);
    store->is_untouchable = false;
    return true;
}

static void give_up(Store *store, const Error *fault) {
    set_aside(store, text_format("Your %s file was damaged, so it has been", store->format->name).chars, fault);
}

static void keep_the_rest(Store *store, int left_out, const Error *fault) {
    const ShortText lead = text_format("%s of your %s file had to be left out. The rest is kept, and the original is",
                                       text_count(left_out, "line").chars, store->format->name);
    if (set_aside(store, lead.chars, fault)) {
        write_file(store);
    }
}

/* The value changes only if the whole text is good. */
static IniVersionCheck take_text(Store *store, const Buffer *text, Error *error) {
    const StoreFormat *format = store->format;
    void *scratch = memory_allocate(1, format->value_size);
    reset(format, scratch);
    int version = 0;
    Ini *ini = ini_create_from_bytes(buffer_text(text), text->length, store->path.chars, error);
    IniVersionCheck check =
        ini != NULL ? ini_take_version(ini, format->name, format->version, &version, error) : INI_VERSION_BAD;
    if (check == INI_VERSION_OK && format->take(ini, scratch, error) && ini_check_all_taken(ini, error)) {
        memcpy(store->value, scratch, format->value_size);
    } else if (check == INI_VERSION_OK) {
        check = INI_VERSION_BAD;
    }
    ini_destroy(ini);
    free(scratch);
    return check;
}

/* Fails if the fault is on no line. */
static bool blank_faulty_line(const Error *fault, Buffer *text) {
    Span rest = span_of(buffer_text(text));
    Span line = {0};
    for (int number = fault->line; number > 0; number--) {
        line = span_take_line(&rest);
    }
    if (line.length > 0) {
        memset(text->bytes + (line.chars - text->bytes), ' ', line.length);
    }
    return line.length > 0;
}

/* A slip of the hand costs only its own line. `text` is used up. */
static void parse(Store *store, Buffer *text) {
    Error first = {0};
    if (!encoding_decode_file(text, ENCODING_UNDECLARED, store->path.chars, &first)) {
        give_up(store, &first);
        return;
    }
    IniVersionCheck check = take_text(store, text, &first);
    Error latest = first;
    int left_out = 0;
    for (; check == INI_VERSION_BAD && left_out < MOST_LEFT_OUT && blank_faulty_line(&latest, text); left_out++) {
        check = take_text(store, text, &latest);
    }
    if (check == INI_VERSION_NEWER) {
        leave_untouched(store, &latest);
    } else if (check == INI_VERSION_BAD) {
        give_up(store, &first);
    } else if (left_out == 0) {
        store->is_untouchable = false;
    } else {
        keep_the_rest(store, left_out, &first);
    }
}

static bool is_same(const Buffer *a, const Buffer *b) {
    return a->bytes != NULL && a->length == b->length && memcmp(a->bytes, buffer_text(b), a->length) == 0;
}

/* An unchanged file is not parsed again, so that changes that could not be written still last for this run. */
void store_refresh(Store *store) {
    if (store->folder.chars[0] == '\0' || !files_inspect(store->path.chars).exists) {
        return;
    }
    Buffer bytes = {0};
    Error error;
    if (!files_read(store->path.chars, INI_MAX_BYTES, &bytes, &error)) {
        give_up(store, &error);
    } else if (!is_same(&store->last_seen, &bytes)) {
        buffer_release(&store->last_seen);
        buffer_append(&store->last_seen, bytes.bytes, bytes.length);
        parse(store, &bytes);
    }
    buffer_release(&bytes);
}

Store *store_create(const char *folder, const StoreFormat *format, Notices *notices) {
    Store *store = memory_allocate(1, sizeof *store);
    store->format = format;
    store->notices = notices;
    store->folder = text_long(folder);
    store->path = path_join(folder, text_format("%s.ini", format->name).chars);
    store->value = memory_allocate(1, format->value_size);
    reset(format, store->value);
    store_refresh(store);
    return store;
}

void store_destroy(Store *store) {
    if (store == NULL) {
        return;
    }
    file_lock_destroy(store->lock);
    buffer_release(&store->last_seen);
    free(store->value);
    free(store);
}

const void *store_value(const Store *store) {
    return store->value;
}

/* Another copy holds the lock only while it writes. If it hangs there, going on without the lock beats freezing. */
static void lock(Store *store) {
    const LongText path = path_join(store->folder.chars, text_format(".%s.lock", store->format->name).chars);
    for (int waited_ms = 0; waited_ms < LOCK_PATIENCE_MS; waited_ms += LOCK_RETRY_MS) {
        if (file_lock_try(path.chars, &store->lock) != LOCK_BUSY) {
            return;
        }
        clock_sleep_ms(LOCK_RETRY_MS);
    }
}

void *store_edit(Store *store) {
    Error error;
    if (store->folder.chars[0] != '\0' && files_make_folder(store->folder.chars, &error)) {
        lock(store);
        store_refresh(store);
    }
    return store->value;
}

void store_commit(Store *store) {
    if (store->folder.chars[0] != '\0' && !store->is_untouchable) {
        write_file(store);
    }
    file_lock_destroy(store->lock);
    store->lock = NULL;
}
