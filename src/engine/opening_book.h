/* The 8x8 opening book: a value for every move of the positions that it holds. The values come from searches, and
 * nothing in it is proved. */
#pragma once

#include "engine/engine.h"
#include "openings/key.h"

#define OPENING_BOOK_FILE_NAME "openings.book"

enum { OPENING_BOOK_MAX_POSITIONS = 20000, OPENING_BOOK_MAX_MOVES = 32 };

typedef struct BookPosition {
    OpeningKey key;
    int depth; /* of the search that valued its best moves */
    int count;
    int16_t scores[OPENING_BOOK_MAX_MOVES]; /* of the legal moves of opening_key_position, from a1 on */
} BookPosition;

/* Zeroed, it is empty. */
typedef struct OpeningBook {
    BookPosition *positions; /* in the order of opening_key_compare */
    size_t count, capacity;
} OpeningBook;

/* NULL if it has none with that key. */
BookPosition *opening_book_locate(const OpeningBook *book, OpeningKey key);

/* The book must have room, and lack that key. */
void opening_book_add(OpeningBook *book, const BookPosition *position);

/* The values of all the legal moves, best first, if it has them. Any variant may be asked about. */
bool opening_book_find(const OpeningBook *book, const Variant *variant, const Position *position, MoveScores *out);

/* A sound move for the computer, by chance among those that the book has studied further. False if there is none. */
bool opening_book_choose(const OpeningBook *book, const Variant *variant, const Position *position, Random *random,
                         Analysis *out);

bool opening_book_read(const char *path, OpeningBook *out, Error *error);
bool opening_book_write(const OpeningBook *book, const char *path, Error *error);
void opening_book_release(OpeningBook *book);
