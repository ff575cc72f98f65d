/* Allocation for the small things that a program cannot go on without. Input sizes are checked against their limits
 * before they get here, so running out means that the machine is in trouble: these abort rather than return NULL. */
#pragma once

#include "base/common.h"

/* `count` zeroed items; release with free. */
void *memory_allocate(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `needed` of them. Capacity doubles, so appending is linear. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) __attribute__((returns_nonnull));
