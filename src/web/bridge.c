#include "web/bridge.h"

#include "base/memory.h"

#include <stdlib.h>

void *bridge_allocate(size_t size) {
    return memory_allocate(size, 1);
}

void bridge_release(void *memory) {
    free(memory);
}
