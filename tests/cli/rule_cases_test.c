/* The whole tool, from variant file to JSON, against the answers in fixtures/rule-cases.txt. */
#include "cli/run.h"

#include "base/files.h"
#include "base/span.h"
#include "cli/protocols/protocol.h"

#define VARIANT " --json --variant ~/variant.ini"
#define SOLVE "solve --threads 1 --memory 1 --no-book" VARIANT

typedef struct Case {
    Run *run;
    Buffer variant;
    Buffer moves;    /* as a JSON array's contents */
    ShortText score; /* of the last "scores" line, as JSON */
    int checks_passed;
} Case;

static void expect(Case *test, const char *answer, const char *part) {
    if (strstr(answer, part) == NULL) {
        fail_msg("expected %s\nin %s\nfor\n%s", part, answer, buffer_text(&test->variant));
    }
    test->checks_passed++;
}

static void read_case(Case *test, const char *value) {
    (void)value;
    buffer_truncate(&test->variant, 0);
}

static void read_ini(Case *test, const char *value) {
    buffer_print(&test->variant, "%s\n", value);
    run_write_file(test->run, "variant.ini", buffer_text(&test->variant));
}

static void check_perft(Case *test, const char *value) {
    const int depths = run_count(value, " ") + 1;
    const char *answer = run_ok(test->run, text_format("perft %d" VARIANT, depths).chars, "");
    for (int depth = 1; depth <= depths; depth++) {
        expect(test, answer,
               text_format("\"depth\": %d, \"leaves\": %s,", depth, protocol_take_word(&value).chars).chars);
    }
}

static void read_moves(Case *test, const char *value) {
    Buffer without_passes = {0};
    buffer_truncate(&test->moves, 0);
    while (*value != '\0') {
        const ShortText move = protocol_take_word(&value);
        buffer_print(&test->moves, "%s\"%s\"", test->moves.length > 0 ? ", " : "", move.chars);
        buffer_print(&without_passes, "%s ", text_equals(move.chars, "pass") ? "" : move.chars);
    }
    run_write_file(test->run, "game.txt", buffer_text(&without_passes));
    buffer_release(&without_passes);
}

static void check_board(Case *test, const char *value) {
    Buffer expected = {0};
    buffer_print(&expected, "\"moves\": [%s], \"board\": \"%s\", \"to_move\": null", buffer_text(&test->moves), value);
    expect(test, run_ok(test->run, "show ~/game.txt" VARIANT, ""), buffer_text(&expected));
    run_write_file(test->run, "save.ini", run_ok(test->run, "convert ~/game.txt - --to ini" VARIANT, ""));
    expect(test, run_ok(test->run, "show ~/save.ini --json", ""), buffer_text(&expected));
    buffer_release(&expected);
}

static void check_margin(Case *test, const char *value) {
    expect(test, run_ok(test->run, "show ~/save.ini --json", ""), text_format("\"margin\": %s,", value).chars);
}

static void check_scores(Case *test, const char *value) {
    const char *line = test->moves.length > 0 ? SOLVE " --all-moves ~/game.txt" : SOLVE " --all-moves";
    const char *answer = run_ok(test->run, line, "");
    const char *scores = strstr(answer, "\"scores\": {");
    assert_non_null(scores);
    assert_int_equal(run_count(scores, ":") - 1, (run_count(value, " ") + 1) / 2);
    bool is_best_named = false;
    for (int rank = 0; *value != '\0'; rank++) {
        const ShortText move = protocol_take_word(&value);
        const ShortText score = protocol_take_word(&value);
        const ShortText member = text_format("\"%s\": %s", move.chars, score.chars);
        const bool is_last = strstr(scores, text_format("%s}", member.chars).chars) != NULL;
        expect(test, scores, text_format("%s%s", member.chars, is_last ? "}" : ",").chars);
        test->score = rank == 0 ? text_format("\"score\": %s,", score.chars) : test->score;
        is_best_named |=
            strstr(answer, text_format("\"move\": \"%s\", \"score\": %s,", move.chars, score.chars).chars) != NULL;
    }
    expect(test, answer, test->score.chars);
    assert_true(is_best_named);
}

static void check_position(Case *test, const char *value) {
    expect(test, run_ok(test->run, SOLVE " -", value), test->score.chars);
}

static const struct {
    const char *keyword;
    void (*read)(Case *test, const char *value);
} KEYWORDS[] = {
    {"case", read_case},    {"ini", read_ini},        {"perft", check_perft},   {"moves", read_moves},
    {"board", check_board}, {"margin", check_margin}, {"scores", check_scores}, {"position", check_position},
};

static void every_known_count_game_and_endgame_comes_out_right(void **state) {
    Buffer fixture = {0};
    Error error;
    assert_true(files_read(OUTFLANK_SOURCE_DIR "/tests/fixtures/rule-cases.txt", 1 << 20, &fixture, &error));
    Case test = {.run = *state};
    Buffer line = {0};
    for (Span rest = span_of(buffer_text(&fixture)); rest.length > 0;) {
        const Span span = span_trim(span_take_line(&rest));
        buffer_truncate(&line, 0);
        buffer_append(&line, span.chars, span.length);
        const char *value = buffer_text(&line);
        const ShortText keyword = protocol_take_word(&value);
        for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
            if (text_equals(keyword.chars, KEYWORDS[i].keyword)) {
                KEYWORDS[i].read(&test, value);
            }
        }
    }
    assert_in_range(test.checks_passed, 500, INT32_MAX);
    buffer_release(&line);
    buffer_release(&test.variant);
    buffer_release(&test.moves);
    buffer_release(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN_TEST(every_known_count_game_and_endgame_comes_out_right)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
