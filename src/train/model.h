/* A network in floating point, as it is while it learns by gradient descent. */
#pragma once

#include "base/random.h"
#include "train/corpus.h"

typedef struct Model Model;

/* Starts from `start`'s weights, or with NULL from blank patterns and random heads. */
Model *model_create(NetworkKind kind, const Network *start, Random *random);
void model_destroy(Model *model);

float model_predict(const Model *model, const Features *features);

/* Takes one step on these samples. `pace` scales every learning rate, and should fall from 1 to 0 during a fit. */
void model_learn(Model *model, const Sample *samples, int count, float pace);

/* Rounds the weights to a network's integers. */
void model_export(const Model *model, Network *out);
