/* Stands in for libFuzzer in ordinary builds: runs a target on each file of a folder, whole and cut short. */
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PREFIX_COUNT = 16, LARGEST_INPUT = 1 << 20 };

static void replay_file(const char *path) {
    Buffer input = {0};
    Error error;
    fprintf(stderr, "%s\n", path);
    fuzz_require(files_read(path, LARGEST_INPUT, &input, &error), "the input can be read");
    for (size_t i = 0; i <= PREFIX_COUNT; i++) {
        /* A block of the exact size lets a sanitizer see a read past the end. */
        const size_t size = input.length * i / PREFIX_COUNT;
        uint8_t *data = memcpy(memory_allocate(size, 1), input.bytes, size);
        LLVMFuzzerTestOneInput(data, size);
        free(data);
    }
    buffer_release(&input);
}

int main(int argc, char **argv) {
    FolderList list = {0};
    Error error;
    fuzz_require(argc == 2 && files_list(argv[1], &list, &error) && list.count > 0,
                 "the argument is a folder of inputs");
    for (size_t i = 0; i < list.count; i++) {
        replay_file(path_join(argv[1], list.entries[i].name.chars).chars);
    }
    files_release_list(&list);
    return 0;
}
