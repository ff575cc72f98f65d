#include "app/app.h"
#include "engine/engine.h"
#include "support/check.h"
#include "support/fixture.h"

#include <stdlib.h>

typedef struct Bench {
    Folders folders;
    App *app;
    int64_t now_ms;
} Bench;

static App *create_app(const Folders *folders) {
    App *app = app_create(folders, 1, (Waker){0});
    return app;
}

static int set_up(void **state) {
    Bench *bench = calloc(1, sizeof *bench);
    assert_non_null(bench);
    bench->folders = fixture_create_folders();
    bench->app = create_app(&bench->folders);
    *state = bench;
    return 0;
}

static int tear_down(void **state) {
    Bench *bench = *state;
    app_destroy(bench->app);
    fixture_remove_folders(&bench->folders);
    free(bench);
    return 0;
}

/* Lets the computer and Learn finish whatever they have to do. */
static void settle(Bench *bench) {
    for (int i = 0; i < 8; i++) {
        app_update(bench->app, bench->now_ms += 5000);
        session_await_computer(app_session(bench->app));
        learn_wait(app_learn(bench->app));
    }
}

static void start(Bench *bench, const Game *game) {
    app_start_game(bench->app, game, bench->now_ms);
    session_set_paused(app_session(bench->app), false, bench->now_ms);
    settle(bench);
}

static void play(Bench *bench, Square square) {
    assert_int_equal(session_play(app_session(bench->app), square, bench->now_ms), MOVE_LEGAL);
    settle(bench);
}

static void play_tiny_endgame(Bench *bench, const char *first_move) {
    const Diagram *tiny = &learn_puzzles(app_learn(bench->app))->puzzles[0].diagram;
    const Game game = game_begin(&(Record){.variant = tiny->variant, .start = tiny->position},
                                 &(GameTerms){.players[SIDE_WHITE].level = LEVEL_COUNT});
    const Game *running = session_game(app_session(bench->app));
    start(bench, &game);
    play(bench, square_parse(first_move));
    while (!game_is_over(running)) {
        play(bench, squares_nth(position_find_moves(&running->position, &tiny->variant), 0));
    }
}

static void a_win_that_slipped_away_becomes_a_puzzle_and_survives_a_restart(void **state) {
    Bench *bench = *state;
    play_tiny_endgame(bench, "a1");
    assert_int_equal(learn_progress(app_learn(bench->app))->revisits.count, 0);
    play_tiny_endgame(bench, "b1");
    app_destroy(bench->app);
    bench->app = create_app(&bench->folders);
    const LearnProgress *progress = learn_progress(app_learn(bench->app));
    assert_int_equal(progress->revisits.count, 1);
    assert_int_equal(squares_nth(progress->revisits.items[0].puzzle.solutions, 0), square_parse("a1"));
}

/* Both sides let wins go near the end of this game. */
static void only_a_persons_latest_misses_in_a_game_played_here_become_puzzles(void **state) {
    Bench *bench = *state;
    const LearnProgress *progress = learn_progress(app_learn(bench->app));
    Game game = fixture_game(UNDO_OFF, LINE_TO_A_CLOSE_FINISH);
    start(bench, &game);
    assert_int_equal(progress->revisits.count, 0);
    game.record.count--;
    game = game_begin(&game.record, &game.terms);
    start(bench, &game);
    play(bench, square_parse("g7"));
    assert_int_equal(progress->revisits.count, 2);
    assert_int_equal(diagram_count_empties(&progress->revisits.items[0].puzzle.diagram), 4);
    assert_true(squares_has(progress->revisits.items[0].puzzle.solutions, square_parse("h5")));
    assert_int_equal(progress->revisits.items[1].puzzle.diagram.position.to_move, SIDE_BLACK);
}

static Game make_tiny_challenge(Bench *bench) {
    const Lesson *lesson = learn_course(app_learn(bench->app))->lessons;
    while (!text_equals(lesson->id.chars, "perfect-4x4")) {
        lesson++;
    }
    return learn_make_challenge(&lesson->steps[0], 1);
}

static void play_challenge(Bench *bench, Game game, bool plays_well) {
    Error error;
    Engine *engine = engine_create(&bench->folders, &(EngineOptions){.threads = 1, .table_mib = 1}, &error);
    const Game *running = session_game(app_session(bench->app));
    start(bench, &game);
    while (!game_is_over(running)) {
        const MoveScores all =
            engine_score_moves(engine, &game.record.variant, &running->position, (SearchLimits){0}, NULL);
        play(bench, all.moves[plays_well ? 0 : all.count - 1].move);
    }
    engine_destroy(engine);
}

