#include "base/date.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { MONTH_COUNT = 12, SECONDS_PER_DAY = 86400, MOST_PARTS = 3 };

/* A month or a day that is not known is 0. */
typedef struct Date {
    int year, month, day;
} Date;

static int count_days(int year, int month) {
    static const int DAYS[MONTH_COUNT] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && is_leap);
}

static Date find_date(int days_since_1970) {
    Date date = {1970, 1, 1 + days_since_1970};
    while (date.day > count_days(date.year, date.month)) {
        date.day -= count_days(date.year, date.month);
        date.year += date.month == MONTH_COUNT;
        date.month = date.month % MONTH_COUNT + 1;
    }
    return date;
}

static ShortText format_date(Date date) {
    return date.day > 0     ? text_format("%d-%02d-%02d", date.year, date.month, date.day)
           : date.month > 0 ? text_format("%d-%02d", date.year, date.month)
                            : text_format("%d", date.year);
}

ShortText date_of_day(int day) {
    return format_date(find_date(day));
}

ShortText date_today(void) {
    return date_of_day(clock_local_day());
}

/* From 1, or 0 if the word is not a name or its first three letters. */
static int find_name(Span word, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (span_equals(word, names[i]) || span_equals(word, text_format("%.3s", names[i]).chars)) {
            return i + 1;
        }
    }
    return 0;
}

/* The numbers of a date in the order written, and the month if it was named. */
typedef struct Parts {
    int numbers[MOST_PARTS];
    int count;
    int named_month;
    bool has_time;
} Parts;

static bool add_word(Span word, Parts *parts) {
    static const char *const MONTHS[MONTH_COUNT] = {"january",   "february", "march",    "april",
                                                    "may",       "june",     "july",     "august",
                                                    "september", "october",  "november", "december"};
    static const char *const DAYS[] = {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    const size_t digits = strspn(word.chars, DIGITS);
    if (digits > 0 && word.chars[digits] == ':') {
        parts->has_time = true;
        return true;
    }
    /* After the time come its fraction and its zone, and only C's own form has the year there. */
    if (parts->has_time && (digits != 4 || parts->named_month == 0 || parts->count != 1)) {
        return true;
    }
    if (digits == word.length || strspn(word.chars, "?") == word.length) {
        if (digits > 4 || parts->count == MOST_PARTS) {
            return false;
        }
        parts->numbers[parts->count++] = (int)strtol(word.chars, NULL, 10);
        return true;
    }
    if (find_name(word, DAYS, COUNT_OF(DAYS)) > 0) {
        return true;
    }
    const bool is_first_month = parts->named_month == 0;
    parts->named_month = find_name(word, MONTHS, MONTH_COUNT);
    return is_first_month && parts->named_month > 0;
}

static bool split(const char *text, Parts *out) {
    static const char SEPARATORS[] = " .-/_,";
    while (*(text += strspn(text, SEPARATORS)) != '\0') {
        /* ISO puts a T between the day and the time. */
        const size_t digits = strspn(text, DIGITS);
        const bool ends_day = digits > 0 && text[digits] == 'T';
        const Span word = {text, ends_day ? digits : strcspn(text, SEPARATORS)};
        if (!add_word(word, out)) {
            return false;
        }
        text += word.length + ends_day;
    }
    return true;
}

/* The year is 0 if the order is in doubt. */
static Date arrange(const Parts *parts) {
    const int first = parts->numbers[0];
    const int second = parts->numbers[1];
    if (parts->named_month > 0) {
        return (Date){parts->count < MOST_PARTS ? int_max(first, second) : 0, parts->named_month,
                      int_min(first, second)};
    }
    if (first > 31) {
        return (Date){first, second, parts->numbers[2]};
    }
    const bool is_clear = first == second || int_max(first, second) > MONTH_COUNT;
    return (Date){is_clear ? parts->numbers[2] : 0, int_min(first, second), int_max(first, second)};
}

static bool parse(const char *text, Date *out) {
    int64_t unix_seconds = 0;
    Parts parts = {.count = 0};
    if (text_parse_int(text, 100000000, UINT32_MAX, &unix_seconds)) {
        *out = find_date((int)(unix_seconds / SECONDS_PER_DAY));
    } else if (split(text, &parts)) {
        *out = arrange(&parts);
    } else {
        return false;
    }
    return out->year >= 1000 && out->month <= MONTH_COUNT &&
           out->day <= (out->month > 0 ? count_days(out->year, out->month) : 0);
}

ShortText date_normalise(const char *text) {
    Date date;
    return parse(text, &date) ? format_date(date) : text_short(text[strspn(text, "?.-/ ")] != '\0' ? text : "");
}

ShortText date_with_dots(const char *date) {
    Date known;
    if (!parse(date, &known)) {
        return text_short(date[0] != '\0' ? date : "????.??.??");
    }
    return text_format("%d.%s.%s", known.year, known.month > 0 ? text_format("%02d", known.month).chars : "??",
                       known.day > 0 ? text_format("%02d", known.day).chars : "??");
}
