#include "formats/game_file.h"
#include "support/check.h"

static ShortText read_black(GameFile *file, const Error *error) {
    const ShortText name = file != NULL ? game_file_player(file, 0, SIDE_BLACK) : text_short(error->message);
    game_file_destroy(file);
    return name;
}

static void an_sgf_file_is_read_in_the_encoding_that_it_declares(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"(;GM[2]CA[Shift_JIS]PB[\x90\xAB\x94\x5C];B[fe])", "性能"},
        {"(;GM[2]PB[\x94\x5C]\r\nCA[sjis];B[fe])", "能"},
        {"(;CA[Shift_JIS]GM[2]PB[\x83\x5D\\]];B[fe])", "ゾ]"},
        {"(;GM[2]CA[windows-1251]PB[\xC0\xED\xFF];B[fe])", "Аня"},
        {"(;GM[2]PB[Zo\xEB];B[fe])", "Zoë"},
        {"(;GM[2]C[see CA[KOI8-R]PB[Zoë];B[fe])", "Zoë"},
        {"(;GM[2]CA[latin1]PB[Zoë];B[fe])(;GM[2]CA[UTF-8];B[fe])", "Zoë"},
        {"[Event \"(;CA[KOI8-R]\"]\n[Black \"Zoë\"]\n1. f5", "Zoë"},
        {"(;GM[2]\nPB[\x93\xFC];B[fe])",
         "a.sgf:2: the encoding of this text could only be guessed; save it as UTF-8 and try again"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        GameFile *file = game_file_create_from_bytes(CASES[i][0], strlen(CASES[i][0]), "a.sgf", NULL, &error);
        assert_string_equal(read_black(file, &error).chars, CASES[i][1]);
    }
}

static void pasted_text_is_not_decoded_again(void **state) {
    (void)state;
    Error error;
    GameFile *file = game_file_create_from_text("(;GM[2]CA[Shift_JIS]PB[性能];B[fe])", "the clipboard", NULL, &error);
    assert_string_equal(read_black(file, &error).chars, "性能");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_sgf_file_is_read_in_the_encoding_that_it_declares),
        cmocka_unit_test(pasted_text_is_not_decoded_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
