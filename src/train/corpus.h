/* The self-play games that one network learns from, as samples. */
#pragma once

#include "engine/kernel.h"
#include "train/batch.h"

typedef struct Sample {
    Features features;
    float target; /* in the network's units: 1.0 is a quarter of the board's squares */
} Sample;

typedef struct Corpus Corpus;

/* Reads the games in the folder that are for this kind of network. Fails if there are none, or a file is bad. */
Corpus *corpus_create(const char *folder, NetworkKind kind, Error *error);
void corpus_destroy(Corpus *corpus);

size_t corpus_count_games(const Corpus *corpus);

/* Replays a game. Returns its number of samples. */
int corpus_sample_game(const Corpus *corpus, size_t index, Sample out[SQUARE_COUNT]);
