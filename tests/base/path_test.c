#include "base/path.h"
#include "support/check.h"

static void a_path_comes_apart_into_folder_name_stem_and_extension(void **state) {
    (void)state;
    static const char *const CASES[][5] = {{"a/b.ini", "a", "b.ini", "b", "ini"},
                                           {"b", ".", "b", "b", ""},
                                           {"/b.tar.gz", "/", "b.tar.gz", "b.tar", "gz"},
                                           {"a.d//.rc", "a.d", ".rc", ".rc", ""},
                                           {"C:/b.", "C:/", "b.", "b", ""},
                                           {"", ".", "", "", ""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(path_folder(CASES[i][0]).chars, CASES[i][1]);
        assert_string_equal(path_name(CASES[i][0]), CASES[i][2]);
        assert_string_equal(path_stem(CASES[i][0]).chars, CASES[i][3]);
        assert_string_equal(path_extension(CASES[i][0]), CASES[i][4]);
    }
}

static void a_join_that_would_name_another_file_names_none(void **state) {
    (void)state;
    LongText deep = {{0}};
    memset(deep.chars, 'a', sizeof deep.chars - 4);
    assert_string_equal(path_join("a", "b").chars, "a/b");
    assert_string_equal(path_join("/", "b").chars, "/b");
    assert_string_equal(path_join("", "saves").chars, "");
    assert_string_equal(path_join(deep.chars, "saves").chars, "");
}

static void a_typed_name_never_chooses_a_path(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"Zoë's 100% game", "Zoë's 100% game"},
                                           {"../../etc/passwd", "etc-passwd"},
                                           {"C:\\a*b?", "C--a-b"},
                                           {"..", "game"},
                                           {"", "game"},
                                           {"two\nlines. ", "two-lines"},
                                           {"--help", "help"},
                                           {"NUL", "_NUL"},
                                           {"com1.old", "_com1.old"},
                                           {"console", "console"},
                                           {"caf\xE9", "café"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(path_safe_stem(CASES[i][0]).chars, CASES[i][1]);
    }
}

static void a_long_name_is_cut_between_characters(void **state) {
    (void)state;
    ShortText name = {{0}};
    for (int i = 0; i < 80; i++) {
        name = text_format("%s樹", name.chars);
    }
    assert_int_equal(strlen(path_safe_stem(name.chars).chars), 99);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_comes_apart_into_folder_name_stem_and_extension),
        cmocka_unit_test(a_join_that_would_name_another_file_names_none),
        cmocka_unit_test(a_typed_name_never_chooses_a_path),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
