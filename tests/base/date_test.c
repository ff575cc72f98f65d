#include "base/date.h"

#include "support/check.h"

#include <time.h>

static void dates_are_read_as_records_write_them(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"2024.03.09", "2024-03-09"},
        {"2024/3/9", "2024-03-09"},
        {"2024.03.??", "2024-03"},
        {"1977.??.??", "1977"},
        {"2024", "2024"},
        {"????.??.??", ""},
        {"", ""},
        {"2024.05.04_18:21:07.MDT", "2024-05-04"},
        {"2024-02-11 09:30:00 GMT", "2024-02-11"},
        {"2024-02-11T09:30:00.1234+01:00", "2024-02-11"},
        {"Thu Jan 28 12:34:56 EST 1999", "1999-01-28"},
        {"Sunday, 31 December 2023", "2023-12-31"},
        {"Sep 9, 2024 10:15 -0500", "2024-09-09"},
        {"may 2024", "2024-05"},
        {"13/12/2024", "2024-12-13"},
        {"01/31/2024", "2024-01-31"},
        {"31.1.2024", "2024-01-31"},
        {"4.4.2024", "2024-04-04"},
        {"2024.02.29", "2024-02-29"},
        {"2000.02.29", "2000-02-29"},
        {"951868799", "2000-02-29"},
        {"951868800", "2000-03-01"},
        {"1704067199", "2023-12-31"},
        {"1704067200", "2024-01-01"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(date_normalise(CASES[i][0]).chars, CASES[i][1]);
    }
}

static void what_is_in_doubt_stays_as_it_was_written(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"03/04/2024",    "12/11/2024",     "24.03.09",    "2023.02.29",   "1900.02.29",
                                        "2024.04.31",    "2024.13.01",     "2024.??.09",  "999",          "12024.01.01",
                                        "2024-06-01,02", "May, June 2024", "Spring 2024", "1-2 May 2024", "2023-2024"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_string_equal(date_normalise(TEXTS[i]).chars, TEXTS[i]);
        assert_string_equal(date_with_dots(TEXTS[i]).chars, TEXTS[i]);
    }
}

static void dotted_dates_mark_what_is_unknown(void **state) {
    (void)state;
    assert_string_equal(date_with_dots("2024-01-01").chars, "2024.01.01");
    assert_string_equal(date_with_dots("2024-11").chars, "2024.11.??");
    assert_string_equal(date_with_dots("2024").chars, "2024.??.??");
    assert_string_equal(date_with_dots("").chars, "????.??.??");
}

static ShortText ask_the_c_library(void) {
    const time_t now = time(NULL);
    ShortText text = {{0}};
    strftime(text.chars, sizeof text.chars, "%Y-%m-%d", localtime(&now));
    return text;
}

static void today_is_the_local_day(void **state) {
    (void)state;
    const ShortText before = ask_the_c_library();
    const ShortText today = date_today();
    assert_true(text_equals(today.chars, before.chars) || text_equals(today.chars, ask_the_c_library().chars));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_are_read_as_records_write_them),
        cmocka_unit_test(what_is_in_doubt_stays_as_it_was_written),
        cmocka_unit_test(dotted_dates_mark_what_is_unknown),
        cmocka_unit_test(today_is_the_local_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
