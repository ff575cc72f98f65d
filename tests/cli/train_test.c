#include "cli/run.h"

#include "base/files.h"
#include "base/path.h"

#define SMALL_GAMES " --size 4 --depth 1 --empties 4"

static bool has_file(const Run *run, const char *name) {
    return files_inspect(path_join(run->folders.data.chars, name).chars).size > 0;
}

static void the_four_steps_make_weights_and_a_book_that_a_match_can_use(void **state) {
    Run *run = *state;
    run_ok(run, "train play ~/games --unlearned --games 64 --shard 1/1" SMALL_GAMES, "");
    assert_contains(run_ok(run, "train fit ~/games --weights ~/weights --size 4 --epochs 1", ""),
                    "Fitted the most network to 64 games.");
    assert_true(has_file(run, "weights/most.net"));
    run_refused(run, "train fit ~/games --weights ~/weights --size 4", STATUS_BAD_INPUT, "network already exists");
    run_ok(run, "train fit ~/games --weights ~/weights --size 4 --epochs 1 --resume", "");
    run_ok(run, "train fit ~/games --weights ~/weights --size 4 --epochs 1 --force", "");
    run_ok(run, "train calibrate ~/weights --games 2" SMALL_GAMES, "");
    assert_contains(run_ok(run, "train book ~/weights --size 4 --empties 11 --threads 1", ""), "The book has ");
    assert_true(has_file(run, "weights/perfect.book"));
    const LongText match = text_format_long(
        "match 'depth=1,weights=%s/weights' depth=1,unlearned --variant tiny --games 2", run->folders.data.chars);
    assert_contains(run_ok(run, match.chars, ""), "2 games of Tiny");
}

static void a_step_that_lacks_something_says_what(void **state) {
    run_refused(*state, "train learn ~/games", STATUS_BAD_USAGE, "STEP is one of play, fit, calibrate, book");
    run_refused(*state, "train fit ~/games", STATUS_BAD_USAGE, "fit needs --weights");
    run_refused(*state, "train play ~/games --shard 3/2", STATUS_BAD_USAGE, "a part and a total");
    run_refused(*state, "train play ~/games --variant octagon --size 6", STATUS_BAD_INPUT, "cannot be resized");
    run_refused(*state, "train fit ~/none --weights ~/weights", STATUS_BAD_INPUT, "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(the_four_steps_make_weights_and_a_book_that_a_match_can_use),
        RUN_TEST(a_step_that_lacks_something_says_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
