/* Variant files: the sections [variant], [board], [rules] and [squares], which saved games hold too. */
#pragma once

#include "base/ini.h"
#include "rules/variant.h"

enum { VARIANT_FILE_LAST_ORDER = 9999 };

typedef struct VariantFile {
    Variant variant; /* named after its file if it has no name */
    int order;       /* its place in the gallery, from 1; VARIANT_FILE_LAST_ORDER if it asks for none */
} VariantFile;

/* Takes a file that holds nothing but a variant. Any other key is an error. */
bool variant_file_take_whole(Ini *ini, VariantFile *out, Error *error);
bool variant_file_load(const char *path, VariantFile *out, Error *error);

/* variant_file_load, for those who want only the variant. */
bool variant_file_read(const char *path, Variant *out, Error *error);

/* Takes the four sections from `ini` and leaves any others to the caller. It takes every key even when it fails, so
 * that ini_check_all_taken can still find a misspelt key, which is then the likelier cause. */
bool variant_file_take(Ini *ini, Variant *out, Error *error);

void variant_file_write(const Variant *variant, Buffer *out);
