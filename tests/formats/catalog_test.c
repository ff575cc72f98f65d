#include "formats/catalog.h"
#include "rules/position.h"
#include "support/check.h"
#include "support/scratch.h"

static LongText list_stems(const Folders *folders) {
    Catalog catalog = catalog_load(folders);
    LongText stems = {{0}};
    for (size_t i = 0; i < catalog.count; i++) {
        stems = text_format_long("%s%s%s ", stems.chars, catalog.entries[i].stem.chars,
                                 catalog.entries[i].is_broken ? "!" : "");
    }
    catalog_release(&catalog);
    return stems;
}

static void the_shipped_variants_come_in_gallery_order(void **state) {
    assert_string_equal(list_stems(scratch_folders(state)).chars,
                        "othello reversi mini grand octagon anti holes giant reversi32 parallel tiny crossroads "
                        "doughnut gold-rush harbour minefield free-hand vault satellites ");
}

static void each_shipped_variant_is_playable_described_and_unlike_the_others(void **state) {
    Catalog catalog = catalog_load(scratch_folders(state));
    for (size_t i = 0; i < catalog.count; i++) {
        const Variant *variant = &catalog.entries[i].variant;
        const Position start = position_start(variant);
        assert_false(position_is_over(&start, variant));
        assert_in_range(strlen(variant->tagline.chars), 8, 24);
        assert_in_range(strlen(variant->description.chars), 40, 130);
        for (size_t other = 0; other < i; other++) {
            assert_false(variant_plays_like(variant, &catalog.entries[other].variant));
        }
    }
    catalog_release(&catalog);
}

static void five_variants_exist_without_any_files_and_match_their_files(void **state) {
    const Folders none = {.shipped = {""}};
    assert_string_equal(list_stems(&none).chars, "othello reversi mini grand anti ");
    Catalog bare = catalog_load(&none);
    for (size_t i = 0; i < bare.count; i++) {
        Variant shipped;
        Error error;
        assert_true(catalog_find(scratch_folders(state), bare.entries[i].stem.chars, &shipped, &error));
        assert_true(variant_plays_like(&shipped, &bare.entries[i].variant));
        assert_string_equal(shipped.name.chars, bare.entries[i].variant.name.chars);
    }
    catalog_release(&bare);
}

static void the_players_files_follow_and_a_broken_one_is_listed(void **state) {
    scratch_write(state, "variants/zoo.INI", "[variant]\nname = Aardvark");
    scratch_write(state, "variants/bad.ini", "[board]\nsize = 3");
    scratch_write(state, "variants/top.ini", "[variant]\norder = 1");
    scratch_write(state, "variants/notes.txt", "");
    assert_contains(list_stems(scratch_folders(state)).chars, "satellites top zoo bad! ");
    Variant variant;
    Error error;
    assert_false(catalog_find(scratch_folders(state), "bad", &variant, &error));
    assert_contains(error.message, "bad.ini:2: size");
}

static void a_players_file_replaces_a_shipped_one_but_never_a_standard_one(void **state) {
    scratch_write(state, "variants/giant.ini", "[board]\nsize = 14");
    scratch_write(state, "variants/mini.ini", "[board]\nsize = 5");
    Variant variant;
    Error error;
    assert_true(catalog_find(scratch_folders(state), "giant", &variant, &error));
    assert_int_equal(variant.width, 14);
    assert_true(catalog_find(scratch_folders(state), "mini", &variant, &error));
    assert_int_equal(variant.width, 6);
    assert_contains(list_stems(scratch_folders(state)).chars,
                    "holes reversi32 parallel tiny crossroads doughnut gold-rush harbour minefield free-hand vault "
                    "satellites giant mini! ");
}

static void a_variant_is_found_by_stem_or_path_and_a_slip_gets_a_suggestion(void **state) {
    const Folders *folders = scratch_folders(state);
    Variant variant;
    Error error;
    assert_true(catalog_find(folders, "Octagon.ini", &variant, &error));
    assert_int_equal(squares_count(variant.squares), 88);
    assert_true(catalog_find(folders, scratch_write(state, "elsewhere", "[board]\nsize = 7").chars, &variant, &error));
    assert_int_equal(variant.width, 7);
    assert_false(catalog_find(folders, "octogon", &variant, &error));
    assert_contains(error.message, "\"octogon\"; did you mean \"octagon\"?");
}

static void a_broken_file_is_listed_by_its_stem_with_its_error(void **state) {
    scratch_write(state, "variants/b.ini", "[variant]\nname = Same");
    scratch_write(state, "variants/A.ini", "[variant]\nname = same");
    scratch_write(state, "variants/anti.ini", "[board]\nsize = 6");
    scratch_write(state, "variants/zz.ini", "broken");
    scratch_write(state, "variants/folder.ini/inside.ini", "");
    assert_contains(list_stems(scratch_folders(state)).chars, "satellites anti! A b zz! ");
    Catalog catalog = catalog_load(scratch_folders(state));
    const CatalogEntry *last = &catalog.entries[catalog.count - 1];
    assert_string_equal(last->variant.name.chars, "zz");
    assert_true(last->variant.width == 8 && last->variant.height == 8 && last->order == 9999 && !last->is_shipped);
    assert_contains(last[-3].error.message, "anti.ini: \"anti\" always means the standard variant; rename this file");
    catalog_release(&catalog);
    assert_null(catalog.entries);
    catalog = catalog_load(&(Folders){.shipped = {""}});
    static const int ORDERS[] = {1, 2, 3, 4, 6};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        assert_int_equal(catalog.entries[i].order, ORDERS[i]);
    }
    catalog_release(&catalog);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_shipped_variants_come_in_gallery_order),
        FOLDER_TEST(each_shipped_variant_is_playable_described_and_unlike_the_others),
        FOLDER_TEST(five_variants_exist_without_any_files_and_match_their_files),
        FOLDER_TEST(the_players_files_follow_and_a_broken_one_is_listed),
        FOLDER_TEST(a_players_file_replaces_a_shipped_one_but_never_a_standard_one),
        FOLDER_TEST(a_variant_is_found_by_stem_or_path_and_a_slip_gets_a_suggestion),
        FOLDER_TEST(a_broken_file_is_listed_by_its_stem_with_its_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
