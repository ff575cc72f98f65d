#include "base/memory.h"

#include <stdlib.h>

static void *require(void *block) {
    if (block == NULL) {
        abort();
    }
    return block;
}

void *memory_allocate(size_t count, size_t item_size) {
    return require(calloc(count > 0 ? count : 1, item_size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return require(*capacity > SIZE_MAX / item_size ? NULL : realloc(items, *capacity * item_size));
}
