/* The games that are played by link: one save for each in the player's links/ folder, named by its id. A finished one
 * stays for a while, so that its old links are still recognised. */
#pragma once

#include "formats/save_file.h"

enum { LINK_GAMES_MOST_DONE = 100 };

/* Whether it is over, and both players have been told. */
static inline bool link_game_is_done(const Game *game) {
    return game_is_over(game) && game->is_sent;
}

LongText link_games_locate(const char *folder, int id);

/* False if there is no such game, or its file cannot be read. */
bool link_games_read(const char *folder, int id, Game *out);

/* A damaged file in its place is set aside. */
bool link_games_write(const char *folder, const Game *game, Error *error);

typedef struct LinkGames {
    Game *games; /* release with free */
    size_t count, capacity;
} LinkGames;

/* Those that are not done: first the ones that wait for the player, and within each kind the latest first. */
LinkGames link_games_list(const char *folder);

/* Whether the next thing to do is the player's: to see a move, to make one, or to send it. */
bool link_game_waits_for_you(const Game *game);
