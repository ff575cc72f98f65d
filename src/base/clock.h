/* The time. Durations always come from the monotonic clock, which no one can set back. */
#pragma once

#include "base/common.h"

/* A moment that never comes, for "no deadline" and "no need to wake". */
#define NEVER INT64_MAX

int64_t clock_now_us(void);
int64_t clock_now_ms(void);

/* The calendar's time, for dates only. */
int64_t clock_unix_seconds(void);

/* Today's date where the player is, as days since 1 January 1970. */
int clock_local_day(void);

void clock_sleep_ms(int64_t duration_ms);
