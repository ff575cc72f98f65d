#include "rules/position.h"

#include "rules/model.h"
#include "support/check.h"
#include "support/fixture.h"

static void assert_same_board(const Position *position, const Model *model) {
    const Variant *variant = model->variant;
    const Cells cells = position_cells(position, variant);
    assert_int_equal(strlen(cells.chars), variant->width * variant->height);
    for (int row = 0; row < variant->height; row++) {
        assert_memory_equal(&cells.chars[(size_t)row * variant->width], model->grid[row], variant->width);
    }
    assert_int_equal(position->to_move == SIDE_BLACK, model->mover == 'X');
    assert_int_equal(position_margin(position, variant, SIDE_BLACK), model_black_margin(model));
    assert_int_equal(position_margin(position, variant, SIDE_WHITE), -model_black_margin(model));
}

static void assert_same_choices(const Position *position, const Model *model, Random *random) {
    const SquareSet moves = position_find_moves(position, model->variant);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        assert_int_equal(squares_has(moves, (Square)square), model_allows(model, square % 16, square / 16));
    }
    const Square tried =
        square_at(random_below(random, model->variant->width), random_below(random, model->variant->height));
    assert_int_equal(position_check_move(position, model->variant, tried) == MOVE_LEGAL, squares_has(moves, tried));
    Position played = *position;
    assert_int_equal(position_try_play(&played, model->variant, tried), squares_has(moves, tried));
    const Position expected = squares_has(moves, tried) ? position_play(position, model->variant, tried) : *position;
    assert_true(position_equals(&played, &expected));
    Model passed = *model;
    model_pass(&passed);
    assert_int_equal(position_must_pass(position, model->variant), !model_can_move(model) && model_can_move(&passed));
    assert_int_equal(position_is_over(position, model->variant), !model_can_move(model) && !model_can_move(&passed));
}

static void assert_same_effect(const Position *position, const Model *model, Square square) {
    const MoveEffect effect = position_find_effect(position, model->variant, square);
    int lines = 0;
    int longest = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Direction step = DIRECTIONS[direction];
        const int run = model_count_run(model, square_column(square), square_row(square), step.columns, step.rows);
        assert_int_equal(effect.runs[direction], run);
        lines += run > 0;
        longest = int_max(longest, run);
    }
    assert_int_equal(effect.line_count, lines);
    assert_int_equal(effect.longest_run, longest);
    Model after = *model;
    model_play(&after, square_column(square), square_row(square));
    int turned = 0;
    for (int at = 0; at < SQUARE_COUNT; at++) {
        const bool has_turned = at != square && after.grid[at / 16][at % 16] != model->grid[at / 16][at % 16];
        assert_int_equal(squares_has(effect.turned, (Square)at), has_turned);
        turned += has_turned;
    }
    assert_int_equal(effect.disc_count, turned);
    assert_true(effect.move == square && effect.mover == position->to_move);
}

/* Returns how many passes the game had. */
static int play_beside_the_model(const Variant *variant, Random *random) {
    Position position = position_start(variant);
    Model model = model_start(variant);
    for (int passes = 0;;) {
        assert_same_board(&position, &model);
        assert_same_choices(&position, &model, random);
        const SquareSet moves = position_find_moves(&position, variant);
        if (!squares_is_empty(moves)) {
            const Square square = squares_pick(moves, random);
            assert_same_effect(&position, &model, square);
            position = position_play(&position, variant, square);
            model_play(&model, square_column(square), square_row(square));
        } else if (position_is_over(&position, variant)) {
            return passes;
        } else {
            position = position_settle(&position, variant);
            model_pass(&model);
            passes++;
        }
    }
}

static void random_games_on_random_variants_follow_the_naive_model(void **state) {
    (void)state;
    Random random = {1};
    int passes = 0;
    for (int game = 0; game < 500; game++) {
        const Variant variant = fixture_random_variant(&random, game % 4 == 0 ? BOARD_MAX_SIZE : 7);
        passes += play_beside_the_model(&variant, &random);
    }
    const Variant largest = variant_standard(BOARD_MAX_SIZE, BOARD_MAX_SIZE);
    passes += play_beside_the_model(&largest, &random);
    assert_true(passes > 100);
}

