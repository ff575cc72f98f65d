/* Errors as sentences for people. A function that can fail returns false or NULL and fills in an Error. */
#pragma once

#include "base/common.h"

/* Where bad input was found. */
typedef struct Place {
    const char *file; /* NULL when no file is involved */
    int line;         /* from 1; 0 when the whole file is meant */
} Place;

#define NOWHERE ((Place){NULL, 0})

typedef struct Error {
    char message[1024];
    int line; /* the one that the message names, or 0 */
} Error;

/* Writes "file:line: cause", leaving out what `place` lacks, with `format` translated. Always returns false, so that
 * a caller can return it. */
bool error_set(Error *error, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
