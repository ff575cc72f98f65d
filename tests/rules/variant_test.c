#include "rules/variant.h"

#include "support/check.h"
#include "support/fixture.h"

static void a_size_is_read_as_people_type_it(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int width, height;
    } CASES[] = {{"8", 8, 8},  {"4x16", 4, 16}, {" 10 X 6 ", 10, 6}, {"5×7", 5, 7}, {"6*9", 6, 9},
                 {"", 0, 0},   {"3", 0, 0},     {"8x17", 0, 0},      {"8x", 0, 0},  {"8 8", 0, 0},
                 {"-8", 0, 0}, {"8x8x8", 0, 0}, {"4294967304", 0, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        int width = 0;
        int height = 0;
        assert_int_equal(variant_parse_size(CASES[i].text, &width, &height), CASES[i].width != 0);
        assert_int_equal(width, CASES[i].width);
        assert_int_equal(height, CASES[i].height);
    }
}

static void an_opening_that_needs_the_centre_names_what_blocks_it(void **state) {
    (void)state;
    Variant holed = fixture_drawn_variant("..... ..#.. ..... ..... .....");
    Error error;
    for (holed.opening = 0; holed.opening < OPENING_COUNT; holed.opening++) {
        const bool needs_no_centre = holed.opening == OPENING_ANYWHERE || holed.opening == OPENING_DRAWN;
        assert_int_equal(variant_check(&holed, (Place){"v.ini", 4}, &error), needs_no_centre);
    }
    assert_contains(error.message, "v.ini:4: ");
    assert_contains(error.message, "c2 has a hole");
    Variant taken = fixture_drawn_variant(".... .... .O.. ....");
    taken.opening = OPENING_CROSS;
    assert_false(variant_check(&taken, NOWHERE, &error));
    assert_contains(error.message, "b3 has a disc");
}

static void a_plain_board_resizes_within_the_limits(void **state) {
    (void)state;
    Variant variant = variant_standard(8, 8);
    const Variant expected = variant_standard(5, 16);
    Error error;
    assert_true(variant_resize(&variant, 5, 16, &error));
    assert_false(variant_resize(&variant, 3, 8, &error));
    assert_false(variant_resize(&variant, 8, 17, &error));
    assert_contains(error.message, "8x17");
    assert_true(variant_plays_like(&variant, &expected));
}

static void a_drawn_board_keeps_its_size(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("#... .XO. .OX. ....");
    Error error;
    assert_true(variant_resize(&variant, 4, 4, &error));
    assert_false(variant_resize(&variant, 6, 6, &error));
    assert_contains(error.message, "cannot be resized");
    assert_int_equal(squares_count(variant_holes(&variant)), 1);
}

static void every_rule_sets_variants_apart_and_a_name_does_not(void **state) {
    (void)state;
    const Variant plain = variant_standard(8, 8);
    Variant others[] = {plain, plain, plain, plain, plain, plain, plain, plain, plain};
    others[0].name = text_short("Another name");
    others[1].opening = OPENING_FREE;
    others[2].first = SIDE_WHITE;
    others[3].goal = GOAL_FEWEST;
    others[4].empties = EMPTIES_NOBODY;
    others[5].supply = SUPPLY_SPLIT;
    squares_remove(&others[6].squares, 0);
    squares_add(&others[7].drawn[SIDE_BLACK], 0);
    squares_add(&others[8].drawn[SIDE_WHITE], 0);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(variant_plays_like(&plain, &others[i]), i == 0);
    }
}

static void a_standard_board_is_named_for_its_size(void **state) {
    (void)state;
    assert_string_equal(variant_standard(8, 8).name.chars, "Othello");
    assert_string_equal(variant_standard(8, 6).name.chars, "Othello 8×6");
    assert_string_equal(variant_standard(6, 8).name.chars, "Othello 6×8");
}

static void neighbours_stop_at_walls_and_holes_or_go_round(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant(".#... ..... ..... .....");
    assert_true(squares_equal(variant_around(&variant, fixture_squares("a1")), fixture_squares("a2 b2")));
    assert_int_equal(variant_neighbour(&variant, square_parse("a1"), 0), SQUARE_NONE);
    assert_int_equal(variant_neighbour(&variant, square_parse("e4"), 1), SQUARE_NONE);
    variant.edges = EDGES_WRAP;
    assert_true(
        squares_equal(variant_around(&variant, fixture_squares("a1")), fixture_squares("a2 b2 e1 e2 e4 a4 b4")));
    assert_int_equal(variant_neighbour(&variant, square_parse("a1"), 0), SQUARE_NONE);
    assert_int_equal(variant_neighbour(&variant, square_parse("e4"), 1), square_parse("a1"));
}

static void each_twist_is_noticed_and_special_squares_fix_the_size(void **state) {
    (void)state;
    const Variant plain = variant_standard(8, 8);
    Variant twisted[TWIST_COUNT] = {plain, plain, plain, plain, plain, plain};
    twisted[TWIST_WRAP].edges = EDGES_WRAP;
    twisted[TWIST_OPTIONAL_CAPTURE].capture = CAPTURE_OPTIONAL;
    twisted[TWIST_KOMI].komi = -1;
    twisted[TWIST_GOLD].special[SPECIAL_GOLD] = fixture_squares("a1");
    twisted[TWIST_ANCHOR].special[SPECIAL_ANCHOR] = fixture_squares("a1");
    twisted[TWIST_BOMB].special[SPECIAL_BOMB] = fixture_squares("a1");
    assert_false(variant_has_twists(&plain));
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        assert_true(variant_has_twists(&twisted[twist]));
        assert_false(variant_plays_like(&twisted[twist], &plain));
        for (Twist other = 0; other < TWIST_COUNT; other++) {
            assert_int_equal(variant_has_twist(&twisted[twist], other), twist == other);
        }
        Error error;
        assert_int_equal(variant_resize(&twisted[twist], 8, 6, &error), twist < TWIST_GOLD);
        if (twist >= TWIST_GOLD) {
            assert_contains(error.message, "has gold, anchor or bomb squares, so it cannot be resized");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_is_read_as_people_type_it),
        cmocka_unit_test(an_opening_that_needs_the_centre_names_what_blocks_it),
        cmocka_unit_test(a_plain_board_resizes_within_the_limits),
        cmocka_unit_test(a_drawn_board_keeps_its_size),
        cmocka_unit_test(every_rule_sets_variants_apart_and_a_name_does_not),
        cmocka_unit_test(a_standard_board_is_named_for_its_size),
        cmocka_unit_test(neighbours_stop_at_walls_and_holes_or_go_round),
        cmocka_unit_test(each_twist_is_noticed_and_special_squares_fix_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