static int64_t count_leaves(const Position *position, const Variant *variant, int depth) {
    if (depth == 0) {
        return 1;
    }
    SquareSet moves = position_find_moves(position, variant);
    if (squares_is_empty(moves)) {
        const Position passed = position_pass(position);
        return position_is_over(position, variant) ? 1 : count_leaves(&passed, variant, depth - 1);
    }
    int64_t leaves = 0;
    for (Square square; (square = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_play(position, variant, square);
        leaves += count_leaves(&next, variant, depth - 1);
    }
    return leaves;
}

static void perft_gives_the_published_counts(void **state) {
    (void)state;
    static const int64_t LEAVES[] = {1, 4, 12, 56, 244, 1396, 8200, 55092, 390216};
    const Variant standard = variant_standard(8, 8);
    const Position start = position_start(&standard);
    for (int depth = 0; depth < (int)COUNT_OF(LEAVES); depth++) {
        assert_int_equal(count_leaves(&start, &standard, depth), LEAVES[depth]);
    }
}

static void the_smallest_board_has_60060_games(void **state) {
    (void)state;
    const Variant smallest = variant_standard(4, 4);
    const Position start = position_start(&smallest);
    assert_int_equal(count_leaves(&start, &smallest, 32), 60060);
}

static Legality check_first_move(const Variant *variant, const char *name) {
    const Position start = position_start(variant);
    return position_check_move(&start, variant, square_parse(name));
}

static void an_illegal_move_gets_its_own_reason(void **state) {
    (void)state;
    Variant variant = variant_standard(8, 8);
    assert_int_equal(check_first_move(&variant, "f5"), MOVE_LEGAL);
    assert_int_equal(check_first_move(&variant, "i1"), MOVE_NO_SQUARE);
    assert_int_equal(check_first_move(&variant, "pass"), MOVE_NO_SQUARE);
    assert_int_equal(check_first_move(&variant, "d4"), MOVE_OCCUPIED);
    assert_int_equal(check_first_move(&variant, "f4"), MOVE_OUTFLANKS_NOTHING);
    variant.opening = OPENING_FREE;
    assert_int_equal(check_first_move(&variant, "f5"), MOVE_OUTSIDE_CENTRE);
    variant.opening = OPENING_DRAWN;
    assert_int_equal(check_first_move(&variant, "f5"), MOVE_GAME_OVER);
    variant = fixture_drawn_variant("XO.. XXXX XXXX ....");
    variant.supply = SUPPLY_SPLIT;
    assert_int_equal(check_first_move(&variant, "c1"), MOVE_NO_DISCS_LEFT);
}

static void a_hole_ends_a_run(void **state) {
    (void)state;
    const Variant variant = fixture_drawn_variant("X#O.. ..... ..... XOO..");
    assert_int_equal(check_first_move(&variant, "b1"), MOVE_NO_SQUARE);
    assert_int_equal(check_first_move(&variant, "d1"), MOVE_OUTFLANKS_NOTHING);
    assert_int_equal(check_first_move(&variant, "d4"), MOVE_LEGAL);
}

static void a_bare_position_gives_the_mover_the_odd_disc(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("XO.. X... .... ....");
    variant.supply = SUPPLY_SPLIT;
    const Position position =
        position_from_discs(&variant, variant.drawn[SIDE_BLACK], variant.drawn[SIDE_WHITE], SIDE_WHITE);
    assert_int_equal(position.in_hand[SIDE_WHITE], 7);
    assert_int_equal(position.in_hand[SIDE_BLACK], 6);
}

static void positions_differ_in_more_than_their_discs(void **state) {
    (void)state;
    const Position start = fixture_game(UNDO_OFF, "").position;
    Position others[] = {position_pass(&start), start, start, start};
    others[1].in_hand[SIDE_WHITE]++;
    others[2].setup_left++;
    squares_add(&others[3].discs[SIDE_WHITE], square_parse("p16"));
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(position_equals(&start, &others[i]));
    }
    const Position passed_twice = position_pass(&others[0]);
    assert_true(position_equals(&start, &passed_twice));
}

static MoveEffect find_first_effect(const Variant *variant, const char *name) {
    const Position start = position_start(variant);
    return position_find_effect(&start, variant, square_parse(name));
}

