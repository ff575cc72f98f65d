#include "formats/variant_file.h"
#include "fuzz/fuzz.h"

static bool read_bytes(const char *bytes, size_t length, const char *name, VariantFile *out, Error *error) {
    Ini *ini = ini_create_from_bytes(bytes, length, name, error);
    const bool is_read = ini != NULL && variant_file_take_whole(ini, out, error);
    ini_destroy(ini);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    VariantFile first;
    Error error;
    if (!read_bytes((const char *)data, size, FUZZ_FILE, &first, &error)) {
        fuzz_check_error(&error);
        return 0;
    }
    Buffer text = {0};
    VariantFile second;
    variant_file_write(&first.variant, &text);
    fuzz_require(read_bytes(text.bytes, text.length, FUZZ_FILE, &second, &error), "a written variant opens");
    fuzz_require(variant_plays_like(&first.variant, &second.variant), "it keeps its rules");
    fuzz_require(text_equals(first.variant.description.chars, second.variant.description.chars), "it keeps its text");
    buffer_release(&text);
    return 0;
}
