#include "base/files.h"
#include "coach/commentary.h"
#include "coach/hint.h"
#include "coach/sample_games.h"
#include "support/check.h"
#include "support/fixture.h"

enum { QUICK_LEVEL = 2, MINIMAX_EMPTIES = 6 };

static int create_engine(void **state) {
    Error error;
    *state = judgement_create_engine(&(Folders){.shipped = text_long(OUTFLANK_SOURCE_DIR)}, 1, &error);
    return *state == NULL;
}

static int destroy_engine(void **state) {
    engine_destroy(*state);
    return 0;
}

static Review *review_whole(Engine *engine, const Record *record, int level) {
    Review *review = review_create(record, level);
    while (review_advance(review, engine, NULL)) {
    }
    assert_int_equal(review->first_judged, 0);
    return review;
}

static Record play_random_game(Random *random, int max_size) {
    const Variant variant = fixture_random_plain_variant(random, max_size);
    const Record start = record_begin(&variant);
    return record_play_randomly(&start, RECORD_MAX_MOVES, random);
}

/* The final margin for `side` with best play, by the rules alone. */
static int minimax(const Variant *variant, const Position *position, Side side) {
    SquareSet moves = position_find_moves(position, variant);
    if (squares_is_empty(moves)) {
        return position_margin(position, variant, side);
    }
    int best = -SQUARE_COUNT;
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Position next = position_advance(position, variant, move);
        best = int_max(best, minimax(variant, &next, position->to_move));
    }
    return side == position->to_move ? best : -best;
}

/* Returns the proof that the judgement must carry, or REASON_NONE_SIMPLE. */
static ReasonKind check_against_minimax(const Variant *variant, const Judgement *judgement) {
    const Side mover = judgement->position.to_move;
    const Position next = position_advance(&judgement->position, variant, judgement->played.move);
    const Position advised = position_advance(&judgement->position, variant, judgement->best.move);
    const int best = minimax(variant, &judgement->position, mover);
    const int played = minimax(variant, &next, mover);
    assert_true(judgement_is_exact(judgement));
    assert_int_equal(minimax(variant, &advised, mover), best);
    assert_int_equal(judgement_loss(judgement), (best - played) * SCORE_PER_DISC);
    assert_true(!judgement->reasons.has_proof || judgement->reasons.proof.count == played);
    if (played == best) {
        return best > 0 ? REASON_WINS_BY_FORCE : best == 0 ? REASON_DRAWS_BY_FORCE : REASON_NONE_SIMPLE;
    }
    return best > 0 && played <= 0 ? REASON_THROWS_WIN : best == 0 ? REASON_THROWS_DRAW : REASON_NONE_SIMPLE;
}

static void proofs_and_losses_agree_with_plain_minimax_on_random_variants(void **state) {
    Random random = {11};
    int sightings[REASON_KIND_COUNT] = {0};
    for (int game = 0; game < 500; game++) {
        const Record record = play_random_game(&random, 6);
        for (int i = int_max(record.count - MINIMAX_EMPTIES, 0); i < record.count; i++) {
            const Position position = record_position(&record, i);
            if (squares_count(position_empties(&position, &record.variant)) <= MINIMAX_EMPTIES) {
                const Judgement judgement =
                    judgement_make(*state, &record.variant, &position, record.moves[i], 1, NULL);
                const ReasonKind proof = check_against_minimax(&record.variant, &judgement);
                assert_int_equal(judgement.reasons.has_proof ? judgement.reasons.proof.kind : REASON_NONE_SIMPLE,
                                 proof);
                sightings[proof]++;
            }
        }
    }
    for (ReasonKind kind = REASON_WINS_BY_FORCE; kind < REASON_KIND_COUNT; kind++) {
        assert_true(sightings[kind] >= 5);
    }
}

static void a_review_fills_from_the_end_and_a_stop_loses_nothing(void **state) {
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH);
    Review *review = review_create(&game.record, QUICK_LEVEL);
    assert_false(review_find_standing(review, 60, SIDE_BLACK).is_known);
    assert_true(review_advance(review, *state, NULL));
    assert_int_equal(review_find_standing(review, 60, SIDE_WHITE).score, 8 * SCORE_PER_DISC);
    assert_false(review_find_standing(review, 58, SIDE_BLACK).is_known);
    assert_true(review_find_standing(review, 59, SIDE_BLACK).is_known &&
                review_find_standing(review, 59, SIDE_BLACK).is_exact);
    assert_false(review_is_complete(review));
    const atomic_bool stop = true;
    assert_false(review_advance(review, *state, &stop));
    assert_int_equal(review->first_judged, 59);
    review_destroy(review);
}

