/* The time. Durations always come from the monotonic clock, which no one can set back. */
#pragma once

#include "base/text.h"

/* A moment that never comes, for "no deadline" and "no need to wake". */
#define NEVER INT64_MAX

int64_t clock_now_us(void);
int64_t clock_now_ms(void);

/* The calendar's time, for dates only. */
int64_t clock_unix_seconds(void);

/* Today's date where the player is, as days since 1 January 1970. */
int clock_local_day(void);

/* "25 Dec 2026, 09:41", in the local time zone. */
ShortText clock_describe_date(int64_t unix_seconds);

void clock_sleep_ms(int64_t duration_ms);
