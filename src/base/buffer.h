/* Bytes that grow as they are appended. A zeroed Buffer is empty; buffer_release frees it and zeroes it again. */
#pragma once

#include "base/common.h"

typedef struct Buffer {
    char *bytes; /* NULL until the first append; after that, always followed by a NUL */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Drops everything after the first `length` bytes. */
void buffer_truncate(Buffer *buffer, size_t length);

/* The contents as a string; never NULL. */
const char *buffer_text(const Buffer *buffer);

bool buffer_equals(const Buffer *a, const Buffer *b);

void buffer_release(Buffer *buffer);
