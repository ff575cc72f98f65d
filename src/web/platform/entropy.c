/* The browser's randomness, which a plain http:// page has too. */
#include "base/entropy.h"

#include "web/bridge.h"

IMPORT(network, fillRandomly) void page_fill_randomly(uint8_t *bytes, size_t length);

bool entropy_fill(uint8_t *bytes, size_t length) {
    page_fill_randomly(bytes, length);
    return true;
}
