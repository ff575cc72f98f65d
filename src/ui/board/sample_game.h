/* Games that are made up only to be looked at. */
#pragma once

#include "game/record.h"

typedef enum SampleStyle {
    SAMPLE_SHOWY, /* fond of corners and of long lines, which are the moves worth watching */
    SAMPLE_SNUG,  /* keeps to the crowded squares, as real play does; random games sprawl */
} SampleStyle;

/* The first `count` moves of a game, or fewer if it ends. */
Record sample_game_play(const Variant *variant, SampleStyle style, int count, uint64_t seed);

/* Where a snug game stands after `count` moves, for a small picture of its board. */
Position sample_game_position(const Variant *variant, int count, uint64_t seed);
