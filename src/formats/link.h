/* A whole game in the fragment of a web address: "#moves=f5d6c3" is standard Othello between two people. Any further
 * keys are those of a save, so a rule that a variant file can state needs no code here. */
#pragma once

#include "base/span.h"
#include "formats/save_file.h"

/* A link is always shorter than this. */
enum { LINK_LENGTH_LIMIT = 2000 };

/* The web page that this build's links lead to; empty if it was given none. */
extern const char LINK_PAGE_ADDRESS[];

/* Appends `address`, less any fragment of its own, and then the game as far as it is played. Fails, adding nothing, if
 * that cannot be done within the limit. */
bool link_write(const SavedGame *saved, const char *address, Buffer *out, Error *error);

/* The same for a game by link, whose link also says which game it is and who sends it. */
bool link_write_turn(const Game *game, const char *address, Buffer *out, Error *error);

/* Whether a name, the title or a detail is too long to go into the game's link. */
bool link_drops_text(const SavedGame *saved);

/* The fragment of the first link in `text`, from its # and without the punctuation around it; empty if there is none.
 * `text` must lie within a string. */
Span link_find(Span text);

/* Reads a fragment, from its #. The game has two people as players, no clocks and free undo; or if the link is a
 * turn, it is by link, as its receiver has it. `place` is for messages, and must name a file or the like: "the link".
 */
bool link_read(Span fragment, Place place, SavedGame *out, Error *error);
