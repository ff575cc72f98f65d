/* From a choice, or a drawing, to a game. */
#include "session/new_game.h"

#include "engine/engine.h"
#include "session/session.h"
#include "session/variant_editor.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

static Game make_game(const GameChoice *choice, const Variant *base, int64_t seed) {
    const Folders folders = {.shipped = text_long(OUTFLANK_SOURCE_DIR)};
    Notices notices = {0};
    JobQueue *jobs = job_queue_create(&folders, 1, (Waker){0});
    Session *session = session_create(jobs, &notices);
    Game game = new_game_make(choice, base, seed);
    session_start(session, &game, 0);
    session_await_computer(session);
    session_update(session, 0);
    game = *session_game(session);
    session_destroy(session);
    job_queue_destroy(jobs);
    return game;
}

static void a_handicap_gives_opposite_corners_first(void **state) {
    (void)state;
    static const char *const CORNERS[] = {"a1", "h8", "h1", "a8"};
    const Variant standard = variant_standard(8, 8);
    GameChoice choice = game_choice_default();
    for (int count = 1; count <= HANDICAP_MAX; count++) {
        choice.handicap = -count;
        const Game game = make_game(&choice, &standard, 1);
        assert_int_equal(game.terms.handicap, count);
        assert_int_equal(position_count(&game.position, SIDE_WHITE), 2 + count);
        assert_true(squares_has(game.position.discs[SIDE_WHITE], square_parse(CORNERS[count - 1])));
    }
}

static void where_the_fewest_win_the_handicap_burdens_the_other_side(void **state) {
    (void)state;
    Variant anti = variant_standard(8, 8);
    anti.goal = GOAL_FEWEST;
    GameChoice choice = game_choice_default();
    choice.handicap = 1;
    const Game game = make_game(&choice, &anti, 1);
    assert_true(squares_has(game.position.discs[SIDE_WHITE], square_parse("a1")));
}

static void a_toss_gives_either_colour(void **state) {
    (void)state;
    const Variant standard = variant_standard(8, 8);
    GameChoice choice = game_choice_default();
    choice.your_side = CHOOSE_TOSS;
    int blacks = 0;
    for (int seed = 0; seed < 100; seed++) {
        const Game game = make_game(&choice, &standard, seed);
        assert_true(game_is_solo(&game));
        blacks += game_is_played_here(&game, SIDE_BLACK);
    }
    assert_in_range(blacks, 35, 65);
}

static void dealt_openings_vary_stay_and_are_more_even_than_chance(void **state) {
    (void)state;
    const Variant standard = variant_standard(8, 8);
    const Record start = record_begin(&standard);
    const Folders folders = {.shipped = text_long(OUTFLANK_SOURCE_DIR)};
    Error error;
    Engine *judge = engine_create(&folders, &(EngineOptions){.threads = 1, .table_mib = 1}, &error);
    assert_non_null(judge);
    GameChoice choice = game_choice_default();
    choice.has_dealt_opening = true;
    choice.undo = UNDO_FREE;
    Random random = {1};
    Position last = start.start;
    int dealt_tilt = 0;
    int chance_tilt = 0;
    for (int seed = 0; seed < 8; seed++) {
        const Game game = make_game(&choice, &standard, seed);
        assert_int_equal(game.played, 8);
        assert_int_equal(game_check_undo(&game), UNDO_NOTHING_PLAYED);
        assert_false(position_equals(&game.position, &last));
        last = game.position;
        const Record chance = record_play_randomly(&start, 8, &random);
        const Position by_chance = record_position(&chance, chance.count);
        dealt_tilt += abs(engine_search(judge, &standard, &game.position, (SearchLimits){.depth = 8}, NULL).score);
        chance_tilt += abs(engine_search(judge, &standard, &by_chance, (SearchLimits){.depth = 8}, NULL).score);
    }
    engine_destroy(judge);
    assert_true(2 * dealt_tilt < chance_tilt);
}

static void a_series_ends_when_the_leader_cannot_be_caught(void **state) {
    (void)state;
    assert_false(series_is_decided((Series){.length = 3, .wins = {1, 0}, .draws = 1}));
    assert_true(series_is_decided((Series){.length = 3, .wins = {0, 2}}));
    assert_true(series_is_decided((Series){.length = 3, .wins = {1, 1}, .draws = 1}));
    assert_true(series_is_decided((Series){.length = 5, .wins = {2, 0}, .draws = 2}));
}

