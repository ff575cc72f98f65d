#include "base/encoding.h"
#include "support/check.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void every_way_of_saving_gives_the_same_text(void **state) {
    (void)state;
    static const struct {
        const char *claim, *bytes;
        size_t length;
        const char *text;
    } CASES[] = {
        {"nothing is nothing", BYTES(""), ""},
        {"UTF-8 stays", BYTES("é樹😀\n"), "é樹😀\n"},
        {"a mark goes, on any line", BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy"), "x\ny"},
        {"CR and CRLF become LF", BYTES("a\rb\r\n\r\nc\r"), "a\nb\n\nc\n"},
        {"Windows-1252 is converted", BYTES("Zo\xEB \x80\x93"), "Zoë €“"},
        {"each line has its own encoding", BYTES("é\r\n\xE9\r\né"), "é\né\né"},
        {"an overlong sequence is not UTF-8", BYTES("\xC0\xAF"), "À¯"},
        {"UTF-16 may be little-endian", BYTES("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE"), "é\n😀"},
        {"UTF-16 may be big-endian", BYTES("\xFE\xFF\x6A\x39\0x"), "樹x"},
        {"little-endian needs no mark", BYTES("x\0=\0\xE9\0"), "x=é"},
        {"big-endian needs no mark", BYTES("\0x\0=\x6A\x39"), "x=樹"},
        {"half a surrogate pair is replaced", BYTES("\xFF\xFE\x3D\xD8x\0"), "\xEF\xBF\xBDx"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        Error error;
        buffer_append(&text, CASES[i].bytes, CASES[i].length);
        const bool is_right = encoding_decode_in_place(&text, "a.txt", &error) &&
                              text_equals(text.bytes, CASES[i].text) && text.length == strlen(CASES[i].text);
        buffer_release(&text);
        if (!is_right) {
            fail_msg("not true: %s", CASES[i].claim);
        }
    }
}

static void a_file_with_nul_bytes_is_not_text(void **state) {
    (void)state;
    Buffer text = {0};
    Error error;
    buffer_append(&text, BYTES("[game]\ntitle = a\n\0\0\0\0\0\0\0"));
    assert_false(encoding_decode_in_place(&text, "a.txt", &error));
    assert_contains(error.message, "a.txt: this is not a text file");
    buffer_release(&text);
}

static void a_padded_name_ends_at_its_nul_or_its_field(void **state) {
    (void)state;
    assert_string_equal(encoding_decode_name("Zo\xEB\0\xFF", 5).chars, "Zoë");
    assert_string_equal(encoding_decode_name("abcdef", 3).chars, "abc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_text),
        cmocka_unit_test(a_file_with_nul_bytes_is_not_text),
        cmocka_unit_test(a_padded_name_ends_at_its_nul_or_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
