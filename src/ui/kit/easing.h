/* How things move in time. Each curve takes a progress from 0 to 1, and gives 0 at the start and 1 at the end. */
#pragma once

#include "base/common.h"

typedef struct MotionStyle {
    float speed;     /* 1 is normal; 2 is twice as fast */
    bool is_reduced; /* fades instead of movement, and no particles */
} MotionStyle;

/* How much of `duration_ms` has passed since `began_ms`, from 0 to 1. With no duration it jumps to 1 as it begins. */
float ease_progress(int64_t began_ms, int64_t duration_ms, int64_t now_ms);

/* How far `value` is on the way from `from` to `to`, from 0 to 1: the progress of one part of a longer motion. */
float ease_part(float value, float from, float to);

/* The nearest multiple of 1 / `steps`. Whatever grows or turns needs a picture for each value, so it takes few. */
float ease_in_steps(float value, int steps);

float ease_in_quad(float progress);
float ease_out_quad(float progress);
float ease_out_cubic(float progress);
float ease_in_out_sine(float progress);

/* Overshoots by a tenth before it comes to rest. */
float ease_out_back(float progress);
