/* The networks and the books, which any number of engines may share. Each file is read once, when it is first needed.
 */
#pragma once

#include "base/folders.h"
#include "engine/book.h"
#include "engine/network.h"
#include "engine/opening_book.h"

/* `own_folder` may be NULL; a file that it lacks comes from the shipped folder. */
Weights *weights_create(const Folders *folders, const char *own_folder);
void weights_destroy(Weights *weights);

/* Reads and checks that network and the books that go with it, unless that has been done. Any thread may call it. */
bool weights_load(Weights *weights, NetworkKind kind, Error *error);

/* These are for a thread that has loaded them. */
const Network *weights_network(const Weights *weights, NetworkKind kind);
const Book *weights_book(const Weights *weights);
const OpeningBook *weights_opening_book(const Weights *weights); /* it goes with NETWORK_STANDARD */
