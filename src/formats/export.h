/* What the writers of PGN, GGF and SGF share. */
#pragma once

#include "game/game.h"

/* What a format can say about a game, beyond 8x8 Othello from any position. */
typedef struct Reach {
    const char *format;
    bool (*holds_size)(int width, int height);
    bool holds_fewest_wins;
} Reach;

/* Fails, naming the rule, if whoever reads the file would play another game. */
bool export_check(const Record *record, const Reach *reach, Error *error);

/* Whether the record starts with the standard cross on a plain board, with Black to move. */
bool export_has_standard_start(const Record *record);
