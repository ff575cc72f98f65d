/* Bytes from outside, turned into UTF-8 by libunistring. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"

#define UTF8_MARK "\xEF\xBB\xBF"

/* For bytes that name no encoding: libunistring reads them as UTF-8, or failing that as Latin-1. */
#define ENCODING_UNDECLARED "autodetect_utf8"

/* Replaces a file's bytes by its text, with LF line endings. A byte order mark overrules `encoding`. Fails, leaving
 * the bytes as they were, if reading them would take a guess. `name` is for the message. */
bool encoding_decode_file(Buffer *bytes, const char *encoding, const char *name, Error *error);

/* Both are for names in Latin-1 or ENCODING_UNDECLARED, which cannot fail. A name ends at a NUL if there is one. */
void encoding_append(Buffer *out, const char *bytes, size_t length, const char *encoding);
ShortText encoding_decode_name(const char *bytes, size_t length, const char *encoding);
