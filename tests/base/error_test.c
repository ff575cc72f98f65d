#include "base/error.h"

#include "base/text.h"
#include "support/check.h"

static void a_message_opens_with_as_much_of_the_place_as_is_known(void **state) {
    (void)state;
    Error error;
    assert_false(error_set(&error, (Place){"game.ini", 7}, "no square %s", "z9"));
    assert_string_equal(error.message, "game.ini:7: no square z9");
    error_set(&error, (Place){"100%s.ini", 0}, "it is empty");
    assert_string_equal(error.message, "100%s.ini: it is empty");
    error_set(&error, NOWHERE, "no board");
    assert_string_equal(error.message, "no board");
}

static void a_message_may_quote_the_one_that_it_replaces(void **state) {
    (void)state;
    Error error;
    error_set(&error, NOWHERE, "that square is taken");
    error_set(&error, (Place){"game.ini", 3}, "move 2: %s", error.message);
    assert_string_equal(error.message, "game.ini:3: move 2: that square is taken");
}

static void a_very_long_path_gives_way_to_the_name_and_the_cause(void **state) {
    (void)state;
    LongText path = {{0}};
    for (int i = 0; i < 330; i++) {
        path = text_format_long("%s€", path.chars);
    }
    path = text_format_long("%s/game.ini", path.chars);
    Error error;
    error_set(&error, (Place){path.chars, 12}, "%100s", "the cause");
    assert_memory_equal(error.message, "€", strlen("€"));
    assert_contains(error.message, "/game.ini:12: ");
    assert_contains(error.message, "the cause");
}

static void a_very_long_cause_is_cut_between_characters(void **state) {
    (void)state;
    Error error;
    error_set(&error, (Place){"a", 0}, "%*s€", (int)sizeof error.message - 6, "");
    assert_int_equal(strlen(error.message), sizeof error.message - 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_opens_with_as_much_of_the_place_as_is_known),
        cmocka_unit_test(a_message_may_quote_the_one_that_it_replaces),
        cmocka_unit_test(a_very_long_path_gives_way_to_the_name_and_the_cause),
        cmocka_unit_test(a_very_long_cause_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
