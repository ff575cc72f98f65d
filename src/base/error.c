#include "base/error.h"

#include "base/text.h"
#include "base/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A very long path loses its front, so that the file's name and the cause always fit. */
enum { LONGEST_PATH_SHOWN = 400 };

static const char *path_ending(const char *path) {
    const size_t length = strlen(path);
    const char *ending = length > LONGEST_PATH_SHOWN ? path + length - LONGEST_PATH_SHOWN : path;
    while (text_is_continuation_byte(*ending)) {
        ending++;
    }
    return ending;
}

bool error_set(Error *error, Place place, const char *format, ...) {
    /* Built apart from `error`, because the arguments may quote its old message. */
    Error built = {.line = place.line};
    int used = 0;
    if (place.file != NULL && place.line > 0) {
        used = snprintf(built.message, sizeof built.message, "%s:%d: ", path_ending(place.file), place.line);
    } else if (place.file != NULL) {
        used = snprintf(built.message, sizeof built.message, "%s: ", path_ending(place.file));
    }
    va_list arguments;
    va_start(arguments, format);
    text_print(built.message + used, sizeof built.message - (size_t)used, _(format), arguments);
    va_end(arguments);
    *error = built;
    return false;
}