static void an_effect_tells_runs_from_blasts_and_anchors(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("OO... O.OOX .O... .X...");
    variant.special[SPECIAL_BOMB] = fixture_squares("b2");
    variant.special[SPECIAL_ANCHOR] = fixture_squares("a1 d2 b3");
    const MoveEffect effect = find_first_effect(&variant, "b2");
    assert_true(squares_equal(effect.turned, fixture_squares("b1 a2 c2")));
    assert_true(squares_equal(effect.blasted, fixture_squares("b1 a2")));
    assert_true(squares_equal(effect.held, fixture_squares("a1 d2 b3")));
    assert_true(squares_equal(effect.closing, fixture_squares("e2")));
    squares_add(&variant.special[SPECIAL_ANCHOR], square_parse("c2"));
    assert_int_not_equal(check_first_move(&variant, "b2"), MOVE_LEGAL);
}

static void a_run_that_goes_all_the_way_round_closes_on_the_move(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("OO.OO ..... ..... .....");
    variant.edges = EDGES_WRAP;
    const MoveEffect effect = find_first_effect(&variant, "c1");
    assert_true(squares_equal(effect.turned, fixture_squares("a1 b1 d1 e1")));
    assert_true(squares_equal(effect.closing, fixture_squares("c1")));
    assert_int_equal(move_effect_locate(&effect, 0, 3), square_parse("a1"));
    assert_int_equal(move_effect_locate(&effect, 5, 6), square_parse("b3"));
}

static void the_score_counts_gold_thrice_and_gives_white_the_komi(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("XXO. .... .... ....");
    variant.special[SPECIAL_GOLD] = fixture_squares("a1 d4");
    variant.komi = -2;
    const Position start = position_start(&variant);
    assert_int_equal(position_score(&start, &variant, SIDE_BLACK), 4);
    assert_int_equal(position_score(&start, &variant, SIDE_WHITE), -1);
    assert_int_equal(position_margin(&start, &variant, SIDE_BLACK), 20);
}

static void advancing_makes_a_forced_pass(void **state) {
    (void)state;
    const Variant variant = fixture_drawn_variant("XO.. .... XO.. ....");
    const Position start = position_start(&variant);
    const Position next = position_advance(&start, &variant, square_parse("c1"));
    assert_string_equal(position_cells(&next, &variant).chars, "XXX-----XO------");
    assert_int_equal(next.to_move, SIDE_BLACK);
    assert_true(start.in_hand[SIDE_BLACK] == 0 && next.in_hand[SIDE_BLACK] == 0 && next.setup_left == 0);
}

static void a_side_with_more_than_its_share_on_the_board_holds_no_discs(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("XXXX XXXX XO.. ....");
    variant.supply = SUPPLY_SPLIT;
    const Position start = position_start(&variant);
    assert_int_equal(start.in_hand[SIDE_BLACK], 0);
    assert_int_equal(start.in_hand[SIDE_WHITE], 7);
    squares_remove(&variant.squares, square_parse("d4"));
    const Position bare = position_from_discs(&variant, fixture_squares("a1"), fixture_squares("b1 c1"), SIDE_BLACK);
    assert_true(bare.in_hand[SIDE_BLACK] == 6 && bare.in_hand[SIDE_WHITE] == 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_on_random_variants_follow_the_naive_model),
        cmocka_unit_test(perft_gives_the_published_counts),
        cmocka_unit_test(the_smallest_board_has_60060_games),
        cmocka_unit_test(an_illegal_move_gets_its_own_reason),
        cmocka_unit_test(a_hole_ends_a_run),
        cmocka_unit_test(a_bare_position_gives_the_mover_the_odd_disc),
        cmocka_unit_test(positions_differ_in_more_than_their_discs),
        cmocka_unit_test(an_effect_tells_runs_from_blasts_and_anchors),
        cmocka_unit_test(a_run_that_goes_all_the_way_round_closes_on_the_move),
        cmocka_unit_test(the_score_counts_gold_thrice_and_gives_white_the_komi),
        cmocka_unit_test(advancing_makes_a_forced_pass),
        cmocka_unit_test(a_side_with_more_than_its_share_on_the_board_holds_no_discs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
