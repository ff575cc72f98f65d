#include "base/files.h"
#include "base/folders.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>

static void assert_shipped(void **state, const char *program, const char *expected) {
    assert_string_equal(folders_find_shipped(scratch_path(state, program).chars).chars,
                        scratch_path(state, expected).chars);
}

static void shipped_files_are_found_in_every_layout(void **state) {
    scratch_write(state, "zip/variants/othello.ini", "");
    scratch_write(state, "moved/share/outflank/variants/othello.ini", "");
    scratch_write(state, "App/Contents/Resources/variants/othello.ini", "");
    scratch_write(state, "checkout/variants/othello.ini", "");
    scratch_write(state, "far/away/checkout-path.txt", scratch_path(state, "checkout").chars);
    assert_shipped(state, "zip/outflank", "zip");
    assert_shipped(state, "moved/bin/outflank", "moved/share/outflank");
    assert_shipped(state, "App/Contents/MacOS/outflank", "App/Contents/Resources");
    assert_shipped(state, "checkout/build/outflank", "checkout");
    assert_shipped(state, "far/away/Release/outflank", "checkout");
}

static void a_program_that_was_copied_alone_has_no_shipped_files(void **state) {
    const Folders folders = {.shipped = folders_find_shipped(scratch_path(state, "a/b/c/outflank").chars)};
    assert_string_equal(folders.shipped.chars, "");
    assert_string_equal(folders_asset(&folders, "fonts").chars, "");
}

static void this_test_finds_the_checkout(void **state) {
    (void)state;
    const Folders folders = folders_find();
    assert_true(files_inspect(folders_asset(&folders, "fonts").chars).is_folder);
}

static void empty_and_relative_variables_count_as_unset(void **state) {
    (void)state;
#if defined(_WIN32) || defined(__APPLE__)
    skip();
#else
    setenv("HOME", "/home/zoe", 1);
    setenv("XDG_DATA_HOME", "/data/", 1);
    setenv("XDG_CONFIG_HOME", "", 1);
    assert_string_equal(folders_find().data.chars, "/data/outflank");
    assert_string_equal(folders_find().config.chars, "/home/zoe/.config/outflank");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_string_equal(folders_find().data.chars, "/home/zoe/.local/share/outflank");
    unsetenv("HOME");
    assert_string_equal(folders_find().data.chars, "");
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(shipped_files_are_found_in_every_layout),
        FOLDER_TEST(a_program_that_was_copied_alone_has_no_shipped_files),
        cmocka_unit_test(this_test_finds_the_checkout),
        cmocka_unit_test(empty_and_relative_variables_count_as_unset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
