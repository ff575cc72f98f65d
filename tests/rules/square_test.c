#include "rules/square.h"

#include "base/text.h"
#include "support/check.h"

static void every_name_reads_back_in_either_case(void **state) {
    (void)state;
    assert_string_equal(square_name(square_at(5, 4)).chars, "f5");
    assert_string_equal(square_name(SQUARE_PASS).chars, "pass");
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const SquareName name = square_name((Square)square);
        assert_int_equal(square_parse(name.chars), square);
        assert_int_equal(square_parse(text_upper(name.chars).chars), square);
    }
}

static void a_near_miss_is_no_square(void **state) {
    (void)state;
    static const char *const BAD[] = {"", "a", "5", "5f", "a0", "a01", "a17", "a100", "q1", "f5x", "é1"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_int_equal(square_parse(BAD[i]), SQUARE_NONE);
    }
}

static void scanning_stops_where_the_next_name_starts(void **state) {
    (void)state;
    Square square = SQUARE_NONE;
    assert_int_equal(square_scan("j10a1", &square), 3);
    assert_int_equal(square, square_at(9, 9));
    assert_int_equal(square_scan("j1a1", &square), 2);
    assert_int_equal(square, square_at(9, 0));
}

static void a_set_steps_as_its_squares_do_and_never_wraps(void **state) {
    (void)state;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        SquareSet alone = {{0}};
        squares_add(&alone, (Square)square);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            SquareSet moved = squares_step(alone, direction);
            assert_int_equal(squares_take(&moved), square_step((Square)square, direction));
            assert_true(squares_is_empty(moved));
        }
    }
}

static void a_rectangle_lists_its_squares_row_by_row(void **state) {
    (void)state;
    for (int width = BOARD_MIN_SIZE; width <= BOARD_MAX_SIZE; width++) {
        const int height = BOARD_MIN_SIZE + BOARD_MAX_SIZE - width;
        const SquareSet rectangle = squares_rectangle(width, height);
        assert_int_equal(squares_count(rectangle), width * height);
        for (int i = 0; i < width * height; i++) {
            assert_int_equal(squares_nth(rectangle, i), square_at(i % width, i / width));
        }
        assert_int_equal(squares_nth(rectangle, width * height), SQUARE_NONE);
    }
}

static void a_pick_can_be_any_square_of_the_set(void **state) {
    (void)state;
    SquareSet set = squares_only(0);
    squares_add(&set, 100);
    squares_add(&set, 255);
    SquareSet picked = {{0}};
    Random random = {1};
    for (int i = 0; i < 40; i++) {
        squares_add(&picked, squares_pick(set, &random));
    }
    assert_memory_equal(&picked, &set, sizeof set);
    squares_remove(&set, 100);
    assert_int_equal(squares_nth(set, 1), 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_reads_back_in_either_case),
        cmocka_unit_test(a_near_miss_is_no_square),
        cmocka_unit_test(scanning_stops_where_the_next_name_starts),
        cmocka_unit_test(a_set_steps_as_its_squares_do_and_never_wraps),
        cmocka_unit_test(a_rectangle_lists_its_squares_row_by_row),
        cmocka_unit_test(a_pick_can_be_any_square_of_the_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
