#include "formats/catalog.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/span.h"
#include "base/spelling.h"
#include "formats/variant_file.h"

#include <stdlib.h>

typedef struct Essential {
    const char *stem, *name;
    int order, size;
    Opening opening;
    Goal goal;
} Essential;

/* Scripts and lessons rely on these, so they exist without the shipped files, and a player's file cannot hide them. */
static const Essential ESSENTIALS[] = {
    {.stem = "othello", .name = "Othello", .order = 1, .size = 8},
    {.stem = "reversi", .name = "Classic Reversi", .order = 2, .size = 8, .opening = OPENING_FREE},
    {.stem = "mini", .name = "Mini 6×6", .order = 3, .size = 6},
    {.stem = "grand", .name = "Grand 10×10", .order = 4, .size = 10},
    {.stem = "anti", .name = "Anti", .order = 6, .size = 8, .goal = GOAL_FEWEST},
};

static CatalogEntry *find_entry(const Catalog *catalog, const char *stem) {
    for (size_t i = 0; i < catalog->count; i++) {
        if (text_equals_ignoring_case(catalog->entries[i].stem.chars, stem)) {
            return &catalog->entries[i];
        }
    }
    return NULL;
}

static void append(Catalog *catalog, const CatalogEntry *entry) {
    catalog->entries = memory_reserve(catalog->entries, &catalog->capacity, catalog->count + 1, sizeof *entry);
    catalog->entries[catalog->count++] = *entry;
}

static void add_essentials(Catalog *catalog) {
    for (size_t i = 0; i < COUNT_OF(ESSENTIALS); i++) {
        const Essential *essential = &ESSENTIALS[i];
        CatalogEntry entry = {.stem = text_short(essential->stem),
                              .is_shipped = true,
                              .order = essential->order,
                              .variant = variant_standard(essential->size, essential->size)};
        entry.variant.name = text_short(essential->name);
        entry.variant.opening = essential->opening;
        entry.variant.goal = essential->goal;
        append(catalog, &entry);
    }
}

static CatalogEntry read_entry(const char *path, bool is_shipped) {
    CatalogEntry entry = {.stem = path_stem(path), .is_shipped = is_shipped};
    VariantFile file = {.variant = variant_standard(8, 8), .order = VARIANT_FILE_LAST_ORDER};
    file.variant.name = encoding_decode_name(entry.stem.chars, sizeof entry.stem.chars, ENCODING_UNDECLARED);
    entry.is_broken = !variant_file_load(path, &file, &entry.error);
    entry.variant = file.variant;
    entry.order = file.order;
    return entry;
}

static void add_file(Catalog *catalog, const char *path, bool is_shipped) {
    CatalogEntry entry = read_entry(path, is_shipped);
    CatalogEntry *namesake = find_entry(catalog, entry.stem.chars);
    const bool is_essential = namesake != NULL && namesake < catalog->entries + COUNT_OF(ESSENTIALS);
    if (namesake == NULL) {
        append(catalog, &entry);
    } else if (is_essential && !is_shipped) {
        entry.is_broken = true;
        error_set(&entry.error, (Place){path, 0}, "\"%s\" always means the standard variant; rename this file",
                  namesake->stem.chars);
        append(catalog, &entry);
    } else if (!is_essential || !entry.is_broken) {
        *namesake = entry;
    }
}

static void add_folder(Catalog *catalog, const char *above, bool is_shipped) {
    const LongText folder = path_join(above, "variants");
    FolderList list = {0};
    Error missing;
    files_list(folder.chars, &list, &missing);
    for (size_t i = 0; i < list.count; i++) {
        const FolderEntry *file = &list.entries[i];
        if (!file->info.is_folder && text_equals_ignoring_case(path_extension(file->name.chars), "ini")) {
            add_file(catalog, path_join(folder.chars, file->name.chars).chars, is_shipped);
        }
    }
    files_release_list(&list);
}

static int compare_entries(const void *a, const void *b) {
    const CatalogEntry *first = a;
    const CatalogEntry *second = b;
    if (first->is_shipped != second->is_shipped) {
        return first->is_shipped ? -1 : 1;
    }
    if (first->order != second->order) {
        return first->order - second->order;
    }
    const int by_name = text_compare_ignoring_case(first->variant.name.chars, second->variant.name.chars);
    return by_name != 0 ? by_name : text_compare_ignoring_case(first->stem.chars, second->stem.chars);
}

Catalog catalog_load(const Folders *folders) {
    Catalog catalog = {0};
    add_essentials(&catalog);
    add_folder(&catalog, folders->shipped.chars, true);
    if (!text_equals(folders->data.chars, folders->shipped.chars)) {
        add_folder(&catalog, folders->data.chars, false);
    }
    qsort(catalog.entries, catalog.count, sizeof *catalog.entries, compare_entries);
    return catalog;
}

void catalog_release(Catalog *catalog) {
    free(catalog->entries);
    *catalog = (Catalog){0};
}

static bool reject_unknown(const Catalog *catalog, const char *stem, Error *error) {
    const char **stems = memory_allocate(catalog->count, sizeof *stems);
    for (size_t i = 0; i < catalog->count; i++) {
        stems[i] = catalog->entries[i].stem.chars;
    }
    error_set(error, NOWHERE, "there is no variant or file named \"%s\"; %s", span_text(span_of(stem)).chars,
              spelling_suggest(stem, stems, catalog->count).chars);
    free(stems);
    return false;
}

bool catalog_find(const Folders *folders, const char *path_or_stem, Variant *out, Error *error) {
    const FileInfo info = files_inspect(path_or_stem);
    const bool is_file = info.exists && !info.is_folder;
    const bool has_extension = text_equals_ignoring_case(path_extension(path_or_stem), "ini");
    if (path_name(path_or_stem) != path_or_stem || (is_file && has_extension) || text_equals(path_or_stem, "-")) {
        return variant_file_read(path_or_stem, out, error);
    }
    Catalog catalog = catalog_load(folders);
    const CatalogEntry *entry = find_entry(&catalog, has_extension ? path_stem(path_or_stem).chars : path_or_stem);
    bool is_found = false;
    if (entry == NULL) {
        is_found =
            is_file ? variant_file_read(path_or_stem, out, error) : reject_unknown(&catalog, path_or_stem, error);
    } else if (entry->is_broken) {
        *error = entry->error;
    } else {
        *out = entry->variant;
        is_found = true;
    }
    catalog_release(&catalog);
    return is_found;
}
