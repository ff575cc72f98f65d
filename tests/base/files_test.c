#include "base/files.h"
#include "base/path.h"
#include "support/check.h"
#include "support/scratch.h"

static void a_written_file_replaces_the_old_one(void **state) {
    const LongText path = scratch_write(state, "zoë.txt", "old and longer");
    Error error;
    Buffer bytes = {0};
    assert_true(files_write(path.chars, "a\0b", 3, &error));
    assert_true(files_read(path.chars, 3, &bytes, &error));
    assert_int_equal(bytes.length, 3);
    assert_memory_equal(bytes.bytes, "a\0b", 3);
    assert_int_equal(files_inspect(path.chars).size, 3);
    buffer_release(&bytes);
}

static void a_created_file_never_replaces_other_contents(void **state) {
    const LongText path = scratch_path(state, "new");
    Error error;
    assert_int_equal(files_create(path.chars, "abc", 3, &error), FILE_CREATED);
    assert_int_equal(files_create(path.chars, "abc", 3, &error), FILE_CREATED);
    static const char *const OTHERS[] = {"abd", "ab", "abcd", ""};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_int_equal(files_create(path.chars, OTHERS[i], strlen(OTHERS[i]), &error), FILE_IN_THE_WAY);
        assert_contains(error.message, "new: this file already exists with other contents");
        assert_string_equal(scratch_read(path.chars).chars, "abc");
    }
    assert_int_equal(files_create(scratch_path(state, "gone/new").chars, "x", 1, &error), FILE_FAILED);
    assert_contains(error.message, "cannot write it");
}

static void a_file_that_cannot_be_read_says_why(void **state) {
    Error error;
    Buffer bytes = {0};
    assert_false(files_read(scratch_write(state, "big", "12345").chars, 4, &bytes, &error));
    assert_contains(error.message, "big: the file is larger than the limit of 4 bytes");
    assert_false(files_read(scratch_path(state, "gone").chars, 4, &bytes, &error));
    assert_contains(error.message, "gone: cannot open it: no such file");
    assert_false(files_read(scratch_folders(state)->data.chars, 4, &bytes, &error));
    assert_contains(error.message, "is a folder");
    assert_int_equal(bytes.length, 0);
}

static void a_write_needs_its_folder(void **state) {
    Error error;
    const LongText path = scratch_path(state, "a/b/c.ini");
    assert_false(files_write(path.chars, "x", 1, &error));
    assert_contains(error.message, "c.ini: cannot write it");
    assert_true(files_make_folder(scratch_path(state, "a/b/").chars, &error));
    assert_true(files_write(path.chars, "x", 1, &error));
    assert_false(files_make_folder(path_join(path.chars, "below").chars, &error));
    assert_false(files_make_folder("", &error));
    assert_false(files_write("", "x", 1, &error));
}

static void a_listing_is_sorted_and_skips_hidden_files(void **state) {
    scratch_write(state, "b", "22");
    scratch_write(state, "C/inner", "");
    scratch_write(state, "A", "1");
    scratch_write(state, ".hidden", "");
    FolderList list;
    Error error;
    assert_true(files_list(scratch_folders(state)->data.chars, &list, &error));
    assert_int_equal(list.count, 3);
    assert_string_equal(list.entries[0].name.chars, "A");
    assert_int_equal(list.entries[1].info.size, 2);
    assert_true(list.entries[2].info.is_folder);
    files_release_list(&list);
    assert_false(files_list(scratch_path(state, "gone").chars, &list, &error));
}

static void setting_aside_never_overwrites_an_earlier_copy(void **state) {
    LongText first;
    LongText second;
    Error error;
    assert_true(files_set_aside(scratch_write(state, "a.ini", "1").chars, &first, &error));
    assert_true(files_set_aside(scratch_write(state, "a.ini", "2").chars, &second, &error));
    assert_string_equal(scratch_read(first.chars).chars, "1");
    assert_string_equal(scratch_read(second.chars).chars, "2");
    assert_false(files_set_aside(scratch_path(state, "a.ini").chars, &second, &error));
}

static void a_file_can_be_removed_once(void **state) {
    const LongText path = scratch_write(state, "old", "text");
    Error error;
    assert_true(files_remove(path.chars, &error));
    assert_false(files_remove(path.chars, &error));
}

static void a_lock_has_one_holder_at_a_time(void **state) {
    const LongText path = scratch_path(state, "lock");
    FileLock *first = NULL;
    FileLock *second = NULL;
    assert_int_equal(file_lock_try(path.chars, &first), LOCK_TAKEN);
    assert_int_equal(file_lock_try(path.chars, &second), LOCK_BUSY);
    file_lock_destroy(first);
    assert_int_equal(file_lock_try(path.chars, &second), LOCK_TAKEN);
    file_lock_destroy(second);
    assert_int_equal(file_lock_try(scratch_path(state, "gone/lock").chars, &first), LOCK_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_written_file_replaces_the_old_one),
        FOLDER_TEST(a_created_file_never_replaces_other_contents),
        FOLDER_TEST(a_file_that_cannot_be_read_says_why),
        FOLDER_TEST(a_write_needs_its_folder),
        FOLDER_TEST(a_listing_is_sorted_and_skips_hidden_files),
        FOLDER_TEST(setting_aside_never_overwrites_an_earlier_copy),
        FOLDER_TEST(a_file_can_be_removed_once),
        FOLDER_TEST(a_lock_has_one_holder_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
