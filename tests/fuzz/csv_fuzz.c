#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_game_file(data, size, FORMAT_CSV, NULL);
    return 0;
}
