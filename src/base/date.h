/* Calendar dates as text. Ours are ISO's: "2024-05-17", or "2024-05" or "2024" when no more is known. */
#pragma once

#include "base/span.h"

/* Where the player is. */
ShortText date_today(void);

/* For a day counted from 1970. */
ShortText date_of_day(int day);

/* Reads the forms that game records use: "2024.05.17", "2024.??.??", "17 May 2024", "17/05/2024" or Unix time, with or
 * without a time of day, which is dropped. Gives "" for "????.??.??". Any other text, such as "03/04/2024", which can
 * be read in two ways, comes back as it is. */
ShortText date_normalise(const char *text);

/* As PGN wants it: "2024.05.??", and "????.??.??" for "". What is not one of our dates comes back as it is. */
ShortText date_with_dots(const char *date);
