#include "train/opening_maker.h"

#include "engine/opening_book.h"
#include "openings/names.h"
#include "support/check.h"
#include "support/scratch.h"

enum { POSITIONS = 480 };

static void assert_backed_up(const OpeningBook *book, const Variant *variant, const Position *position) {
    MoveScores scores;
    MoveScores replies;
    assert_true(opening_book_find(book, variant, position, &scores));
    for (int i = 0; i < scores.count; i++) {
        const Position next = position_play(position, variant, scores.moves[i].move);
        if (opening_book_find(book, variant, &next, &replies)) {
            assert_int_equal(scores.moves[i].score, -replies.moves[0].score);
        }
    }
}

static void a_book_holds_the_named_lines_and_backs_its_values_up(void **state) {
    Error error;
    size_t count = 0;
    OpeningBook book;
    Engine *engine = engine_create(scratch_folders(state), &(EngineOptions){.threads = 1, .table_mib = 1}, &error);
    const LongText folder = scratch_path(state, "weights");
    assert_true(opening_maker_run(engine, &(OpeningPlan){folder.chars, POSITIONS, 2}, (Monitor){0}, &count, &error));
    engine_destroy(engine);
    assert_int_equal(count, POSITIONS);
    assert_true(opening_book_read(scratch_path(state, "weights/openings.book").chars, &book, &error));
    for (int i = 0; i < NAMED_OPENING_COUNT; i++) {
        const Record line = opening_names_line(&NAMED_OPENINGS[i]);
        for (int played = 0; played <= line.count; played++) {
            const Position position = record_position(&line, played);
            assert_backed_up(&book, &line.variant, &position);
        }
    }
    opening_book_release(&book);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(a_book_holds_the_named_lines_and_backs_its_values_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
