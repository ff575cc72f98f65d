#include "base/files.h"
#include "base/path.h"
#include "cli/run.h"

static void the_list_opens_with_the_tiny_endgame(void **state) {
    Run *run = *state;
    const char *out = run_ok(run, "puzzles --json", "");
    assert_true(run_count(out, "\n") >= 300);
    const LongText first = text_format_long("%.*s", (int)strcspn(out, "\n"), out);
    static const char *const PARTS[] = {"\"id\"", "empties = nobody", "---XOOOXXXOOOOOO X", "[\"a1\"]",
                                        "\"difficulty\""};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(first.chars, PARTS[i]);
    }
    assert_int_equal(run_count(out, "\"move\""), 0);
    assert_true(run_count(run_ok(run, "puzzles --json --all", ""), "\"move\"") >= 250);
    assert_contains(run_ok(run, "puzzles", ""), "Warm-up");
}

static void the_seed_decides_the_collection(void **state) {
    Run *run = *state;
    static const char *const SEEDS[] = {"3 --force", "3", "4 --force"};
    Buffer made[COUNT_OF(SEEDS)] = {{0}};
    run_write_file(run, "made.ini", "");
    run_refused(run, "make-puzzles ~/made.ini --variant tiny --each 1", STATUS_BAD_INPUT, "give --force");
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        Error error;
        run_ok(run, text_format("make-puzzles ~/made.ini --variant tiny --each 1 --seed %s", SEEDS[i]).chars, "");
        assert_true(files_read(path_join(run->folders.data.chars, "made.ini").chars, 1 << 20, &made[i], &error));
    }
    assert_contains(made[0].bytes, "[puzzle 3]");
    assert_string_equal(made[0].bytes, made[1].bytes);
    assert_string_not_equal(made[0].bytes, made[2].bytes);
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        buffer_release(&made[i]);
    }
}

static void a_board_with_split_discs_or_twists_is_refused(void **state) {
    run_refused(*state, "make-puzzles ~/made.ini --variant reversi32", STATUS_BAD_INPUT, "split discs");
    run_refused(*state, "make-puzzles ~/made.ini --variant gold-rush", STATUS_BAD_INPUT, "twists");
}

static int count_in_file(const Run *run, const char *text) {
    Buffer made = {0};
    Error error;
    assert_true(files_read(path_join(run->folders.data.chars, "made.ini").chars, 1 << 20, &made, &error));
    const int count = (int)run_count(made.bytes, text);
    buffer_release(&made);
    return count;
}

static void games_add_puzzles_on_an_idea_until_there_are_enough(void **state) {
    Run *run = *state;
    run_refused(run, "make-puzzles ~/more.ini --games 1", STATUS_BAD_INPUT, "more.ini");
    run_refused(run, "make-puzzles ~/made.ini --idea wedge", STATUS_BAD_USAGE, "--games");
    run_ok(run, "make-puzzles ~/made.ini --variant tiny --each 1", "");
    const int first = count_in_file(run, "[puzzle ");
    const int first_corners = count_in_file(run, "idea = corners");
    for (int i = 0; i < 2; i++) {
        run_ok(run, "make-puzzles ~/made.ini --variant mini --games 40 --idea corners --each 1", "");
    }
    const int added = count_in_file(run, "[puzzle ") - first;
    assert_in_range(added, 1, 2);
    assert_int_equal(count_in_file(run, "idea = corners"), first_corners + added);
    assert_int_equal(count_in_file(run, "daily = yes"), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(the_list_opens_with_the_tiny_endgame),
        RUN_TEST(the_seed_decides_the_collection),
        RUN_TEST(a_board_with_split_discs_or_twists_is_refused),
        RUN_TEST(games_add_puzzles_on_an_idea_until_there_are_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