static void the_check_of_a_design_knows_whether_a_game_can_start(void **state) {
    (void)state;
    static const struct {
        const char *claim, *rows;
        Opening opening;
        bool can_start;
    } CASES[] = {
        {"the second player's move is enough", "OX.. .... .... ....", OPENING_DRAWN, true},
        {"discs apart cannot start", "O.X. .... .... ....", OPENING_DRAWN, false},
        {"a walled centre cannot start", "#### #..# #..# ####", OPENING_FREE, false},
        {"one way out of the centre is enough", "#### #... #..# ####", OPENING_FREE, true},
        {"placing anywhere needs a line of three", "..## ..## #### ##..", OPENING_ANYWHERE, false},
        {"with a line of three it can start", "...# ..## #### ####", OPENING_ANYWHERE, true},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Variant variant = fixture_drawn_variant(CASES[i].rows);
        variant.opening = CASES[i].opening;
        Error error;
        if ((variant_editor_check(&variant, &error) || strstr(error.message, "ever reach") != NULL) !=
            CASES[i].can_start) {
            fail_msg("not true: %s", CASES[i].claim);
        }
    }
}

static void resizing_a_design_keeps_what_still_fits(void **state) {
    (void)state;
    Variant variant = fixture_drawn_variant("#...X ..... ..... ....#");
    variant_editor_resize(&variant, 4, 5);
    variant_editor_resize(&variant, 5, 5);
    const Position start = position_start(&variant);
    assert_string_equal(position_cells(&start, &variant).chars, "#------------------------");
    variant_editor_paint(&variant, fixture_squares("a1"), BRUSH_CLEAR);
    assert_false(variant.has_rows);
}

static void the_next_game_of_a_series_keeps_its_draws_until_it_is_decided(void **state) {
    (void)state;
    Game game = fixture_game(UNDO_FREE, "f5");
    game.terms.series = (Series){.length = 3, .draws = 1};
    game_resign(&game, SIDE_WHITE);
    game = new_game_make_next(&game, 1);
    assert_memory_equal(&game.terms.series, &((Series){.length = 3, .wins = {0, 1}, .draws = 1}), sizeof(Series));
    game_resign(&game, SIDE_BLACK);
    game = new_game_make_next(&game, 2);
    assert_memory_equal(&game.terms.series, &((Series){.length = 3}), sizeof(Series));
}

static void a_series_swaps_the_handicap_but_not_a_boards_own_corners(void **state) {
    (void)state;
    static const char *const STARTS[] = {"X--X-OX--XO----O", "X--O-OX--XO----O", "X--X-OX--XO----O"};
    const Variant board = fixture_drawn_variant("X... .OX. .XO. ...O");
    GameChoice choice = game_choice_default();
    game_choice_pick_variant(&choice, "mine", &board);
    choice.handicap = 1;
    choice.series_length = 5;
    Game game = new_game_make(&choice, &board, 1);
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        assert_string_equal(position_cells(&game.position, &game.record.variant).chars, STARTS[i]);
        game_resign(&game, SIDE_WHITE);
        game = new_game_make_next(&game, 1);
    }
}

static void a_choice_shapes_and_names_its_board_and_its_players(void **state) {
    (void)state;
    const Variant standard = variant_standard(8, 8);
    GameChoice choice = game_choice_default();
    choice.width = 6;
    choice.opening = OPENING_FREE;
    choice.first = SIDE_WHITE;
    choice.your_side = CHOOSE_WHITE;
    choice.friend_name = text_short("Ann");
    Game game = new_game_make(&choice, &standard, 9);
    assert_string_equal(game.record.variant.name.chars, "Reversi 6×8");
    assert_true(game.position.to_move == SIDE_WHITE && game.terms.seed == 9 && game.terms.series.length == 0);
    assert_string_equal(game.terms.players[SIDE_BLACK].name.chars, "");
    choice.opponent_level = LEVEL_PERSON;
    choice.series_length = 2;
    game = new_game_make(&choice, &standard, 9);
    assert_string_equal(game.terms.players[SIDE_WHITE].name.chars, "Player 1");
    game.terms.mode = (ModeTag){MODE_ARCADE, 1};
    game.terms.dealt_moves = 1;
    game = new_game_make_next(&game, 10);
    assert_string_equal(game.terms.players[SIDE_WHITE].name.chars, "Ann");
    assert_true(game.terms.seed == 10 && game.terms.mode.kind == MODE_FREE_PLAY);
    assert_true(game.is_deal_due && game.terms.dealt_moves == 0);
}

