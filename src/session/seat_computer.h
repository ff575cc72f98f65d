/* The computer's seat at a game: it thinks about one position at a time, on a thread of its own. */
#pragma once

#include "base/folders.h"
#include "base/worker.h"
#include "game/game.h"

typedef struct Computer Computer;

/* `threads` is as in EngineOptions. The engine is loaded when it is first needed, on the computer's thread. */
Computer *computer_create(const Folders *folders, int threads, Waker waker, Error *error);
void computer_destroy(Computer *computer);

/* Starts on the game's position, of which it keeps a copy. An earlier question and its answer are dropped. */
void computer_ask(Computer *computer, const Game *game);

bool computer_is_thinking(const Computer *computer);

/* How many moves ahead it has looked so far. */
int computer_depth(const Computer *computer);

/* Has it settle for the best move so far. */
void computer_hurry(Computer *computer);

/* Returns at once, or nearly: a search stops within milliseconds. */
void computer_stop(Computer *computer);

typedef struct Answer {
    Square move; /* SQUARE_NONE if the engine could not be loaded; then `error` says why */
    int64_t thought_ms;
    Error error;
} Answer;

/* The answer to the last question. It waits if the computer is still thinking. */
const Answer *computer_await_answer(Computer *computer);
