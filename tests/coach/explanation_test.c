/* Which fault is chosen, for positions whose two lines are given, so that no network has a say. */
#include "base/files.h"
#include "coach/commentary.h"
#include "formats/notation/move_text.h"
#include "learn/diagram.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdio.h>
#include <stdlib.h>

static Analysis make_line(const char *text, int discs) {
    Sequence moves;
    assert_true(sequence_parse(text, &moves));
    Analysis analysis = {.move = moves.moves[0], .score = discs * SCORE_PER_DISC, .line_length = moves.count};
    memcpy(analysis.line, moves.moves, (size_t)moves.count * sizeof(Square));
    return analysis;
}

/* `question` is the goal, the board with Black to move, the loss, the played line and the better line. */
static void write_answer(const char *question, Buffer *out) {
    char goal[8];
    char cells[72];
    char loss[4];
    char played[48];
    char better[48];
    assert_int_equal(sscanf(question, "%7s %71[-XO ] %3s %47s %47s", goal, cells, loss, played, better), 5);
    for (char *dash; (dash = strchr(cells, '-')) != NULL;) {
        *dash = '.';
    }
    const Variant drawn = fixture_drawn_variant(cells);
    Variant variant = variant_standard(8, 8);
    variant.goal = text_equals(goal, "fewest") ? GOAL_FEWEST : GOAL_MOST;
    Judgement judgement = {.position = position_start(&drawn),
                           .played = make_line(played, 0),
                           .best = make_line(better, (int)strtol(loss, NULL, 10)),
                           .grade = GRADE_MISTAKE};
    judgement.reasons = reasons_find_faults(&variant, &judgement.position, &judgement.played, &judgement.best);
    const Voice voice = voice_for_game(&(GameTerms){0}, &variant);
    const Comment comment = commentary_describe_move(&judgement, &variant, &voice, &(Told){0});
    buffer_print(out, "%s\n   ", question);
    for (const Reason *fact = judgement.reasons.facts; fact < judgement.reasons.facts + judgement.reasons.count;
         fact++) {
        buffer_print(out, fact->lasts ? " %s" : " (%s)", PHRASINGS[fact->kind].tag);
    }
    buffer_print(out, "; %d of the %s line; marks %s\n    %s\n", comment.line_length,
                 comment.shows_better_line ? "better" : "played",
                 move_text_squares(squares_union(comment.shown, comment.trouble)).chars, comment.text.chars);
}

/* In the copy, a fault that does not last is in brackets. */
static void the_explanations_read_as_their_checked_copy(void **state) {
    (void)state;
    Error error;
    Buffer copy = {0};
    Buffer text = {0};
    assert_true(files_read(OUTFLANK_SOURCE_DIR "/tests/coach/explanations.txt", 1 << 20, &copy, &error));
    for (const char *line = buffer_text(&copy); *line != '\0'; line += strcspn(line, "\n") + 1) {
        if (*line != ' ') {
            write_answer(text_format("%.*s", (int)strcspn(line, "\n"), line).chars, &text);
        }
    }
    assert_true(text.length > 0);
    if (!text_equals(buffer_text(&text), buffer_text(&copy))) {
        assert_true(files_write("explanations.txt", text.bytes, text.length, &error));
        fail_msg("the explanations differ from their copy; they are now in explanations.txt in the build folder");
    }
    buffer_release(&text);
    buffer_release(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_explanations_read_as_their_checked_copy)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
