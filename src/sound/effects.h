/* Every sound effect, synthesised when it is first wanted. All of them take under a megabyte. */
#pragma once

#include "sound/cue.h"

/* One channel at SAMPLE_RATE. It starts and ends in silence. */
typedef struct Clip {
    const int16_t *samples;
    int count;
    bool is_big; /* the music should make way for it */
} Clip;

typedef struct Effects Effects;

Effects *effects_create(void);
void effects_destroy(Effects *effects);

/* The samples last as long as `effects`. */
Clip effects_find(Effects *effects, Cue cue);
