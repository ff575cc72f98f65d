#include "support/scratch.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

int scratch_set_up(void **state) {
    Folders *folders = memory_allocate(1, sizeof *folders);
    *state = folders;
    *folders = fixture_create_folders();
    return 0;
}

int scratch_tear_down(void **state) {
    fixture_remove_folders(*state);
    free(*state);
    return 0;
}

const Folders *scratch_folders(void *const *state) {
    return *state;
}

LongText scratch_path(void *const *state, const char *name) {
    return path_join(scratch_folders(state)->data.chars, name);
}

LongText scratch_write(void *const *state, const char *name, const char *text) {
    const LongText path = scratch_path(state, name);
    Error error;
    if (!files_make_folder(path_folder(path.chars).chars, &error) ||
        !files_write(path.chars, text, strlen(text), &error)) {
        fail_msg("%s", error.message);
    }
    return path;
}

LongText scratch_read(const char *path) {
    Buffer bytes = {0};
    Error error;
    if (!files_read(path, LONG_TEXT_SIZE - 1, &bytes, &error)) {
        fail_msg("%s", error.message);
    }
    const LongText text = text_long(buffer_text(&bytes));
    buffer_release(&bytes);
    return text;
}
