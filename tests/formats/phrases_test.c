#include "formats/notation/phrases.h"
#include "support/check.h"

static void every_name_of_a_side_is_known(void **state) {
    (void)state;
    static const char *const NAMES[][SIDE_COUNT] = {
        {"Black", "WHITE"}, {"b", "w"},   {"X", "O"},         {"*", "◯"},         {"●", "○"},
        {"⚫", "⚪"},         {"黒", "白"}, {"黑", "〇"},       {"先手", "後手"},   {"noir", "blanc"},
        {"dark", "light"},  {"흑", "백"}, {"zwart", "weiss"}, {"schwarz", "weiß"}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Side found = side_other(side);
            assert_int_equal(phrases_measure_side(span_of(text_format("%s!", NAMES[i][side]).chars), &found),
                             strlen(NAMES[i][side]));
            assert_int_equal(found, side);
        }
    }
    Side side;
    assert_int_equal(phrases_measure_side(span_of("b2"), &side), 0);
    assert_int_equal(phrases_measure_side(span_of("blacks"), &side), 0);
    assert_int_equal(phrases_measure_side((Span){"b2", 1}, &side), 1);
    assert_int_equal(phrases_measure_side(span_of("●x"), &side), 3);
    assert_int_equal(phrases_measure_side(span_of("b番"), &side), 1);
}

static void every_way_to_say_whose_turn_it_is_is_known(void **state) {
    (void)state;
    static const char *const WHITE[] = {"White to move",
                                        "White to play",
                                        "White to go",
                                        "White's turn",
                                        "White’s move",
                                        "White turn",
                                        "White moves.",
                                        "White plays",
                                        "White is to",
                                        "White is next",
                                        "White next",
                                        "White moves next",
                                        "White on move",
                                        "White has no move",
                                        "White must pass",
                                        "白番",
                                        "白の番",
                                        "白の手番",
                                        "白先",
                                        "Weiss am Zug",
                                        "Blanc joue",
                                        "To move: O",
                                        "to play = w",
                                        "turn: white",
                                        "Turn is white",
                                        "Next: O",
                                        "next move: O",
                                        "Side O",
                                        "next player O",
                                        "current_player: O",
                                        "手番:白",
                                        "次は白",
                                        "White (O) to move",
                                        "White      to move",
                                        "Now White to move",
                                        "White",
                                        " (O); ",
                                        "O."};
    static const char *const NOBODY[] = {"",          "White moves well",  "White       to move",
                                         "White (X)", "Snowwhite to move", "White!",
                                         "turn left", "White to",          "Os"};
    for (size_t i = 0; i < COUNT_OF(WHITE); i++) {
        Side side = SIDE_BLACK;
        if (!phrases_find_turn(span_of(WHITE[i]), &side) || side != SIDE_WHITE) {
            fail_msg("not White's turn: %s", WHITE[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(NOBODY); i++) {
        Side side;
        if (phrases_find_turn(span_of(NOBODY[i]), &side)) {
            fail_msg("somebody's turn: %s", NOBODY[i]);
        }
    }
}

static void every_way_to_state_a_result_is_known(void **state) {
    (void)state;
    static const struct {
        Ending ending;
        bool has_winner; /* who is then White */
        const char *texts[16];
    } CASES[] = {
        {ENDING_RESIGNATION,
         true,
         {"Black resigns", "Black has resigned", "Black gave up", "Black gives up", "Black lost by resignation",
          "Black loses by resignation", "黒投了", "黒の投了", "黒が投了", "White wins by resignation",
          "White won by resignation", "W+R", "W+Resign", "White wins. Black resigned. Black wins.",
          "Black (X) resigned"}},
        {ENDING_TIME,
         true,
         {"Black lost on time", "Black loses on time", "Black lost by time", "Black loses by time",
          "Black forfeits on time", "Black ran out of time", "Black runs out of time", "Black out of time",
          "Black timed out", "Black timeout", "黒時間切れ", "黒の時間切れ"}},
        {ENDING_TIME,
         true,
         {"White wins on time", "White won on time", "White wins by time", "White won by time", "W+T", "W+Time"}},
        {ENDING_STATED_WIN, true, {"White wins", "So White won 40-24"}},
        {ENDING_STATED_DRAW, false, {"Draw agreed", "a draw by agreement"}},
        {ENDING_RESIGNATION, false, {" resigns", "(Resign)", "投了"}},
        {ENDING_NONE, false, {"", "White wins often", "W+Red", "resigns soon", "Bob resigned", "withdraw agreed"}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (const char *const *text = CASES[i].texts; *text != NULL; text++) {
            const Outcome found = phrases_find_result(span_of(*text));
            if (found.ending != CASES[i].ending || found.has_winner != CASES[i].has_winner ||
                (found.has_winner && found.winner != SIDE_WHITE)) {
                fail_msg("the wrong result: %s", *text);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_of_a_side_is_known),
        cmocka_unit_test(every_way_to_say_whose_turn_it_is_is_known),
        cmocka_unit_test(every_way_to_state_a_result_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
