/* A scrolling list of games as cards with a picture. It reads only the games in view, so any number will do. */
#pragma once

#include "formats/save_file.h"
#include "ui/kit/scroll.h"
#include "ui/kit/stage.h"

/* What the list's owner adds to a game. */
typedef struct GameTag {
    ShortText title; /* for a game that has none of its own, or cannot be read */
    ShortText note;  /* a date, or a number */
    bool can_delete;
} GameTag;

typedef struct GameSource {
    size_t count;
    bool (*read)(const void *context, size_t index, SavedGame *out, Error *error);
    GameTag (*tag)(const void *context, size_t index);
    const void *context;
} GameSource;

typedef struct GameCard {
    size_t number; /* its index + 1; 0 while this place is empty */
    bool is_broken;
    ShortText title, summary;
    Variant variant;
    Position position;
} GameCard;

/* More than can be in view at once. */
enum { GAME_LIST_CARDS = 48 };

/* Zero it whenever the source changes. */
typedef struct GameList {
    Scroll scroll;
    GameCard cards[GAME_LIST_CARDS];
} GameList;

/* Pressing a card opens its game on the board. Returns whether a card's Delete was pressed, and which. */
bool game_list_run(Stage *stage, GameList *list, Rect view, const GameSource *source, size_t *to_delete);
