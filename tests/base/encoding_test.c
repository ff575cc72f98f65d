#include "base/encoding.h"
#include "support/check.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void every_declared_way_of_saving_gives_the_same_text(void **state) {
    (void)state;
    static const struct {
        const char *claim, *encoding, *bytes;
        size_t length;
        const char *text;
    } CASES[] = {
        {"nothing is nothing", ENCODING_UNDECLARED, BYTES(""), ""},
        {"UTF-8 stays, with any control in it", ENCODING_UNDECLARED, BYTES("é樹😀\xC2\x81\n"), "é樹😀\xC2\x81\n"},
        {"a mark goes, on any line", ENCODING_UNDECLARED, BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy"), "x\ny"},
        {"CR and CRLF become LF", ENCODING_UNDECLARED, BYTES("a\rb\r\n\r\nc\r"), "a\nb\n\nc\n"},
        {"Latin-1 keeps its very last letter", ENCODING_UNDECLARED, BYTES("\xA0Zo\xEB"), "\xC2\xA0Zoë"},
        {"an overlong sequence is not UTF-8", ENCODING_UNDECLARED, BYTES("\xC0\xAF"), "À¯"},
        {"UTF-16 may be little-endian", ENCODING_UNDECLARED, BYTES("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE"), "é\n😀"},
        {"UTF-16 may be big-endian", ENCODING_UNDECLARED, BYTES("\xFE\xFF\x6A\x39\0x"), "樹x"},
        {"a declared encoding is used", "windows-1252", BYTES("\x80\x93"), "€“"},
        {"a mark overrules the declaration", "KOI8-R", BYTES("\xEF\xBB\xBFé"), "é"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        Error error;
        buffer_append(&text, CASES[i].bytes, CASES[i].length);
        const bool is_right = encoding_decode_file(&text, CASES[i].encoding, "a.txt", &error) &&
                              text_equals(text.bytes, CASES[i].text) && text.length == strlen(CASES[i].text);
        buffer_release(&text);
        if (!is_right) {
            fail_msg("not true: %s", CASES[i].claim);
        }
    }
}

static void what_could_only_be_guessed_is_refused_and_left_alone(void **state) {
    (void)state;
    static const struct {
        const char *encoding, *bytes;
        size_t length;
        const char *message;
    } CASES[] = {
        {ENCODING_UNDECLARED, BYTES("Zo\xEB\r\nO\x92Hara"), "a.txt:2: the encoding of this text could only be guessed"},
        {ENCODING_UNDECLARED, BYTES("\r\r\x93\xFC\x8C\xFB"), "a.txt:3: the encoding"},
        {ENCODING_UNDECLARED, BYTES("\xE9\né"), "a.txt:2: the encoding"},
        {ENCODING_UNDECLARED, BYTES("x\0=\0"), "a.txt:1: this is not a text file"},
        {ENCODING_UNDECLARED, BYTES("x\0=\0\xE9\0"), "UTF-16 with no byte order mark"},
        {ENCODING_UNDECLARED, BYTES("[game]\n\0\0"), "a.txt:2: this is not a text file"},
        {ENCODING_UNDECLARED, BYTES("\xFF\xFE\x3D\xD8x\0"), "\"UTF-16\", but is not in it"},
        {ENCODING_UNDECLARED, BYTES("\xFF\xFEx\0y"), "\"UTF-16\", but is not in it"},
        {ENCODING_UNDECLARED, BYTES("\xEF\xBB\xBFZo\xEB"), "\"UTF-8\", but is not in it"},
        {"CP932", BYTES("\x93\xFC\x8C"), "\"CP932\", but is not in it"},
        {"ISO-8859-1", BYTES("\x80"), "could only be guessed"},
        {"Martian", BYTES("x"), "\"Martian\", which is unknown"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        Error error;
        buffer_append(&text, CASES[i].bytes, CASES[i].length);
        assert_false(encoding_decode_file(&text, CASES[i].encoding, "a.txt", &error));
        assert_contains(error.message, CASES[i].message);
        assert_contains(error.message, "save it as UTF-8");
        assert_int_equal(text.length, CASES[i].length);
        assert_memory_equal(text.bytes, CASES[i].bytes, CASES[i].length);
        buffer_release(&text);
    }
}

static void a_padded_name_ends_at_its_nul_or_its_field(void **state) {
    (void)state;
    assert_string_equal(encoding_decode_name("Zo\xEB\0\xFF", 5, "ISO-8859-1").chars, "Zoë");
    assert_string_equal(encoding_decode_name("Zo\xEBxyz", 3, ENCODING_UNDECLARED).chars, "Zoë");
    assert_string_equal(encoding_decode_name("Zoë", 4, ENCODING_UNDECLARED).chars, "Zoë");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_declared_way_of_saving_gives_the_same_text),
        cmocka_unit_test(what_could_only_be_guessed_is_refused_and_left_alone),
        cmocka_unit_test(a_padded_name_ends_at_its_nul_or_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
