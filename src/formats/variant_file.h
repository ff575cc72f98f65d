/* Variant files: the sections [variant], [board] and [rules], which saved games hold too. */
#pragma once

#include "base/ini.h"
#include "rules/variant.h"

/* Takes the three sections from `ini` and leaves any others to the caller. */
bool variant_file_take(Ini *ini, Variant *out, Error *error);

/* A variant with no name is named after its file. */
bool variant_file_read(const char *path, Variant *out, Error *error);

void variant_file_write(const Variant *variant, Buffer *out);