static void the_tiny_challenge_is_met_by_perfect_play_and_not_by_bad_play(void **state) {
    Bench *bench = *state;
    Learn *learn = app_learn(bench->app);
    play_challenge(bench, make_tiny_challenge(bench), false);
    assert_int_equal(learn_progress(learn)->lesson_count, 0);
    play_challenge(bench, make_tiny_challenge(bench), true);
    assert_int_equal(learn_progress(learn)->lesson_count, 1);
    assert_true(progress_has_finished(learn_progress(learn), "perfect-4x4"));
    Notice notice;
    assert_true(notices_take(app_notices(bench->app), &notice));
    assert_string_equal(notice.text.chars, "Challenge met: you beat perfect play!");
    assert_false(notices_take(app_notices(bench->app), &notice));
    app_destroy(bench->app);
    bench->app = create_app(&bench->folders);
    assert_true(progress_has_finished(learn_progress(app_learn(bench->app)), "perfect-4x4"));
}

static void a_challenge_is_not_met_on_easier_terms(void **state) {
    Bench *bench = *state;
    Game games[] = {make_tiny_challenge(bench), make_tiny_challenge(bench), make_tiny_challenge(bench)};
    assert_true(games[0].terms.seed == 1 && games[0].terms.undo == UNDO_FREE);
    games[0].terms.players[SIDE_BLACK].level = 11;
    fixture_play(&games[1], "b1");
    games[1].terms.dealt_moves = 1;
    games[2].record.variant.empties =
        games[2].record.variant.empties == EMPTIES_NOBODY ? EMPTIES_WINNER : EMPTIES_NOBODY;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        play_challenge(bench, games[i], true);
        assert_int_equal(game_outcome(session_game(app_session(bench->app))).winner, SIDE_WHITE);
        assert_int_equal(learn_progress(app_learn(bench->app))->lesson_count, 0);
    }
}

static void without_its_weights_the_solver_refuses_and_says_why(void **state) {
    const Bench *bench = *state;
    Folders bare = bench->folders;
    bare.shipped = bare.data;
    JobQueue *jobs = job_queue_create(&bare, 1, (Waker){0});
    Learn *learn = learn_create(&bare, jobs, app_notices(bench->app));
    Ruling ruling;
    learn_ask(learn, &learn_puzzles(app_learn(bench->app))->puzzles[0].diagram, square_parse("a1"));
    learn_wait(learn);
    assert_true(learn_take_ruling(learn, &ruling));
    learn_destroy(learn);
    job_queue_destroy(jobs);
    assert_int_equal(ruling.kind, RULING_REFUSED);
    assert_contains(ruling.text.chars, ".net");
}

static void only_the_latest_question_is_answered(void **state) {
    const Bench *bench = *state;
    Learn *learn = app_learn(bench->app);
    const Diagram *tiny = &learn_puzzles(learn)->puzzles[0].diagram;
    Ruling ruling;
    learn_ask(learn, tiny, square_parse("a1"));
    learn_ask(learn, tiny, square_parse("c1"));
    learn_wait(learn);
    assert_true(learn_take_ruling(learn, &ruling));
    assert_contains(ruling.text.chars, "After c1, the best that you can do is lose");
    assert_false(learn_take_ruling(learn, &ruling));
}

static void two_copies_keep_each_others_progress(void **state) {
    const Bench *bench = *state;
    App *other = create_app(&bench->folders);
    progress_finish_lesson(learn_edit_progress(app_learn(other)), "corners");
    learn_commit_progress(app_learn(other));
    app_destroy(other);
    progress_finish_lesson(learn_edit_progress(app_learn(bench->app)), "parity");
    learn_commit_progress(app_learn(bench->app));
    assert_int_equal(learn_progress(app_learn(bench->app))->lesson_count, 2);
}

static void a_ruling_that_nobody_collects_neither_gets_lost_nor_holds_up_a_missed_win(void **state) {
    Bench *bench = *state;
    Learn *learn = app_learn(bench->app);
    const Diagram *tiny = &learn_puzzles(learn)->puzzles[0].diagram;
    learn_ask(learn, tiny, square_parse("c1"));
    play_tiny_endgame(bench, "b1");
    assert_int_equal(learn_progress(learn)->revisits.count, 1);
    Ruling ruling;
    assert_true(learn_take_ruling(learn, &ruling));
    assert_int_equal(ruling.kind, RULING_WRONG);
}

