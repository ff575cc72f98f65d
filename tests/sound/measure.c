#include "measure.h"

#include "sound/synth.h"

#include <math.h>
#include <stdlib.h>

static int sample_at(Signal signal, int index) {
    return signal.samples[(size_t)index * (size_t)signal.stride];
}

static float to_dbfs(double level) {
    return (float)(20 * log10(fmax(level / INT16_MAX, 1e-6)));
}

Signal measure_excerpt(Signal signal, int from_ms, int to_ms) {
    signal.samples += (size_t)from_ms * SAMPLES_PER_MS * (size_t)signal.stride;
    signal.count = (to_ms - from_ms) * SAMPLES_PER_MS;
    return signal;
}

float measure_peak_dbfs(Signal signal) {
    int peak = 0;
    for (int i = 0; i < signal.count; i++) {
        peak = int_max(peak, abs(sample_at(signal, i)));
    }
    return to_dbfs(peak);
}

float measure_power_dbfs(Signal signal) {
    double sum = 0;
    for (int i = 0; i < signal.count; i++) {
        sum += (double)sample_at(signal, i) * sample_at(signal, i);
    }
    return to_dbfs(sqrt(sum / signal.count));
}

float measure_offset(Signal signal) {
    double sum = 0;
    for (int i = 0; i < signal.count; i++) {
        sum += sample_at(signal, i);
    }
    return (float)(sum / signal.count / INT16_MAX);
}

int measure_roughness(Signal signal) {
    int most = 0;
    for (int i = 2; i < signal.count; i++) {
        most = int_max(most, abs(sample_at(signal, i) - 2 * sample_at(signal, i - 1) + sample_at(signal, i - 2)));
    }
    return most;
}

/* Goertzel's filter. */
static double measure_strength(Signal signal, int pitch) {
    const double coefficient = 2 * cos(2 * M_PI * 440 * exp2((pitch - 69) / 12.0) / SAMPLE_RATE);
    double last = 0;
    double before = 0;
    for (int i = 0; i < signal.count; i++) {
        const double next = sample_at(signal, i) + coefficient * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - coefficient * last * before;
}

int measure_pitch(Signal signal) {
    int best = 0;
    double best_strength = 0;
    for (int pitch = C2; pitch <= C6 + 24; pitch++) {
        const double strength = measure_strength(signal, pitch);
        if (strength > best_strength) {
            best_strength = strength;
            best = pitch;
        }
    }
    return best;
}
