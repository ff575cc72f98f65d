/* Checks a file's moves one by one and builds their record. Most files leave passes out, so they are filled in. */
#pragma once

#include "base/span.h"
#include "game/game.h"

typedef struct Replay {
    Record record;
    Position position; /* a forced pass may still be due in it */
} Replay;

Replay replay_begin(const Variant *variant, const Position *start);

/* Plays a square or SQUARE_PASS, if it is legal. The message names the move and its number, but no place. */
bool replay_play(Replay *replay, Square square, Error *error);

/* The same, for formats that say whose move it is. */
bool replay_play_for(Replay *replay, Side side, Square square, Error *error);

/* Fails, saying that `word` stands where the next move should. */
bool replay_reject_word(const Replay *replay, Span word, Error *error);

/* What game_begin gives for the record, without the cost of replaying it again. */
Game replay_finish(const Replay *replay, const GameTerms *terms);