/* A first look at move 41 prefers b3, which loses by 8. */
static void the_default_level_proves_the_last_20_empties(void **state) {
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_HIDDEN_DRAW);
    Record record = {.variant = game.record.variant, .start = record_position(&game.record, 40), .count = 20};
    memcpy(record.moves, game.record.moves + 40, 20 * sizeof record.moves[0]);
    Review *review = review_whole(*state, &record, STUDY_LEVEL_DEFAULT);
    for (int i = 0; i < record.count; i++) {
        assert_true(judgement_is_exact(&review->judgements[i]));
    }
    assert_int_equal(review->judgements[0].grade, GRADE_BEST);
    assert_int_equal(review->judgements[0].best.move, square_parse("g7"));
    assert_int_equal(review->judgements[0].best.score, 0);
    review_destroy(review);
}

static void every_error_is_confirmed_by_a_deeper_search_and_the_largest_first(void **state) {
    Record record = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH).record;
    record.count = 36;
    Review *review = review_create(&record, 1);
    while (review->first_judged > 0) {
        review_advance(review, *state, NULL);
    }
    assert_true(review_count_unchecked(review) >= 3);
    for (float last_swing = 1; !review_is_complete(review);) {
        const ReviewStep step = review_plan_step(review, -1);
        const Judgement first = review->judgements[step.index];
        assert_true(first.grade >= GRADE_SLIP && judgement_swing(&first, &record.variant) <= last_swing);
        last_swing = judgement_swing(&first, &record.variant);
        for (int i = 0; i < record.count; i++) {
            assert_int_equal(review_plan_step(review, i).index, review->judgements[i].awaits_check ? i : step.index);
        }
        review_advance(review, *state, NULL);
    }
    for (int i = 0; i < record.count; i++) {
        const Judgement *judgement = &review->judgements[i];
        if (judgement->grade >= GRADE_SLIP) {
            const Judgement first =
                judgement_glance(*state, &record.variant, &judgement->position, record.moves[i], 1, NULL);
            assert_true(judgement->best.depth > first.best.depth);
            assert_true(judgement->played.line_length == 10 && judgement->best.line_length == 10);
        }
    }
    review_destroy(review);
}

static void every_first_move_is_the_best_on_10x10(void **state) {
    const Variant variant = variant_standard(10, 10);
    const Position start = position_start(&variant);
    SquareSet moves = position_find_moves(&start, &variant);
    for (Square move; (move = squares_take(&moves)) != SQUARE_NONE;) {
        const Judgement judgement = judgement_make(*state, &variant, &start, move, STUDY_LEVEL_DEFAULT, NULL);
        assert_int_equal(judgement.grade, GRADE_BEST);
        assert_int_equal(judgement.best.line[0], move);
    }
}

/* The eight images are these two, taken in turn. */
static Square reflect(Square square, int size, int step) {
    return step % 2 == 0 ? square_at(size - 1 - square_column(square), square_row(square))
                         : square_at(square_row(square), square_column(square));
}

static void reflect_record(Record *record, int step) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        SquareSet rest = record->start.discs[side];
        record->start.discs[side] = (SquareSet){{0}};
        for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
            squares_add(&record->start.discs[side], reflect(square, record->variant.width, step));
        }
    }
    for (int i = 0; i < record->count; i++) {
        record->moves[i] = reflect(record->moves[i], record->variant.width, step);
    }
}

static void every_image_of_a_move_gets_the_same_verdict(void **state) {
    Random random = {4};
    for (int game = 0; game < 24; game++) {
        const Variant variant = variant_standard(6 + game % 3 * 2, 6 + game % 3 * 2);
        const Record start = record_begin(&variant);
        Record record = record_play_randomly(&start, 1 + game, &random);
        Judgement first = {0};
        for (int step = 0; step < 8; reflect_record(&record, step++)) {
            Position position = record_position(&record, record.count - 1);
            const Judgement image =
                judgement_make(*state, &variant, &position, record.moves[record.count - 1], 1, NULL);
            first = step == 0 ? image : first;
            assert_true(image.grade == first.grade && image.played.score == first.played.score);
            assert_int_equal(image.best.score, first.best.score);
            assert_int_equal(image.reasons.facts[0].kind, first.reasons.facts[0].kind);
            for (int i = 0; i < image.best.line_length; i++) {
                assert_int_equal(position_check_move(&position, &variant, image.best.line[i]), MOVE_LEGAL);
                position = position_advance(&position, &variant, image.best.line[i]);
            }
        }
    }
}

