/* A list of games as cards with a picture, under a search. It reads only the games in view, so any number will do. */
#pragma once

#include "ui/kit/scroll.h"
#include "ui/kit/text_field.h"
#include "ui/screens/library/game_search.h"

typedef struct GameCard {
    int number; /* its place in the list, from 1; 0 until it is read */
    bool is_broken;
    GameTag tag;
    ShortText summary;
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
