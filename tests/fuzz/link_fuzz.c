#include "formats/link.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_game_file(data, size, FORMAT_LINK, NULL);
    /* The web page hands over whatever follows its address. */
    SavedGame saved;
    Error error;
    if (size > 0 && !link_read((Span){(const char *)data, size}, (Place){FUZZ_FILE, 0}, &saved, &error)) {
        fuzz_check_error(&error);
    }
    return 0;
}
