#include "rules/terrain.h"

#include "support/check.h"
#include "support/fixture.h"

/* The X squares of `rows` are the ones expected. */
static void assert_squares(SquareSet found, const char *rows) {
    assert_true(squares_equal(found, fixture_drawn_variant(rows).drawn[SIDE_BLACK]));
}

static void a_rectangle_has_four_corners_and_a_rim(void **state) {
    (void)state;
    const Variant oblong = variant_standard(5, 4);
    assert_squares(terrain_corners(&oblong), "X...X ..... ..... X...X");
    assert_squares(terrain_edges(&oblong), "XXXXX X...X X...X XXXXX");
    const Variant largest = variant_standard(16, 16);
    assert_int_equal(squares_count(terrain_corners(&largest)), 4);
    assert_int_equal(squares_count(terrain_edges(&largest)), 60);
}

static void cutting_a_corner_makes_two(void **state) {
    (void)state;
    const Variant cut = fixture_drawn_variant("##.... #..... ...... ...... ...... ......");
    assert_squares(terrain_corners(&cut), "..X..X ...... X..... ...... ...... X....X");
}

static void a_hole_makes_edges_and_beside_the_rim_a_corner(void **state) {
    (void)state;
    const Variant holed = fixture_drawn_variant("...#... ....... ....... ...#... ....... .......");
    assert_squares(terrain_corners(&holed), "X.X.X.X ....... ....... ....... ....... X.....X");
    assert_squares(terrain_edges(&holed), "XXX.XXX X..X..X X..X..X X.X.X.X X..X..X XXXXXXX");
}

static SquareSet find_stable_black_discs(const char *rows) {
    const Variant variant = fixture_drawn_variant(rows);
    const Position position = position_start(&variant);
    return terrain_stable_discs(&position, &variant, SIDE_BLACK);
}

static void stability_spreads_from_a_corner_and_along_a_full_edge(void **state) {
    (void)state;
    assert_squares(find_stable_black_discs("XXX.X. XX.... ..XX.. ......"), "XXX... XX.... ...... ......");
    assert_squares(find_stable_black_discs("OXOXXO .X.... ...... .XX..."), ".X.XX. ...... ...... ......");
    assert_squares(find_stable_black_discs("OOOO OXXO OXOO OOOO"), ".... .XX. .X.. ....");
}

/* Returns how many discs were called stable while the game went on. */
static int check_stable_discs(const Record *record) {
    const Variant *variant = &record->variant;
    Position position = record_position(record, 0);
    SquareSet promised[SIDE_COUNT] = {{{0}}};
    for (int i = 0; i < record->count; i++) {
        const Position next = position_advance(&position, variant, record->moves[i]);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            const SquareSet stable = terrain_stable_discs(&position, variant, side);
            const SquareSet corners_held = squares_common(terrain_corners(variant), position.discs[side]);
            assert_true(squares_is_empty(squares_without(corners_held, stable)));
            promised[side] = squares_union(promised[side], stable);
            assert_true(squares_is_empty(squares_without(promised[side], next.discs[side])));
        }
        position = next;
    }
    return squares_count(squares_union(promised[SIDE_BLACK], promised[SIDE_WHITE]));
}

static void corners_and_stable_discs_never_turn_in_random_games(void **state) {
    (void)state;
    Random random = {2};
    int promised = 0;
    for (int game = 0; game < 600; game++) {
        const Variant variant = fixture_random_variant(&random, game % 6 == 0 ? BOARD_MAX_SIZE : 7);
        const Record start = record_begin(&variant);
        const Record record = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
        promised += check_stable_discs(&record);
    }
    assert_true(promised > 8000);
}

static void squares_that_no_line_leads_to_are_unreachable(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        int count;
    } CASES[] = {{".... .OX. .XO. ....", 0},
                 {".#.. ##.. .OX. .XO.", 1},
                 {"OX.#.. ###### ...... XX....", 12},
                 {"..OX.. ###### ###### ######", 0},
                 {"OX.# .### #### ####", 1}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = fixture_drawn_variant(CASES[i].rows);
        assert_int_equal(squares_count(terrain_unreachable_squares(&variant)), CASES[i].count);
    }
}

