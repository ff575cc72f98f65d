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

static void a_board_with_split_discs_is_refused(void **state) {
    run_refused(*state, "make-puzzles ~/made.ini --variant reversi32", STATUS_BAD_INPUT, "split discs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(the_list_opens_with_the_tiny_endgame),
        RUN_TEST(the_seed_decides_the_collection),
        RUN_TEST(a_board_with_split_discs_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
