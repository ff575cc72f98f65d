#include "server/page.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/span.h"
#include "server/system.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_LIST_BYTES = 1 << 16, LARGEST_FILE_BYTES = 16 << 20, HASH_LENGTH = 12 };

static const char *find_type(const char *name) {
    static const struct {
        const char *extension, *type;
    } TYPES[] = {
        {"html", "text/html; charset=utf-8"},
        {"js", "text/javascript"},
        {"png", "image/png"},
        {"svg", "image/svg+xml"},
        {"txt", "text/plain; charset=utf-8"},
        {"webmanifest", "application/manifest+json"},
        {"woff2", "font/woff2"},
    };
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_equals(path_extension(name), TYPES[i].extension)) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

static bool is_versioned(const char *name) {
    const char *dash = strrchr(name, '-');
    return dash != NULL && strspn(dash + 1, "0123456789abcdef") == HASH_LENGTH && dash[1 + HASH_LENGTH] == '.';
}

static bool add_file(Page *page, const char *folder, const ShortText *name, Error *error) {
    const LongText path = path_join(folder, name->chars);
    if (name->chars[0] == '.' || strpbrk(name->chars, "/\\:") != NULL || system_is_link(path.chars)) {
        return error_set(error, (Place){path.chars, 0}, "the page may hold only plain files, in its own folder");
    }
    page->files = memory_reserve(page->files, &page->capacity, page->count + 1, sizeof *page->files);
    PageFile *file = &page->files[page->count++];
    *file = (PageFile){.name = *name, .type = find_type(name->chars), .is_versioned = is_versioned(name->chars)};
    return files_read(path.chars, LARGEST_FILE_BYTES, &file->contents, error);
}

bool page_read(const char *folder, Page *out, Error *error) {
    const LongText list_path = path_join(folder, PAGE_LIST);
    if (!files_inspect(list_path.chars).exists) {
        return error_set(error, (Place){folder, 0}, "this is not the web page's folder: it has no %s", PAGE_LIST);
    }
    Page page = {0};
    Buffer list = {0};
    bool is_read = files_read(list_path.chars, LARGEST_LIST_BYTES, &list, error);
    for (Span rest = span_of(buffer_text(&list)); rest.length > 0 && is_read;) {
        const ShortText name = span_text(span_trim(span_take_line(&rest)));
        is_read = name.chars[0] == '\0' || add_file(&page, folder, &name, error);
    }
    buffer_release(&list);
    if (!is_read) {
        page_release(&page);
        return false;
    }
    *out = page;
    return true;
}

void page_release(Page *page) {
    for (size_t i = 0; i < page->count; i++) {
        buffer_release(&page->files[i].contents);
    }
    free(page->files);
    *page = (Page){0};
}

const PageFile *page_find(const Page *page, const char *path) {
    const char *name = text_equals(path, "/") ? "index.html" : path + (path[0] == '/');
    for (size_t i = 0; i < page->count; i++) {
        if (text_equals(page->files[i].name.chars, name)) {
            return &page->files[i];
        }
    }
    return NULL;
}
