/* What a player picks for a new game, and the game that comes of it. */
#pragma once

#include "base/folders.h"
#include "game/game.h"

typedef enum Seat { SEAT_BLACK, SEAT_WHITE, SEAT_TOSS, SEAT_COUNT } Seat;

enum { DEFAULT_OPPONENT = 2 };

/* "You" is whoever sits at the machine, and "the opponent" is the other player. Numbers and enums are all ints, so
 * that one table can read and write them. */
typedef struct Choice {
    ShortText variant; /* a stem in the catalog */
    int width, height;
    int opening; /* Opening */
    int first;   /* Side */
    int your_level, opponent_level;
    int your_seat; /* Seat */
    ShortText your_name, friend_name;
    TimeControl time;
    int undo;     /* UndoPolicy */
    int handicap; /* corners that you get; negative for corners that you give */
    bool has_dealt_opening;
    int series_length; /* 1 for a single game */
} Choice;

Choice choice_default(void);

/* Picks a variant, with its own size, opening and first mover. */
void choice_pick_variant(Choice *choice, const char *stem, const Variant *variant);

/* Whether `variant` can be played with this opening instead of its own. */
bool choice_allows_opening(const Variant *variant, Opening opening);

/* If `variant` no longer plays like `base`, gives it a name that does not promise otherwise. */
void choice_name_changed_variant(Variant *variant, const Variant *base);

/* `base` with the chosen size, opening, first mover and handicap, as far as it allows them. */
Variant choice_shape_variant(const Choice *choice, const Variant *base, Side your_side);

Game choice_make_game(const Choice *choice, const Variant *base, const Folders *folders, int64_t seed);

/* The game that follows a finished one: the same again, or in an unfinished series the next, with colours swapped. */
Game choice_make_next_game(const Game *finished, const Folders *folders, int64_t seed);

/* The series' score with this game counted, if it is over. */
Series series_with_result(const Game *game);
bool series_is_decided(Series series);