static void missing_lessons_and_puzzles_are_reported(void **state) {
    const Bench *bench = *state;
    Folders bare = bench->folders;
    bare.shipped = bare.data;
    Notices notices = {0};
    Learn *learn = learn_create(&bare, app_jobs(bench->app), &notices);
    const bool has_any = learn_course(learn) != NULL || learn_puzzles(learn) != NULL;
    learn_destroy(learn);
    assert_false(has_any);
    assert_contains(notices.waiting[0].text.chars, "The lessons cannot be read.");
    assert_contains(notices.waiting[1].text.chars, "puzzles.ini");
}

static void a_challenge_is_not_met_by_a_retry_or_with_the_coach(void **state) {
    Bench *bench = *state;
    for (int hints = 0; hints < 2; hints++) {
        Game game = make_tiny_challenge(bench);
        game.is_practice = hints == 0;
        game.hints_used = hints;
        play_challenge(bench, game, true);
        assert_int_equal(game_outcome(session_game(app_session(bench->app))).winner, SIDE_WHITE);
        assert_int_equal(learn_progress(app_learn(bench->app))->lesson_count, 0);
        Notice notice;
        assert_true(notices_take(app_notices(bench->app), &notice));
        assert_contains(notice.text.chars, hints == 0 ? "practice" : "without the coach");
    }
}

static Review *review_quickly(const Bench *bench, const Game *game) {
    Error error;
    Engine *engine = judgement_create_engine(&bench->folders, 1, &error);
    Review *review = review_create(&game->record, 1);
    while (review_advance(review, engine, NULL)) {
    }
    engine_destroy(engine);
    return review;
}

/* Only the last moves count as played, and those are proved: Black lets a win go at move 57. */
static void a_review_of_the_players_own_game_is_logged_once_with_their_mistakes(void **state) {
    Bench *bench = *state;
    Learn *learn = app_learn(bench->app);
    const LearnProgress *progress = learn_progress(learn);
    Game own = fixture_game(UNDO_OFF, LINE_TO_A_CLOSE_FINISH);
    own.terms.players[SIDE_WHITE].level = 3;
    own.terms.dealt_moves = 55;
    own.id = 1;
    Review *review = review_quickly(bench, &own);
    Game others[] = {own, own, own, own};
    others[0].terms.players[SIDE_WHITE].level = LEVEL_PERSON;
    others[1].terms.players[SIDE_BLACK].level = 3;
    others[2].id = 0;
    others[3].position = own.record.start;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        learn_note_review(learn, &others[i], review, 100);
        settle(bench);
        assert_int_equal(progress->games.count + progress->revisits.count, 0);
    }
    for (int day = 100; day < 102; day++) {
        learn_note_review(learn, &own, review, day);
        settle(bench);
    }
    assert_int_equal(progress->games.count, 1);
    assert_int_equal(progress->games.games[0].day, 100);
    assert_int_equal(progress->games.games[0].accuracy, review_measure_accuracy(review, SIDE_BLACK));
    assert_true(game_log_find_weakness(&progress->games).discs >= 8);
    review_destroy(review);
    assert_int_equal(progress->revisits.count, 1);
    const Puzzle *mistake = &progress->revisits.items[0].puzzle;
    assert_int_equal(mistake->task, PUZZLE_WIN);
    assert_int_equal(mistake->line.moves[0], square_parse("h5"));
    assert_int_equal(mistake->rival.moves[0], square_parse("h8"));
    assert_int_equal(mistake->rival_score, -8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_win_that_slipped_away_becomes_a_puzzle_and_survives_a_restart, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(only_a_persons_latest_misses_in_a_game_played_here_become_puzzles, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_tiny_challenge_is_met_by_perfect_play_and_not_by_bad_play, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_challenge_is_not_met_on_easier_terms, set_up, tear_down),
        cmocka_unit_test_setup_teardown(without_its_weights_the_solver_refuses_and_says_why, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_the_latest_question_is_answered, set_up, tear_down),
        cmocka_unit_test_setup_teardown(two_copies_keep_each_others_progress, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_ruling_that_nobody_collects_neither_gets_lost_nor_holds_up_a_missed_win,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(missing_lessons_and_puzzles_are_reported, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_challenge_is_not_met_by_a_retry_or_with_the_coach, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_review_of_the_players_own_game_is_logged_once_with_their_mistakes, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
