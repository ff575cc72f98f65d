#include "base/clock.h"

#include <time.h>

int64_t clock_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t clock_now_ms(void) {
    return clock_now_us() / 1000;
}

int64_t clock_unix_seconds(void) {
    return (int64_t)time(NULL);
}

void clock_sleep_ms(int64_t duration_ms) {
    const struct timespec duration = {.tv_sec = duration_ms / 1000, .tv_nsec = (long)(duration_ms % 1000 * 1000000)};
    nanosleep(&duration, NULL);
}
