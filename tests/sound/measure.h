/* Measurements of 16-bit sound. */
#pragma once

#include "base/common.h"

/* One channel: `count` samples, `stride` apart. */
typedef struct Signal {
    const int16_t *samples;
    int count;
    int stride;
} Signal;

Signal measure_excerpt(Signal signal, int from_ms, int to_ms);

/* Silence measures -120. */
float measure_peak_dbfs(Signal signal);
float measure_power_dbfs(Signal signal);

/* The mean, as a share of full scale. */
float measure_offset(Signal signal);

/* The largest second difference, in steps of a sample. A click stands far above that of a smooth tone. */
int measure_roughness(Signal signal);

/* The strongest whole pitch, numbered as in MIDI. */
int measure_pitch(Signal signal);
