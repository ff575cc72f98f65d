/* The web page's files. They are read once, by the list that the page's build left among them, so that no request ever
 * leads to the disk, and a page that is replaced is never served half old and half new. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"

#define PAGE_LIST "files.txt"

typedef struct PageFile {
    ShortText name;
    const char *type;
    bool is_versioned; /* its name holds a hash of its contents, so it may be cached for ever */
    Buffer contents;
} PageFile;

/* Zeroed, it has no files. */
typedef struct Page {
    PageFile *files;
    size_t count, capacity;
} Page;

bool page_read(const char *folder, Page *out, Error *error);
void page_release(Page *page);

/* By the path of a request, or NULL. */
const PageFile *page_find(const Page *page, const char *path);
