/* The few small tools that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a function's format string as it checks printf's. */
#ifdef __MINGW32__
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(gnu_printf, format_index, first_index)))
#else
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#endif

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

static inline int64_t int64_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t int64_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}
