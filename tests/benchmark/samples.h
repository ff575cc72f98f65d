/* Repeated measurements of one thing. Zeroed, there are none. */
#pragma once

#include "base/common.h"

#include <time.h>

typedef struct Samples {
    double *values;
    size_t count, capacity;
} Samples;

void samples_add(Samples *samples, double value);
void samples_release(Samples *samples);

/* The least value that `percent` of them do not exceed. There must be at least one. */
double samples_percentile(Samples *samples, int percent);

double samples_read_clock_ms(clockid_t clock);
