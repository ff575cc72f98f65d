#include "base/buffer.h"

#include "support/check.h"

static void a_zeroed_or_released_buffer_reads_as_empty_text(void **state) {
    (void)state;
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    buffer_append_text(&buffer, "f5");
    buffer_release(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
    buffer_append(&buffer, NULL, 0);
    assert_string_equal(buffer.bytes, "");
    buffer_release(&buffer);
}

static void any_bytes_are_kept_and_followed_by_a_nul(void **state) {
    (void)state;
    Buffer buffer = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_append(&buffer, &(unsigned char){(unsigned char)i}, 1);
        assert_int_equal(buffer.bytes[buffer.length], '\0');
    }
    assert_int_equal(buffer.length, 1000);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal((unsigned char)buffer.bytes[i], i % 256);
    }
    buffer_release(&buffer);
}

static void printing_appends_however_long_the_result(void **state) {
    (void)state;
    Buffer buffer = {0};
    buffer_append_text(&buffer, "100%");
    buffer_print(&buffer, "%5000d", 64);
    assert_int_equal(buffer.length, 5004);
    assert_memory_equal(buffer.bytes, "100% ", 5);
    assert_string_equal(buffer.bytes + 5001, " 64");
    buffer_release(&buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zeroed_or_released_buffer_reads_as_empty_text),
        cmocka_unit_test(any_bytes_are_kept_and_followed_by_a_nul),
        cmocka_unit_test(printing_appends_however_long_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
