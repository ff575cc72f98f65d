/* The engine protocols, GTP and NBoard, and what they share. */
#pragma once

#include "cli/console.h"
#include "engine/level.h"

/* What a conversation starts from. */
typedef struct Protocol {
    Console *console;
    Engine *engine;
    Variant variant;
    MoveRequest strength;
} Protocol;

/* Each of these answers the console's input until it ends or says to quit. */
Status gtp_serve(const Protocol *protocol);
Status nboard_serve(const Protocol *protocol);

/* Every position of a game so far, the present one last. Passes are steps of their own. */
typedef struct History {
    Position positions[2 * SQUARE_COUNT + 1];
    int count;
} History;

void history_restart(History *history, const Position *start);
const Position *history_now(const History *history);

/* Adds the position after `move`, which is a legal square or a forced pass. */
void history_play(History *history, const Variant *variant, Square move);

/* The first word of `text`, which then moves to the next word. */
ShortText protocol_take_word(const char **text);