static void no_game_puts_a_disc_on_an_unreachable_square(void **state) {
    (void)state;
    Random random = {12};
    int boards_with_some = 0;
    for (int i = 0; i < 2000; i++) {
        const Variant variant = fixture_random_variant(&random, 7);
        const Record start = record_begin(&variant);
        const Record record = record_play_randomly(&start, RECORD_MAX_MOVES, &random);
        const Position end = record_position(&record, record.count);
        const SquareSet unreachable = terrain_unreachable_squares(&variant);
        assert_true(squares_is_empty(squares_common(unreachable, position_occupied(&end))));
        boards_with_some += !squares_is_empty(unreachable);
    }
    assert_true(boards_with_some > 20);
}

static void a_board_that_wraps_has_corners_and_edges_only_beside_holes(void **state) {
    (void)state;
    Variant variant = variant_standard(5, 4);
    variant.edges = EDGES_WRAP;
    assert_squares(terrain_corners(&variant), "..... ..... ..... .....");
    assert_squares(terrain_edges(&variant), "..... ..... ..... .....");
    squares_remove(&variant.squares, square_parse("a1"));
    assert_squares(terrain_edges(&variant), ".X..X X.... ..... X....");
}

static void a_bomb_threatens_its_neighbours_until_it_is_used(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("XX..X ..... ...X. ....X");
    variant.special[SPECIAL_BOMB] = fixture_squares("b2 d2 d3");
    variant.special[SPECIAL_ANCHOR] = fixture_squares("e1");
    const Position start = position_start(&variant);
    assert_squares(terrain_corners(&variant), "....X ..... ..... X....");
    assert_squares(terrain_stable_discs(&start, &variant, SIDE_BLACK), "....X ..... ..... ....X");
}

static void an_anchored_disc_is_stable_but_shelters_no_other(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant(".XX.. ..... ..... .....");
    variant.special[SPECIAL_ANCHOR] = fixture_squares("b1 d4");
    const Position start = position_start(&variant);
    assert_squares(terrain_stable_discs(&start, &variant, SIDE_BLACK), ".X... ..... ..... .....");
}

static void twists_bring_squares_within_reach(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("OO.O #### #### #.##");
    assert_squares(terrain_unreachable_squares(&variant), "..X. .... .... .X..");
    variant.edges = EDGES_WRAP;
    assert_false(squares_has(terrain_unreachable_squares(&variant), square_parse("c1")));
    variant.capture = CAPTURE_OPTIONAL;
    assert_true(squares_is_empty(terrain_unreachable_squares(&variant)));

    Variant mined = fixture_drawn_variant("XO.# ###O ###O ###.");
    assert_squares(terrain_unreachable_squares(&mined), ".... .... .... ...X");
    mined.special[SPECIAL_BOMB] = fixture_squares("c1");
    assert_true(squares_is_empty(terrain_unreachable_squares(&mined)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_has_four_corners_and_a_rim),
        cmocka_unit_test(cutting_a_corner_makes_two),
        cmocka_unit_test(a_hole_makes_edges_and_beside_the_rim_a_corner),
        cmocka_unit_test(stability_spreads_from_a_corner_and_along_a_full_edge),
        cmocka_unit_test(corners_and_stable_discs_never_turn_in_random_games),
        cmocka_unit_test(squares_that_no_line_leads_to_are_unreachable),
        cmocka_unit_test(no_game_puts_a_disc_on_an_unreachable_square),
        cmocka_unit_test(a_board_that_wraps_has_corners_and_edges_only_beside_holes),
        cmocka_unit_test(a_bomb_threatens_its_neighbours_until_it_is_used),
        cmocka_unit_test(an_anchored_disc_is_stable_but_shelters_no_other),
        cmocka_unit_test(twists_bring_squares_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
