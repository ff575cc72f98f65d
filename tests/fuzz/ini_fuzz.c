/* Any bytes as an INI file, and any text as a value in one. */
#include "base/encoding.h"
#include "base/ini.h"
#include "fuzz/fuzz.h"

static void read_as_file(const char *bytes, size_t size) {
    Error error;
    Ini *ini = ini_create_from_bytes(bytes, size, FUZZ_FILE, &error);
    int number = 0;
    bool flag = false;
    if (ini != NULL) {
        ini_take_int(ini, "sound", "volume", 0, 100, &number, &error);
        ini_take_bool(ini, "sound", "music", &flag, &error);
    }
    if (ini == NULL || ini_take_version(ini, "test", 1, &number, &error) != INI_VERSION_OK ||
        !ini_check_all_taken(ini, &error)) {
        fuzz_check_error(&error);
    }
    ini_destroy(ini);
}

static void write_as_value(const char *value) {
    Buffer text = {0};
    Error error;
    ini_write_section(&text, "section");
    ini_write_text(&text, "key", value);
    Ini *ini = ini_create_from_bytes(text.bytes, text.length, FUZZ_FILE, &error);
    const IniEntry *entry = ini != NULL ? ini_take(ini, "section", "key") : NULL;
    fuzz_require(entry != NULL && text_equals(entry->value, value) && ini_check_all_taken(ini, &error),
                 "any text reads back as it was written");
    ini_destroy(ini);
    buffer_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_as_file((const char *)data, size);
    Buffer text = {0};
    buffer_append(&text, data, size);
    Error error;
    if (encoding_decode_file(&text, ENCODING_UNDECLARED, FUZZ_FILE, &error)) {
        write_as_value(text.bytes);
    }
    buffer_release(&text);
    return 0;
}
