/* The game that an NBoard GUI describes, in which passes are explicit and each move says how long it took. */
#pragma once

#include "cli/protocols/protocol.h"

typedef struct NboardGame {
    Variant variant;
    History history;
    bool is_timed[SIDE_COUNT];
    int64_t clock_ms[SIDE_COUNT];
    int64_t increment_ms[SIDE_COUNT];
} NboardGame;

void nboard_game_begin(NboardGame *game, const Variant *variant);

/* Reads one GGF game, or a transcript or position line for the `usual` variant. A failure changes nothing. */
bool nboard_game_read(NboardGame *game, const char *ggf, const Variant *usual, Error *error);

/* Plays "F5", "F5/1.5/0.2" or "PA". A forced pass before it may have been left out. */
bool nboard_game_play(NboardGame *game, const char *move, Error *error);