static void a_brush_replaces_only_what_cannot_share_its_square(void **state) {
    (void)state;
    const Variant blank = fixture_drawn_variant("..... ..... ..... .....");
    const SquareSet images = variant_editor_mirror(&blank, square_parse("b1"));
    assert_true(squares_equal(images, fixture_squares("b1 d1 b4 d4")));
    /* For each first brush, the second brushes under which its paint stays. */
    static const char *const STAYS[BRUSH_COUNT] = {"1000000", "0100111", "0010111", "0001000",
                                                   "0110111", "0110111", "0110111"};
    for (int pair = 0; pair < BRUSH_COUNT * BRUSH_COUNT; pair++) {
        const Brush first = (Brush)(pair / BRUSH_COUNT);
        const Brush second = (Brush)(pair % BRUSH_COUNT);
        Variant variant = blank;
        variant_editor_paint(&variant, images, first);
        variant_editor_paint(&variant, images, second);
        assert_true(squares_is_empty(squares_without(images, variant_editor_find_painted(&variant, second))));
        const bool stays = STAYS[first][second] == '1';
        assert_int_equal(squares_has(variant_editor_find_painted(&variant, first), square_parse("d4")), stays);
        assert_int_equal(variant.has_rows, second < BRUSH_CLEAR || (stays && first < BRUSH_CLEAR));
        variant_editor_erase(&variant, images, second);
        assert_int_equal(variant_editor_differs(&variant, &blank), stays && first != second);
    }
}

static void a_saved_board_takes_no_other_boards_file(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"My Own", "my-own", "My Own"}, {"My Own", "my-own-2", "My Own 2"}, {"Mini", "mini-2", "Mini 2"}};
    const Folders folders = fixture_create_folders();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Variant variant = variant_standard(6, 6);
        variant.name = text_short(CASES[i][0]);
        ShortText stem = {""};
        Error error;
        assert_false(variant_editor_save(&(Folders){0}, &variant, &stem, &error));
        assert_contains(error.message, "no home folder");
        assert_true(variant_editor_save(&folders, &variant, &stem, &error) &&
                    variant_editor_save(&folders, &variant, &stem, &error));
        assert_string_equal(stem.chars, CASES[i][1]);
        assert_string_equal(variant.name.chars, CASES[i][2]);
    }
    fixture_remove_folders(&folders);
}

static void a_board_that_cannot_start_says_why(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"X... .... .... ....", "Each side needs a disc"},
                                           {"O... .... .... ....", "Each side needs a disc"},
                                           {"O.X. .... .... ....", "Neither side could move"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = fixture_drawn_variant(CASES[i][0]);
        Error error;
        assert_false(variant_editor_check(&variant, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

static void a_larger_board_is_dealt_more_moves(void **state) {
    (void)state;
    static const struct {
        int width, height, moves;
    } CASES[] = {{4, 4, 2}, {6, 5, 2}, {8, 4, 4}, {9, 5, 4}, {8, 6, 6}, {10, 10, 8}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = variant_standard(CASES[i].width, CASES[i].height);
        GameChoice choice = game_choice_default();
        game_choice_pick_variant(&choice, "", &variant);
        choice.has_dealt_opening = true;
        assert_int_equal(make_game(&choice, &variant, 1).played, CASES[i].moves);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handicap_gives_opposite_corners_first),
        cmocka_unit_test(where_the_fewest_win_the_handicap_burdens_the_other_side),
        cmocka_unit_test(a_toss_gives_either_colour),
        cmocka_unit_test(dealt_openings_vary_stay_and_are_more_even_than_chance),
        cmocka_unit_test(a_series_ends_when_the_leader_cannot_be_caught),
        cmocka_unit_test(the_check_of_a_design_knows_whether_a_game_can_start),
        cmocka_unit_test(resizing_a_design_keeps_what_still_fits),
        cmocka_unit_test(the_next_game_of_a_series_keeps_its_draws_until_it_is_decided),
        cmocka_unit_test(a_series_swaps_the_handicap_but_not_a_boards_own_corners),
        cmocka_unit_test(a_choice_shapes_and_names_its_board_and_its_players),
        cmocka_unit_test(a_brush_replaces_only_what_cannot_share_its_square),
        cmocka_unit_test(a_saved_board_takes_no_other_boards_file),
        cmocka_unit_test(a_board_that_cannot_start_says_why),
        cmocka_unit_test(a_larger_board_is_dealt_more_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
