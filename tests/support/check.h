/* cmocka, with the headers that it needs before it, and one more assertion. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part) == NULL) {
        fail_msg("%s:%d: \"%s\" does not contain \"%s\"", file, line, text, part);
    }
}
