/* A list of games as cards with a picture, under a search. It reads only the games in view, so any number will do. */
#pragma once

#include "formats/save_file.h"
#include "ui/kit/screen_stack.h"
#include "ui/kit/scroll.h"
#include "ui/kit/text_field.h"

typedef struct GameTag {
    ShortText title;
    ShortText note; /* a date, or a number */
    bool can_delete;
} GameTag;

/* What a list needs to know of its games, whether they are a folder of saves or one file of many. */
typedef struct GameSource {
    size_t count;
    bool (*read)(const void *context, size_t index, SavedGame *out, Error *error);
    /* `title` is the game's own, and is empty if it has none or cannot be read. */
    GameTag (*tag)(const void *context, size_t index, const char *title);
    /* The words by which a search finds the game. It is called for every game, so it must be quick. Only a list with a
     * search needs it. */
    LongText (*keywords)(const void *context, size_t index);
    /* Needed only if a tag allows deleting. */
    void (*ask_to_delete)(ScreenStack *stack, void *context, size_t index, const char *title);
    void *context;
    GameOrigin origin;
    const char *search_prompt; /* NULL for a list that is too short to need a search */
    const char *if_empty;      /* needed only if `count` may be 0 */
    bool is_numbered;          /* a number finds the game in that place */
} GameSource;

/* Nobody scrolls further, and a longer list would outrun a float's precision. A narrower search reaches the rest. */
enum { GAME_SEARCH_MOST_LISTED = 20000 };

/* Zeroed, it is at the start. Zero it again when the words or the source change. */
typedef struct GameSearch {
    size_t next; /* the first game that has not been looked at */
    int match_count, listed_count;
    uint32_t listed[GAME_SEARCH_MOST_LISTED]; /* indices into the source */
} GameSearch;

typedef struct GameCard {
    int number; /* its place in the list, from 1; 0 until it is read */
    bool is_broken;
    GameTag tag;
    ShortText state, board;
    Variant variant;
    Position position;
} GameCard;

/* More than are in view at once. */
enum { GAME_LIST_CARDS = 48 };

/* Zeroed, it shows the top of the whole list. */
typedef struct GameList {
    TextField words;
    GameSearch search;
    Scroll scroll;
    GameCard cards[GAME_LIST_CARDS];
} GameList;

/* Pressing a card opens its game on the board. */
void game_list_run(ScreenStack *stack, GameList *list, Rect view, const GameSource *source);

/* Call it when the source's games change. The search and the scrolling stay as they are. */
void game_list_forget(GameList *list);
