#include "cli/flags.h"

#include "base/files.h"
#include "base/random.h"
#include "formats/catalog.h"

bool flags_find_variant(const Console *console, const char *flag, Variant *out, Error *error) {
    if (flag == NULL) {
        *out = variant_standard(8, 8);
        return true;
    }
    return catalog_find(&console->folders, flag, out, error);
}

bool flags_write_file(bool is_forced, const char *path, const Buffer *bytes, Error *error) {
    if (is_forced) {
        return files_write(path, buffer_text(bytes), bytes->length, error);
    }
    const Creation creation = files_create(path, buffer_text(bytes), bytes->length, error);
    if (creation == FILE_IN_THE_WAY) {
        error_set(error, NOWHERE, "%s; choose another name, or give --force to replace it", error->message);
    }
    return creation == FILE_CREATED;
}

int64_t flags_choose_seed(int64_t flag) {
    /* A fresh seed is short enough to type again, and to survive a JSON reader that has only doubles. */
    return flag != SEED_FRESH ? flag : (int64_t)(random_fresh_seed() % 1000000000);
}
