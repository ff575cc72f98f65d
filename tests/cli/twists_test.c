/* What the tool shows of the twists. */
#include "cli/run.h"

#define EVERY_TWIST " --variant ~/twists.ini"

static void write_files(Run *run) {
    run_write_file(run, "game.txt", "a2");
    run_write_file(run, "twists.ini",
                   "[squares]\ngold = b2 d4\nanchor = c1\nbomb = a1\n"
                   "[board]\nsize = 4\n[rules]\nedges = wrap\ncapture = optional\nkomi = -4\n");
}

static void the_text_board_marks_special_squares_and_counts_by_the_rules(void **state) {
    write_files(*state);
    const char *shown = run_ok(*state, "show ~/game.txt" EVERY_TWIST, "");
    assert_contains(shown, " 1 !* *^* *    X Black   6\n");
    assert_contains(shown, "White  -3\n");
    assert_contains(shown, " 4  * * *$*\n"
                           "$ Gold counts three: b2 d4\n"
                           "^ A disc on an anchor never turns: c1\n"
                           "! A move on a bomb also turns the discs around it: a1\n"
                           "Lines go on from the opposite edge.\n"
                           "Any empty square is a legal move.\n"
                           "White's count includes a komi of -4.\n");
}

static void a_link_holds_every_twist(void **state) {
    write_files(*state);
    run_write_file(*state, "link.txt", run_ok(*state, "convert ~/game.txt - --to link" EVERY_TWIST, ""));
    assert_contains(run_ok(*state, "convert ~/link.txt - --to ini", ""),
                    "edges = wrap\ncapture = optional\nkomi = -4\n\n[squares]\ngold = b2 d4\nanchor = c1\nbomb = a1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_TEST(the_text_board_marks_special_squares_and_counts_by_the_rules),
        RUN_TEST(a_link_holds_every_twist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
