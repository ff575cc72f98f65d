/* The layer under ini.h: INI text as a stream of entries, with quotes, escapes and comments resolved. */
#pragma once

#include "base/ini.h"

/* The entry's strings are borrowed for the call. */
typedef void IniVisitor(void *context, const IniEntry *entry);

/* `text` is UTF-8 with LF line endings. Fails on the first line that is no section, key or comment. */
bool ini_syntax_parse(const char *text, const char *name, IniVisitor *visit, void *context, Error *error);

/* Appends `value` so that ini_syntax_parse gives it back unchanged. */
void ini_syntax_write_value(Buffer *out, const char *value);
