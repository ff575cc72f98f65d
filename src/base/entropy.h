/* The system's randomness, for what nobody may guess. Games use base/random.h, which a seed can replay. */
#pragma once

#include "base/common.h"

/* `length` is at most 256. */
bool entropy_fill(uint8_t *bytes, size_t length);
