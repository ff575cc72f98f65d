#include "cli/flags.h"

#include "base/random.h"
#include "formats/catalog.h"

bool flags_find_variant(const Console *console, const char *flag, Variant *out, Error *error) {
    if (flag == NULL) {
        *out = variant_standard(8, 8);
        return true;
    }
    return catalog_find(&console->folders, flag, out, error);
}

int64_t flags_choose_seed(int64_t flag) {
    /* A fresh seed is short enough to type again, and to survive a JSON reader that has only doubles. */
    return flag != SEED_FRESH ? flag : (int64_t)(random_fresh_seed() % 1000000000);
}