static void a_close_game_has_three_turning_points_and_a_missed_win(void **state) {
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH);
    Review *review = review_whole(*state, &game.record, QUICK_LEVEL);
    const TurningPoints points = review_find_turning_points(review, &game.terms);
    assert_int_equal(points.count, 3);
    assert_true(points.moves[0] < points.moves[1] && points.moves[1] < points.moves[2]);
    int missed[RECORD_MAX_MOVES];
    const int count = review_list_missed_wins(review, SIDE_BLACK, missed);
    assert_true(count >= 1);
    for (int i = 0; i < count; i++) {
        assert_int_equal(review->judgements[missed[i]].position.to_move, SIDE_BLACK);
        assert_true(review->judgements[missed[i]].best.score > 0);
    }
    assert_int_equal(missed[count - 1], 56);
    assert_int_equal(review->judgements[56].best.move, square_parse("h5"));
    assert_false(judgement_is_exact(&review->judgements[20]));
    const Voice voice = voice_for_game(&(GameTerms){.players = {[SIDE_WHITE] = {.level = 5}}}, &(Variant){0});
    assert_string_equal(commentary_sum_up(review, &voice).chars, "You could still have won at move 57.");
    review_destroy(review);
}

static void perfect_play_is_fully_accurate_and_has_no_turning_point(void **state) {
    const Variant variant = variant_standard(4, 4);
    Record record = record_begin(&variant);
    for (Position position = record.start; !position_is_over(&position, &variant);) {
        record.moves[record.count++] = hint_find(*state, &variant, &position, NULL).best.move;
        position = record_position(&record, record.count);
    }
    Review *review = review_whole(*state, &record, QUICK_LEVEL);
    assert_int_equal(review_measure_accuracy(review, SIDE_BLACK), 100);
    assert_int_equal(review_measure_accuracy(review, SIDE_WHITE), 100);
    assert_int_equal(review_find_turning_points(review, &(GameTerms){0}).count, 0);
    review_destroy(review);
}

static void any_game_is_reviewed_and_no_lesson_is_given_twice(void **state) {
    Random random = {3};
    const Voice voice = voice_for_game(&(GameTerms){0}, &(Variant){0});
    for (int game = 0; game < 12; game++) {
        const Record record = play_random_game(&random, game < 10 ? 8 : 12);
        Review *review = review_whole(*state, &record, 1);
        Told told = {0};
        int corner_lessons = 0;
        for (int i = 0; i < record.count; i++) {
            const Judgement *judgement = &review->judgements[i];
            const Comment comment = commentary_describe_move(judgement, &record.variant, &voice, &told);
            assert_int_equal(judgement->played.move, record.moves[i]);
            assert_int_equal(position_check_move(&judgement->position, &record.variant, judgement->best.move),
                             MOVE_LEGAL);
            assert_true(judgement_loss(judgement) >= 0);
            assert_null(strchr(comment.text.chars, '{'));
            corner_lessons += strstr(comment.text.chars, "A corner can never be turned.") != NULL;
        }
        assert_true(corner_lessons <= 1);
        review_destroy(review);
    }
}

static void a_hint_gives_the_idea_then_the_square_then_a_legal_line(void **state) {
    Random random = {8};
    const Voice voice = voice_for_game(&(GameTerms){0}, &(Variant){0});
    for (int game = 0; game < 40; game++) {
        Record record = play_random_game(&random, 5);
        if (record.count == 0) {
            continue;
        }
        record.count = int_max(record.count - 1 - random_below(&random, 10), 0);
        Position position = record_position(&record, record.count);
        const Hint hint = hint_find(*state, &record.variant, &position, NULL);
        const SquareName move = square_name(hint.best.move);
        assert_null(strstr(hint_describe(&hint, HINT_IDEA, &voice).chars, move.chars));
        assert_contains(hint_describe(&hint, HINT_SQUARE, &voice).chars, move.chars);
        for (int i = 0; i < hint.best.line_length; i++) {
            assert_int_equal(position_check_move(&position, &record.variant, hint.best.line[i]), MOVE_LEGAL);
            position = position_advance(&position, &record.variant, hint.best.line[i]);
        }
        assert_true(hint.best.line_length == 5 || position_is_over(&position, &record.variant));
    }
}

