/* A limit on how often something may happen. */
#pragma once

#include "base/common.h"

/* Zeroed, it allows a whole burst. */
typedef struct Rate {
    int64_t rested_at_us; /* when it will allow a whole burst again */
} Rate;

/* Allows `burst` at once, and then one in each `interval_us`. A refusal costs nothing. */
static inline bool rate_allows(Rate *rate, int burst, int64_t interval_us, int64_t now_ms) {
    const int64_t rested_at_us = int64_max(rate->rested_at_us, now_ms * 1000) + interval_us;
    const bool is_allowed = rested_at_us <= now_ms * 1000 + burst * interval_us;
    if (is_allowed) {
        rate->rested_at_us = rested_at_us;
    }
    return is_allowed;
}
