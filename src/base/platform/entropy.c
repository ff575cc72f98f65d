#ifdef _WIN32
#define _CRT_RAND_S /* declares rand_s, which asks the system */
#endif

#include "base/entropy.h"

#ifdef _WIN32

#include <stdlib.h>

bool entropy_fill(uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned value = 0;
        if (rand_s(&value) != 0) {
            return false;
        }
        bytes[i] = (uint8_t)value;
    }
    return true;
}

#else

#include <sys/random.h>

bool entropy_fill(uint8_t *bytes, size_t length) {
    return getentropy(bytes, length) == 0;
}

#endif