static void write_review(const Review *review, Buffer *out) {
    const GameTerms terms = {.players = {[SIDE_WHITE] = {.name = {"Bo"}, .level = 5}}};
    const Voice voice = voice_for_game(&terms, &(Variant){0});
    Told told = {0};
    for (int i = 0; i < review->record.count; i++) {
        const Judgement *judgement = &review->judgements[i];
        const Comment comment = commentary_describe_move(judgement, &review->record.variant, &voice, &told);
        buffer_print(out, "%d. %s %s %+d, best %s %+d:", i + 1, square_name(judgement->played.move).chars,
                     GRADE_NAMES[judgement->grade], judgement->played.score, square_name(judgement->best.move).chars,
                     judgement->best.score);
        for (int fact = 0; fact < judgement->reasons.count; fact++) {
            buffer_print(out, " %s", PHRASINGS[judgement->reasons.facts[fact].kind].tag);
        }
        buffer_print(out, "\n    %s. %s\n", comment.headline.chars,
                     phrasing_join(comment.text.chars, comment.verdict.chars).chars);
    }
    const TurningPoints points = review_find_turning_points(review, &terms);
    for (int i = 0; i < points.count; i++) {
        buffer_print(out, "Turning point: %d\n", points.moves[i] + 1);
    }
    buffer_print(out, "Accuracy: %d and %d\n%s\n", review_measure_accuracy(review, SIDE_BLACK),
                 review_measure_accuracy(review, SIDE_WHITE), commentary_sum_up(review, &voice).chars);
}

/* The engine has no weights, so that training them again changes nothing here. */
static void a_whole_review_reads_as_its_checked_copy(void **state) {
    (void)state;
    Error error;
    const Folders folders = {.shipped = text_long(OUTFLANK_SOURCE_DIR)};
    Engine *engine = engine_create(
        &folders, &(EngineOptions){.threads = 1, .table_mib = 1, .without_book = true, .is_unlearned = true}, &error);
    const Game game = fixture_game(UNDO_FREE, LINE_TO_A_CLOSE_FINISH);
    Review *review = review_whole(engine, &game.record, QUICK_LEVEL);
    Buffer text = {0};
    Buffer copy = {0};
    write_review(review, &text);
    review_destroy(review);
    engine_destroy(engine);
    assert_true(files_read(OUTFLANK_SOURCE_DIR "/tests/coach/close_finish_review.txt", 1 << 20, &copy, &error));
    if (!text_equals(buffer_text(&text), buffer_text(&copy))) {
        assert_true(files_write("close_finish_review.txt", text.bytes, text.length, &error));
        fail_msg("the review differs from its copy; it is now in close_finish_review.txt in the build folder");
    }
    buffer_release(&text);
    buffer_release(&copy);
}

static void a_hint_knows_its_quarter_of_the_board(void **state) {
    static const struct {
        const char *rows;
        bool is_low, is_right;
    } CASES[] = {{".... ..OX .... ....", false, false},
                 {".... XO.. .... ....", false, true},
                 {".... .... ..OX ....", true, false},
                 {".... .... XO.. ....", true, true}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Variant variant = fixture_drawn_variant(CASES[i].rows);
        const Position position = position_start(&variant);
        const Hint hint = hint_find(*state, &variant, &position, NULL);
        assert_int_equal(hint.is_low, CASES[i].is_low);
        assert_int_equal(hint.is_right, CASES[i].is_right);
        assert_int_equal(hint.reasons.facts[0].kind, REASON_ONLY_MOVE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proofs_and_losses_agree_with_plain_minimax_on_random_variants),
        cmocka_unit_test(a_review_fills_from_the_end_and_a_stop_loses_nothing),
        cmocka_unit_test(the_default_level_proves_the_last_20_empties),
        cmocka_unit_test(every_error_is_confirmed_by_a_deeper_search_and_the_largest_first),
        cmocka_unit_test(every_first_move_is_the_best_on_10x10),
        cmocka_unit_test(every_image_of_a_move_gets_the_same_verdict),
        cmocka_unit_test(a_close_game_has_three_turning_points_and_a_missed_win),
        cmocka_unit_test(perfect_play_is_fully_accurate_and_has_no_turning_point),
        cmocka_unit_test(any_game_is_reviewed_and_no_lesson_is_given_twice),
        cmocka_unit_test(a_hint_gives_the_idea_then_the_square_then_a_legal_line),
        cmocka_unit_test(a_whole_review_reads_as_its_checked_copy),
        cmocka_unit_test(a_hint_knows_its_quarter_of_the_board),
    };
    return cmocka_run_group_tests(tests, create_engine, destroy_engine);
}
