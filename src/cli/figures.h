/* Numbers as people like to read them. */
#pragma once

#include "base/text.h"

/* "212,258,800". */
ShortText figure_count(uint64_t count);

/* "+4", "0", "-10". */
ShortText figure_margin(int margin);

/* "0.25 s", "3 min 05 s", "2 h 10 min". */
ShortText figure_duration(double seconds);

/* The time since a reading of clock_now_us. */
double figure_seconds_since(int64_t began_us);
