/* How players, results and clocks are put into words, the same in the window and in the terminal. */
#pragma once

#include "game/game.h"

/* Whether `side` is the one person in a game against the computer, who is addressed as "you". */
bool wording_is_you(const Game *game, Side side);

/* The side that is named, and shown, first: "you", or between equals Black. */
Side wording_first_side(const Game *game);

/* The player's own name; failing that the level's name, "You", or "Black" or "White". */
ShortText wording_player_name(const Game *game, Side side);

/* The same for a headline, where a long name would push out the word that matters: that gives way to the colour. */
ShortText wording_short_name(const Game *game, Side side);

/* "You have no move", "Vexa has no move". */
ShortText wording_describe_pass(const Game *game, Side passer);

/* "You against Vexa", "Black against White". */
ShortText wording_describe_match(const Game *game);

/* "Othello 8×8", "Mini 6×6": the name, with the size unless the name gives it. */
ShortText wording_describe_variant(const Variant *variant);

/* For a finished game: "You win", "Vexa wins" or "A draw"; the discs, the winner's first, as in "40–24"; and why, as
 * in "The board is full." */
ShortText wording_describe_winner(const Game *game);
ShortText wording_describe_score(const Game *game);
ShortText wording_describe_ending(const Game *game);

/* "4:08", or with ten seconds or less left, "9.4". Time is rounded up, so that zero means out of time. */
enum { LOW_CLOCK_MS = 10000 };
ShortText wording_clock(int64_t left_ms);
