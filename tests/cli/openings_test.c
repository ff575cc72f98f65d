#include "cli/run.h"

#include "base/files.h"
#include "base/path.h"
#include "openings/names.h"

static void show_names_the_opening_or_says_null(void **state) {
    assert_contains(run_ok(*state, "show - --json", "c4e3f6e6f5c5"), "\"opening\": \"Tiger\"");
    assert_contains(run_ok(*state, "show - --json", "c4"), "\"opening\": null");
    assert_contains(run_ok(*state, "show - --json --variant anti", "c4e3f6e6f5c5"), "\"opening\": null");
    assert_contains(run_ok(*state, "show -", "f5f6e6f4c3"), "\nOpening: Buffalo\n");
    assert_null(strstr(run_ok(*state, "show -", "f5"), "Opening"));
}

static void review_names_the_opening_move_by_move(void **state) {
    assert_contains(run_ok(*state, "review - --level 1 --threads 1", "f5d6c3d3c4"), "\nOpening: Tiger\n");
    const char *json = run_ok(*state, "review - --level 1 --threads 1 --json", "f5d6c3d3c4");
    assert_int_equal(run_count(json, "\"opening\": null"), 1);
    assert_int_equal(run_count(json, "\"opening\": \"Perpendicular Opening\""), 3);
    assert_int_equal(run_count(json, "\"opening\": \"Tiger\""), 1);
}

static void no_name_spoils_what_show_prints_for_pasting(void **state) {
    for (int i = 0; i < NAMED_OPENING_COUNT; i++) {
        const LongText shown = text_long(run_ok(*state, "show -", NAMED_OPENINGS[i].moves));
        assert_string_equal(run_ok(*state, "convert - - --to txt", shown.chars),
                            text_format("%s\n", NAMED_OPENINGS[i].moves).chars);
    }
}

static Buffer read_book(const Run *run, const char *name) {
    Buffer bytes = {0};
    Error error;
    assert_true(files_read(path_join(run->folders.data.chars, name).chars, 1 << 20, &bytes, &error));
    return bytes;
}

static void a_book_that_is_resumed_is_the_same_file(void **state) {
    assert_contains(run_ok(*state, "train openings ~/whole --positions 12 --depth 3", ""), "has 12 positions");
    run_ok(*state, "train openings ~/parts --positions 5 --depth 3", "");
    run_ok(*state, "train openings ~/parts --positions 12 --depth 3", "");
    Buffer whole = read_book(*state, "whole/openings.book");
    Buffer parts = read_book(*state, "parts/openings.book");
    assert_int_equal(parts.length, whole.length);
    assert_memory_equal(parts.bytes, whole.bytes, whole.length);
    buffer_release(&whole);
    buffer_release(&parts);
    run_refused(*state, "train openings ~/anti --variant anti", STATUS_BAD_INPUT, "only for the plain 8x8 game");
    run_write_file(*state, "openings.book", "Not a book, and not to be written over.");
    run_refused(*state, "train openings ~/", STATUS_BAD_INPUT, "openings.book: this is not an Outflank opening book");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(show_names_the_opening_or_says_null),
        RUN_TEST(review_names_the_opening_move_by_move),
        RUN_TEST(no_name_spoils_what_show_prints_for_pasting),
        RUN_TEST(a_book_that_is_resumed_is_the_same_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
