/* The opening book: solved positions of small boards, with a perfect move for each. A position is keyed by its squares,
 * discs and rules, so it is found under any variant's name, with either colour to move, and turned or mirrored. */
#pragma once

#include "engine/engine.h"

#define BOOK_FILE_NAME "perfect.book"

/* The shipped book ends here, where a solve takes no more than a few seconds. */
enum { BOOK_EMPTIES = 25 };

typedef struct BookEntry {
    uint64_t squares, own, other; /* as narrow cells; `own` is the mover's */
    Goal goal;
    Empties empties;
    Square move;
    int margin;
} BookEntry;

/* Zeroed, a book is empty. */
typedef struct Book {
    BookEntry *entries;
    size_t count, capacity;
} Book;

/* Whether a book can hold this position: on a board up to 8x8, with shared discs and no twists, after the setup. */
bool book_can_hold(const Variant *variant, const Position *position);

void book_add(Book *book, const Variant *variant, const Position *position, const Analysis *solution);
bool book_find(const Book *book, const Variant *variant, const Position *position, Analysis *out);

bool book_read(const char *path, Book *out, Error *error);
bool book_write(const Book *book, const char *path, Error *error);
void book_release(Book *book);
