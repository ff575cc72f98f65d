/* The time, from the browser. */
#include "base/clock.h"

#include "web/bridge.h"

#include <stdlib.h>

IMPORT(clock, nowMs) double page_now_ms(void);
IMPORT(clock, unixSeconds) double page_unix_seconds(void);
IMPORT(clock, localDay) int page_local_day(void);
IMPORT(clock, describeDate) char *page_describe_date(double unix_seconds); /* to be freed */

int64_t clock_now_us(void) {
    return (int64_t)(page_now_ms() * 1000);
}

int64_t clock_now_ms(void) {
    return (int64_t)page_now_ms();
}

int64_t clock_unix_seconds(void) {
    return (int64_t)page_unix_seconds();
}

int clock_local_day(void) {
    return page_local_day();
}

ShortText clock_describe_date(int64_t unix_seconds) {
    char *words = page_describe_date((double)unix_seconds);
    const ShortText text = text_short(words);
    free(words);
    return text;
}

/* A page must never stall, and has no other thread to wait for. */
void clock_sleep_ms(int64_t duration_ms) {
    (void)duration_ms;
}
