#include "formats/game_file.h"
#include "formats/variant_file.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/scratch.h"

static bool read_bytes(const char *bytes, size_t length, const char *name, VariantFile *out, Error *error) {
    Ini *ini = ini_create_from_bytes(bytes, length, name, error);
    const bool is_read = ini != NULL && variant_file_take_whole(ini, out, error);
    ini_destroy(ini);
    return is_read;
}

static Variant parse(const char *text) {
    VariantFile file;
    Error error;
    if (!read_bytes(text, strlen(text), "mine/odd one.ini", &file, &error)) {
        fail_msg("%s", error.message);
    }
    return file.variant;
}

static void a_version_1_file_still_means_the_same(void **state) {
    (void)state;
    VariantFile file;
    Error error;
    assert_true(variant_file_load(OUTFLANK_SOURCE_DIR "/tests/fixtures/variant-v1.ini", &file, &error));
    Variant expected = fixture_drawn_variant("#....X ...... ...... ...... O.....");
    expected.opening = OPENING_PARALLEL;
    expected.first = SIDE_WHITE;
    expected.goal = GOAL_FEWEST;
    expected.empties = EMPTIES_NOBODY;
    expected.supply = SUPPLY_SPLIT;
    assert_true(variant_plays_like(&file.variant, &expected));
    assert_string_equal(file.variant.description.chars, "Every key; none at its default.");
    assert_int_equal(file.order, 3);
}

static void every_key_is_optional(void **state) {
    (void)state;
    const Variant standard = variant_standard(8, 8);
    const Variant read = parse("[variant]\n");
    assert_true(variant_plays_like(&read, &standard));
    assert_false(read.has_rows);
    assert_string_equal(read.name.chars, "odd one");
}

static void a_board_is_read_as_people_draw_it(void **state) {
    (void)state;
    const Variant expected = fixture_drawn_variant("#...# .OX.. ..... X...#");
    const Variant read =
        parse("[Board]\r\n  Size = \"5 × 4\"\r\n  ROW1 = # . . . #  # two holes\r\n row2 = -ox-- ; discs\r\n"
              "row4 = 'X ... #'\r\n[rules]\r\nopening = Drawn # only those");
    assert_true(variant_plays_like(&read, &expected));
    assert_true(read.has_rows);
}

static void a_mistake_is_named_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"[board]\nsize = 17x4", "v.ini:2: size cannot be \"17x4\"; give a width and a height from 4 to 16"},
        {"[board]\nszie = 4\nrow1 = ....", "v.ini:2: unknown key \"szie\"; did you mean \"size\""},
        {"[board]\nrow1 = ....", "v.ini:2: row1 has 4 squares, but the board's size is 8x8"},
        {"[board]\nsize = 4\nrow1 = .... #", "v.ini:3: row1 has 5 squares"},
        {"[board]\nsize = 4\nrow5 = ....", "v.ini:3: there is no row5"},
        {"[board]\nsize = 4\nrow1 = ..0.", "v.ini:3: row1 cannot hold \"0.\""},
        {"[board]\nsize = 4\nrow1 = #...\nrow3 = ..#.", "v.ini:4: the cross opening needs the four centre squares"},
        {"[board]\nsize = 4\nrow2 = .XO.\n[rule]\nopening = drawn", "did you mean [rules]?"},
        {"[rules]\ngoal = fewst", "v.ini:2: goal cannot be \"fewst\"; did you mean \"fewest\"?"},
        {"[board]\nsize = 3\n[variant]\nname = A\norder = 1\n[rules]\nopening = free\nkomi = 1\n[squares]\ngold = a1",
         "v.ini:2: size cannot be"},
        {"[rules]\nedges = warp", "v.ini:2: edges cannot be \"warp\""},
        {"[rules]\nkomi = 100", "v.ini:2: komi cannot be \"100\""},
        {"[rules]\nkomi = -100", "v.ini:2: komi cannot be \"-100\""},
        {"[squares]\ngold = a1 2b c3", "v.ini:2: gold cannot hold \"2b\"; list squares, such as b2 e5"},
        {"[squares]\nbomb = i1", "v.ini:2: bomb cannot hold i1, because the board's size is 8x8"},
        {"[board]\nrow1 = #.......\n[squares]\nanchor = a1", "v.ini:4: anchor cannot hold a1, which is a hole"},
        {"[squares]\nbombs = a1", "did you mean \"bomb\""},
        {"[outflank]\nformat = variant\nversion = 3\n[rules]\nnew = 1",
         "v.ini:3: this variant file is from a newer Outflank"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        VariantFile file;
        Error error;
        assert_false(read_bytes(CASES[i][0], strlen(CASES[i][0]), "v.ini", &file, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

static void a_variant_is_told_from_a_game_even_when_it_is_broken(void **state) {
    assert_true(game_file_is_variant(scratch_write(state, "a.txt", "; mine\n[Board]\nsize = 99").chars));
    assert_false(game_file_is_variant(scratch_write(state, "b.ini", "f5 d6").chars));
    assert_false(game_file_is_variant(OUTFLANK_SOURCE_DIR "/tests/fixtures/save-v1.ini"));
    assert_false(game_file_is_variant("-"));
}

static void a_version_2_file_holds_every_twist(void **state) {
    (void)state;
    VariantFile file;
    Error error;
    assert_true(variant_file_load(OUTFLANK_SOURCE_DIR "/tests/fixtures/variant-v2.ini", &file, &error));
    Variant expected = variant_standard(6, 6);
    expected.edges = EDGES_WRAP;
    expected.capture = CAPTURE_OPTIONAL;
    expected.komi = -4;
    expected.special[SPECIAL_GOLD] = fixture_squares("b2 e5");
    expected.special[SPECIAL_ANCHOR] = fixture_squares("b2 c3");
    expected.special[SPECIAL_BOMB] = fixture_squares("a1 f6");
    assert_true(variant_plays_like(&file.variant, &expected));
}

static void any_variant_reads_back_and_only_twists_need_new_keys(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        Variant variant = round == 0 ? variant_standard(16, 16) : fixture_random_variant(&random, BOARD_MAX_SIZE);
        if (round == 0) {
            variant.special[SPECIAL_BOMB] = variant.squares;
        }
        Buffer out = {0};
        variant_file_write(&variant, &out);
        const char *text = buffer_text(&out);
        const Variant read = parse(text);
        assert_true(variant_plays_like(&read, &variant));
        assert_int_equal(strstr(text, "edges") || strstr(text, "capture") || strstr(text, "komi") ||
                             strstr(text, "[squares]"),
                         variant_has_twists(&variant));
        buffer_release(&out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_still_means_the_same),
        cmocka_unit_test(every_key_is_optional),
        cmocka_unit_test(a_board_is_read_as_people_draw_it),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        FOLDER_TEST(a_variant_is_told_from_a_game_even_when_it_is_broken),
        cmocka_unit_test(a_version_2_file_holds_every_twist),
        cmocka_unit_test(any_variant_reads_back_and_only_twists_need_new_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
