#include "base/text.h"

#include "base/unicode.h"
#include "support/check.h"

static const char *const COLOURS[] = {"black", "white", "green"};

static void text_that_does_not_fit_is_cut_between_characters(void **state) {
    (void)state;
    static const char *const ENDINGS[] = {"e", "é", "€", "😀", "e\xCC\x88"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        for (int padding = SHORT_TEXT_SIZE - 6; padding < SHORT_TEXT_SIZE; padding++) {
            const size_t whole = (size_t)padding + strlen(ENDINGS[i]);
            const size_t expected = whole < SHORT_TEXT_SIZE ? whole : (size_t)padding;
            assert_int_equal(strlen(text_format("%*s%s", padding, "", ENDINGS[i]).chars), expected);
        }
    }
    assert_int_equal(strlen(text_format_long("%*s€", LONG_TEXT_SIZE - 3, "").chars), LONG_TEXT_SIZE - 3);
}

static void a_copied_text_is_never_read_as_a_format(void **state) {
    (void)state;
    assert_string_equal(text_short("100%s %n").chars, "100%s %n");
    assert_string_equal(text_long("100%s %n").chars, "100%s %n");
}

static void a_separator_stands_only_between_words(void **state) {
    (void)state;
    assert_string_equal(text_join(COLOURS, 0, ", ").chars, "");
    assert_string_equal(text_join(COLOURS, 1, ", ").chars, "black");
    assert_string_equal(text_join(COLOURS, 3, ", ").chars, "black, white, green");
}

static void capitals_cover_every_alphabet(void **state) {
    (void)state;
    assert_string_equal(text_upper("zoë à þ 8×8").chars, "ZOË À Þ 8×8");
    assert_string_equal(text_upper("ß÷ÿ да 黒 `{").chars, "SS÷Ÿ ДА 黒 `{");
}

static void a_search_ignores_case_accents_and_width(void **state) {
    (void)state;
    assert_true(text_contains_loosely("Søren Zoë", "SOREN zoe!", 9));
    assert_true(text_contains_loosely("Zoe\xCC\x88", "zoë", 4));
    assert_true(text_contains_loosely("Андрей", "аНД", 6));
    assert_true(text_contains_loosely("ＡＢＣ", "bc", 2));
    assert_false(text_contains_loosely("Zoë", "zoa", 3));
}

static void a_character_is_what_a_reader_sees_as_one(void **state) {
    (void)state;
    static const char TEXT[] = "яe\xCC\x88🇯🇵🇫🇷";
    assert_int_equal(unicode_count_characters(TEXT), 4);
    assert_int_equal(unicode_measure_character(TEXT + 2), 3);
    assert_int_equal(unicode_measure_character(""), 0);
    assert_int_equal(unicode_fit(TEXT, strlen(TEXT), 4), 2);
    assert_int_equal(unicode_fit(TEXT, strlen(TEXT), 20), 13);
    assert_int_equal(unicode_fit(TEXT, strlen(TEXT), 21), 21);
}

static void full_width_text_folds_to_ascii(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_append_text(&text, "１．Ｆ５　黒é");
    unicode_fold_compatible(&text);
    assert_string_equal(text.bytes, "1.F5 黒é");
    assert_int_equal(text.length, 10);
    buffer_release(&text);
}

static void words_match_in_any_case_but_only_whole(void **state) {
    (void)state;
    assert_int_equal(text_find_word("WhitE", COLOURS, COUNT_OF(COLOURS)), 1);
    assert_int_equal(text_find_word("whit", COLOURS, COUNT_OF(COLOURS)), -1);
    assert_int_equal(text_find_word("whites", COLOURS, COUNT_OF(COLOURS)), -1);
    assert_int_equal(text_find_word("", COLOURS, COUNT_OF(COLOURS)), -1);
    assert_false(text_equals_ignoring_case("@[", "`{"));
    assert_false(text_equals("White", "white"));
    assert_true(text_equals("white", "white"));
}

static void a_number_is_read_up_to_its_limits(void **state) {
    (void)state;
    int64_t value = 0;
    assert_true(text_parse_int("-5", -5, 10, &value));
    assert_int_equal(value, -5);
    assert_true(text_parse_int("010", -5, 10, &value));
    assert_int_equal(value, 10);
    assert_true(text_parse_int("9223372036854775807", 0, INT64_MAX, &value));
    assert_int_equal(value, INT64_MAX);
}

static void a_bad_number_leaves_the_output_alone(void **state) {
    (void)state;
    static const char *const BAD[] = {"", "-", "x", "5x", "1.5", "0x1", "1 2", "-6", "11"};
    int64_t value = 7;
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(text_parse_int(BAD[i], -5, 10, &value));
    }
    assert_false(text_parse_int("9223372036854775808", 0, INT64_MAX, &value));
    assert_int_equal(value, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_does_not_fit_is_cut_between_characters),
        cmocka_unit_test(a_copied_text_is_never_read_as_a_format),
        cmocka_unit_test(a_separator_stands_only_between_words),
        cmocka_unit_test(capitals_cover_every_alphabet),
        cmocka_unit_test(a_search_ignores_case_accents_and_width),
        cmocka_unit_test(a_character_is_what_a_reader_sees_as_one),
        cmocka_unit_test(full_width_text_folds_to_ascii),
        cmocka_unit_test(words_match_in_any_case_but_only_whole),
        cmocka_unit_test(a_number_is_read_up_to_its_limits),
        cmocka_unit_test(a_bad_number_leaves_the_output_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
