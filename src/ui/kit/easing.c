#include "ui/kit/easing.h"

#include "paint/geometry.h"

float ease_progress(int64_t began_ms, int64_t duration_ms, int64_t now_ms) {
    if (now_ms < began_ms) {
        return 0;
    }
    const int64_t elapsed_ms = now_ms - began_ms;
    return elapsed_ms >= duration_ms ? 1 : (float)elapsed_ms / (float)duration_ms;
}

float ease_part(float value, float from, float to) {
    return float_clamp((value - from) / (to - from), 0, 1);
}

float ease_in_steps(float value, int steps) {
    return roundf(value * (float)steps) / (float)steps;
}

float ease_in_quad(float progress) {
    return progress * progress;
}

float ease_out_quad(float progress) {
    return 1 - ease_in_quad(1 - progress);
}

float ease_out_cubic(float progress) {
    const float left = 1 - progress;
    return 1 - left * left * left;
}

float ease_in_out_sine(float progress) {
    return (1 - cosf(progress * (float)M_PI)) / 2;
}

float ease_out_back(float progress) {
    const float pull = 1.7F;
    const float left = 1 - progress;
    return 1 - left * left * ((pull + 1) * left - pull);
}
