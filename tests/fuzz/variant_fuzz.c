#include "formats/variant_file.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    VariantFile first;
    Error error;
    if (!variant_file_parse((const char *)data, size, FUZZ_FILE, &first, &error)) {
        fuzz_check_error(&error);
        return 0;
    }
    Buffer text = {0};
    VariantFile second;
    variant_file_write(&first.variant, &text);
    fuzz_require(variant_file_parse(text.bytes, text.length, FUZZ_FILE, &second, &error), "a written variant opens");
    fuzz_require(variant_plays_like(&first.variant, &second.variant), "it keeps its rules");
    fuzz_require(text_equals(first.variant.description.chars, second.variant.description.chars), "it keeps its text");
    buffer_release(&text);
    return 0;
}
