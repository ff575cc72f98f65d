/* The files that are stored for a player: settings, the arcade, the Gauntlet, results and learning. */
#include "arcade/ladder.h"
#include "base/memory.h"
#include "friends/rivals.h"
#include "fuzz/fuzz.h"
#include "gauntlet/run_file.h"
#include "learn/learn.h"
#include "profile/settings.h"

#include <stdlib.h>

/* Reads the file as a Store does, and writes what it held. */
static bool rewrite(Ini *ini, const StoreFormat *format, Buffer *out, Error *error) {
    int version = 0;
    if (ini == NULL || ini_take_version(ini, format->name, format->version, &version, error) != INI_VERSION_OK) {
        return false;
    }
    void *value = memory_allocate(1, format->value_size);
    if (format->reset != NULL) {
        format->reset(value);
    }
    const bool is_read = format->take(ini, value, error) && ini_check_all_taken(ini, error);
    if (is_read) {
        ini_write_version(out, format->name, format->version);
        format->write(value, out);
    }
    free(value);
    return is_read;
}

static void check_written(const Buffer *written, const StoreFormat *format) {
    Error error;
    Buffer again = {0};
    Ini *ini = ini_create_from_bytes(written->bytes, written->length, FUZZ_FILE, &error);
    fuzz_require(rewrite(ini, format, &again, &error), "a written file opens");
    fuzz_require(text_equals(written->bytes, again.bytes), "it holds what was written");
    ini_destroy(ini);
    buffer_release(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const StoreFormat *const formats[] = {&SETTINGS_FORMAT, &LADDER_FORMAT,  &STATISTICS_FORMAT,
                                          &PROGRESS_FORMAT, &OWN_RUN_FORMAT, &RIVALS_FORMAT};
    Error error;
    Ini *ini = ini_create_from_bytes((const char *)data, size, FUZZ_FILE, &error);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Buffer written = {0};
        if (rewrite(ini, formats[i], &written, &error)) {
            check_written(&written, formats[i]);
        } else {
            fuzz_check_error(&error);
        }
        buffer_release(&written);
    }
    ini_destroy(ini);
    return 0;
}
