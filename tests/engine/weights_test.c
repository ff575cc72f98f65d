#include "base/files.h"
#include "base/path.h"
#include "engine/engine_fixture.h"
#include "engine/network.h"

#define SHIPPED_MINI OUTFLANK_SOURCE_DIR "/assets/weights/mini.net"

/* Tries to start an engine with these bytes as its 6x6 network. */
static void assert_refused(const char *bytes, size_t length, const char *cause) {
    const Folders folders = fixture_create_folders();
    Error error;
    assert_true(files_make_folder(folders.data.chars, &error));
    assert_true(files_write(path_join(folders.data.chars, "mini.net").chars, bytes, length, &error));
    const Engine *engine = engine_create(&folders, &(EngineOptions){.weights_folder = folders.data.chars}, &error);
    fixture_remove_folders(&folders);
    assert_null(engine);
    assert_contains(error.message, "mini.net");
    assert_contains(error.message, cause);
}

static void bad_weights_are_refused_by_name(void **state) {
    (void)state;
    Buffer file = {0};
    Error error;
    assert_true(files_read(SHIPPED_MINI, 8U << 20, &file, &error));
    assert_refused(file.bytes, 0, "not an Outflank weights file");
    assert_refused(file.bytes, file.length / 2, "damaged");
    file.bytes[file.length / 2] ^= 1;
    assert_refused(file.bytes, file.length, "damaged");
    file.bytes[8]++;
    assert_refused(file.bytes, file.length, "newer version");
    buffer_release(&file);
    assert_null(network_create_from_file(SHIPPED_MINI, NETWORK_MOST, &error));
    assert_contains(error.message, "another network");
}

static void missing_weights_are_an_error_unless_they_are_not_wanted(void **state) {
    (void)state;
    const Folders nowhere = {.shipped = text_long(OUTFLANK_SOURCE_DIR "/tests")};
    Error error;
    assert_null(engine_create(&nowhere, &(EngineOptions){0}, &error));
    assert_contains(error.message, "standard.net");
    Engine *engine = engine_create(&nowhere, &(EngineOptions){.is_unlearned = true, .without_book = true}, &error);
    assert_non_null(engine);
    engine_destroy(engine);
}

static void each_game_gets_the_network_that_learned_it(void **state) {
    (void)state;
    static const struct {
        int size;
        Goal goal;
        Edges edges;
        CaptureRule capture;
        const char *file; /* NULL for the textbook evaluation */
    } CASES[] = {
        {8, GOAL_MOST, EDGES_WALLS, CAPTURE_REQUIRED, "standard.net"},
        {6, GOAL_MOST, EDGES_WALLS, CAPTURE_REQUIRED, "mini.net"},
        {7, GOAL_MOST, EDGES_WALLS, CAPTURE_REQUIRED, "most.net"},
        {8, GOAL_FEWEST, EDGES_WALLS, CAPTURE_REQUIRED, "fewest.net"},
        {8, GOAL_MOST, EDGES_WRAP, CAPTURE_REQUIRED, "wrap.net"},
        {6, GOAL_MOST, EDGES_WALLS, CAPTURE_OPTIONAL, "optional.net"},
        {8, GOAL_MOST, EDGES_WRAP, CAPTURE_OPTIONAL, NULL},
        {8, GOAL_FEWEST, EDGES_WRAP, CAPTURE_REQUIRED, NULL},
        {8, GOAL_FEWEST, EDGES_WALLS, CAPTURE_OPTIONAL, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Variant variant = variant_standard(CASES[i].size, CASES[i].size);
        variant.goal = CASES[i].goal;
        variant.edges = CASES[i].edges;
        variant.capture = CASES[i].capture;
        assert_int_equal(network_suits(&variant), CASES[i].file != NULL);
        if (CASES[i].file != NULL) {
            assert_string_equal(network_file_name(network_kind_for(&variant)).chars, CASES[i].file);
        }
    }
}

static SquareSet turn_squares(SquareSet set, int size, bool transposes) {
    SquareSet turned = {{0}};
    for (Square square; (square = squares_take(&set)) != SQUARE_NONE;) {
        const int column = square_column(square);
        squares_add(&turned, transposes ? square_at(square_row(square), column)
                                        : square_at(size - 1 - column, square_row(square)));
    }
    return turned;
}

static void a_score_does_not_depend_on_colour_or_on_how_the_board_is_turned(void **state) {
    (void)state;
    Engine *engine = engine_fixture_create_engine((EngineOptions){0});
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        const int size = 6 + round % 3 * 2;
        const Variant variant = variant_standard(size, size);
        const Position seen = engine_fixture_play_until(&variant, 5 + random_below(&random, size * size - 10), &random);
        const Position turned =
            position_from_discs(&variant, turn_squares(seen.discs[SIDE_WHITE], size, round % 2 == 0),
                                turn_squares(seen.discs[SIDE_BLACK], size, round % 2 == 0), side_other(seen.to_move));
        const SearchLimits limits = {.depth = 2}; /* too shallow for ProbCut, whose guesses depend on the order */
        assert_int_equal(engine_search(engine, &variant, &turned, limits, NULL).score,
                         engine_search(engine, &variant, &seen, limits, NULL).score);
    }
    engine_destroy(engine);
}

/* How far a one-ply search is from the truth, summed over some endings. */
static int measure_error(Engine *guesser, Engine *solver, const Variant *variant) {
    int total = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const Position position = engine_fixture_play_until(variant, 11, &(Random){seed});
        const int error = engine_search(guesser, variant, &position, (SearchLimits){.depth = 1}, NULL).score -
                          engine_search(solver, variant, &position, (SearchLimits){0}, NULL).score;
        total += error > 0 ? error : -error;
    }
    return total;
}

static void every_network_predicts_endings_better_than_the_textbook(void **state) {
    (void)state;
    Engine *learned = engine_fixture_create_engine((EngineOptions){0});
    Engine *unlearned = engine_fixture_create_engine((EngineOptions){.is_unlearned = true});
    Engine *solver = engine_fixture_create_engine((EngineOptions){0});
    Variant variants[] = {variant_standard(8, 8), variant_standard(6, 6), variant_standard(9, 11),
                          variant_standard(8, 8)};
    variants[3].goal = GOAL_FEWEST;
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        assert_true(measure_error(learned, solver, &variants[i]) < measure_error(unlearned, solver, &variants[i]));
    }
    engine_destroy(learned);
    engine_destroy(unlearned);
    engine_destroy(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_weights_are_refused_by_name),
        cmocka_unit_test(each_game_gets_the_network_that_learned_it),
        cmocka_unit_test(missing_weights_are_an_error_unless_they_are_not_wanted),
        cmocka_unit_test(a_score_does_not_depend_on_colour_or_on_how_the_board_is_turned),
        cmocka_unit_test(every_network_predicts_endings_better_than_the_textbook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
