/* Lines of moves and position lines, alone and with an oblong variant that has a hole and a split supply. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Variant odd = variant_standard(5, 4);
    odd.supply = SUPPLY_SPLIT;
    squares_remove(&odd.squares, square_at(0, 0));
    for (GameFormat format = FORMAT_TRANSCRIPT; format <= FORMAT_OBF; format++) {
        fuzz_game_file(data, size, format, NULL);
        fuzz_game_file(data, size, format, &odd);
    }
    return 0;
}
