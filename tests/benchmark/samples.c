#include "samples.h"

#include "base/memory.h"

#include <stdlib.h>

void samples_add(Samples *samples, double value) {
    samples->values = memory_reserve(samples->values, &samples->capacity, samples->count + 1, sizeof value);
    samples->values[samples->count++] = value;
}

void samples_release(Samples *samples) {
    free(samples->values);
    *samples = (Samples){0};
}

static int compare(const void *a, const void *b) {
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

double samples_percentile(Samples *samples, int percent) {
    qsort(samples->values, samples->count, sizeof *samples->values, compare);
    return samples->values[(samples->count * percent + 99) / 100 - 1];
}

double samples_read_clock_ms(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}
