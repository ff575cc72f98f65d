#include "engine/weights.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"

#include <pthread.h>
#include <stdlib.h>

struct Weights {
    LongText shipped_folder, own_folder;
    pthread_mutex_t mutex;
    Network *networks[NETWORK_KIND_COUNT];
    Book book;
    OpeningBook opening_book;
    bool has_book, has_opening_book;
};

Weights *weights_create(const Folders *folders, const char *own_folder) {
    Weights *weights = memory_allocate(1, sizeof *weights);
    weights->shipped_folder = folders_asset(folders, "weights");
    weights->own_folder = own_folder != NULL ? text_long(own_folder) : weights->shipped_folder;
    pthread_mutex_init(&weights->mutex, NULL);
    return weights;
}

void weights_destroy(Weights *weights) {
    if (weights == NULL) {
        return;
    }
    for (NetworkKind kind = 0; kind < NETWORK_KIND_COUNT; kind++) {
        network_destroy(weights->networks[kind]);
    }
    book_release(&weights->book);
    opening_book_release(&weights->opening_book);
    pthread_mutex_destroy(&weights->mutex);
    free(weights);
}

static LongText find_file(const Weights *weights, const char *name) {
    const LongText own = path_join(weights->own_folder.chars, name);
    return files_inspect(own.chars).exists ? own : path_join(weights->shipped_folder.chars, name);
}

bool weights_load(Weights *weights, NetworkKind kind, Error *error) {
    pthread_mutex_lock(&weights->mutex);
    if (weights->networks[kind] == NULL) {
        weights->networks[kind] =
            network_create_from_file(find_file(weights, network_file_name(kind).chars).chars, kind, error);
    }
    bool is_loaded = weights->networks[kind] != NULL;
    if (is_loaded && !weights->has_book) {
        is_loaded = weights->has_book = book_read(find_file(weights, BOOK_FILE_NAME).chars, &weights->book, error);
    }
    if (is_loaded && kind == NETWORK_STANDARD && !weights->has_opening_book) {
        is_loaded = weights->has_opening_book =
            opening_book_read(find_file(weights, OPENING_BOOK_FILE_NAME).chars, &weights->opening_book, error);
    }
    pthread_mutex_unlock(&weights->mutex);
    return is_loaded;
}

const Network *weights_network(const Weights *weights, NetworkKind kind) {
    return weights->networks[kind];
}

const Book *weights_book(const Weights *weights) {
    return &weights->book;
}

const OpeningBook *weights_opening_book(const Weights *weights) {
    return &weights->opening_book;
}
