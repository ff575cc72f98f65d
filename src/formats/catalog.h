/* The variants on offer: the shipped ones, and those in the player's own variants/ folder. */
#pragma once

#include "base/folders.h"
#include "rules/variant.h"

typedef struct CatalogEntry {
    ShortText stem; /* the file's name without ".ini" */
    int order;      /* the place in the gallery that its file asks for */
    bool is_shipped;
    bool is_broken;
    Variant variant; /* of a broken file, only a name and a plain board */
    Error error;     /* of a broken file */
} CatalogEntry;

typedef struct Catalog {
    CatalogEntry *entries; /* the shipped ones, then the player's, each by order and then by name; never none */
    size_t count, capacity;
} Catalog;

/* A player's file takes the place of a shipped one with its stem, except othello, reversi, mini, grand and anti. */
Catalog catalog_load(const Folders *folders);
void catalog_release(Catalog *catalog);

/* Reads the variant that a path or a stem names. */
bool catalog_find(const Folders *folders, const char *path_or_stem, Variant *out, Error *error);
